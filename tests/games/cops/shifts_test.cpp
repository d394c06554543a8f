// Tori that are too large for the textbook solver, and large enough for the short cuts of Shifts.

#include <gtest/gtest.h>

#include "games/cops/engine/table/layout.hpp"
#include "games/cops/engine/turns/anchoring.hpp"
#include "games/cops/engine/turns/bundles.hpp"
#include "support/forced_plans.hpp"

namespace cornered::core::test {
namespace {

Game on_torus(unsigned rows, unsigned columns, std::vector<std::string> team, const char* robber) {
  Control control;
  const Sample sample{.game = {.arena = Board{rows, columns, Surface::torus},
                               .cops = std::move(team),
                               .robber = robber},
                      .cops = 3};
  return compile(sample.spec(), control);
}

TablePlan plan_with_group(const Game& game, std::size_t cops, Keep keep, bool shifts) {
  Control control;
  const std::vector<TablePlan> plans = table_plans(game, cops, keep, control);
  return *std::ranges::find_if(
      plans, [&](const TablePlan& plan) { return plan.group && plan.grid.has_value() == shifts; });
}

// A table in play. It skips no slab if its plan keeps ranks.
struct Played {
  Played(const Game& game, const TablePlan& plan)
      : addresses(game.cop_states(), plan, {}),
        workspace(game, plan, control),
        layout(make_shifts(game, addresses, workspace)) {}

  // The table after this round, or nothing if the cops have won.
  [[nodiscard]] std::string after(unsigned number) const {
    Round round(number, addresses, nullptr);
    std::string bytes = layout->play(round) ? "changed" : "the same";
    for (const std::span<char> slab : layout->state()) bytes.append(slab.begin(), slab.end());
    return round.empty_row() ? "" : bytes;
  }

  Control control;
  Addresses addresses;
  Workspace workspace;
  std::unique_ptr<Layout> layout;
};

TEST(Shifts, SkipOnlySlabsThatCannotChange) {
  for (const auto& [game, rounds] : {std::pair(on_torus(18, 18, {"wazir"}, "wazir"), 12U),
                                     {on_torus(13, 24, {"ferz", "wazir"}, "wazir"), 8},
                                     {on_torus(21, 21, {"knight"}, "wazir"), 6},
                                     {on_torus(20, 17, {"knight"}, "king"), 4}}) {
    TablePlan plan = plan_with_group(game, 3, Keep::verdict, true);
    plan.threads = 2;
    const Played skipping(game, plan);
    const Played whole(game, plan_with_group(game, 3, Keep::ranks, true));
    for (unsigned round = 1; round <= rounds; ++round) {
      const std::string expected = whole.after(round);
      ASSERT_FALSE(expected.empty()) << game.vertex_count() << " squares, round " << round;
      ASSERT_TRUE(skipping.after(round) == expected)
          << game.vertex_count() << " squares, round " << round;
    }
  }
}

// These pieces reach so many ghosts that a slab takes several bundles.
TEST(Shifts, AgreeWithRowsOverSeveralBundles) {
  const Game game = on_torus(19, 19, {"leaper:2x7+camel+king"}, "wazir");
  TablePlan plan = plan_with_group(game, 3, Keep::ranks, true);
  plan.threads = 2;
  const std::optional<Solution> shifts = run(game, plan).solution;
  const std::optional<Solution> rows =
      run(game, plan_with_group(game, 3, Keep::ranks, false)).solution;
  if (!shifts || !rows) FAIL() << "no solution was kept";
  Random random(1);
  const auto square = [&] { return random.between(0, game.vertex_count() - 1); };
  unsigned long_wins = 0;
  for (int trial = 0; trial < 50'000; ++trial) {
    const Placement cops{square(), square(), square()};
    const Vertex robber = square();
    const std::optional<unsigned> rank = rows->rank(cops, robber);
    ASSERT_EQ(shifts->rank(cops, robber), rank);
    long_wins += rank > 1 ? 1 : 0;
  }
  EXPECT_GT(long_wins, 0);
}

TEST(Shifts, BundleEachRowWithItsImages) {
  for (const auto& [game, cops] : {std::pair(on_torus(20, 20, {"wazir"}, "wazir"), 3U),
                                   {on_torus(3, 19, {"wazir"}, "wazir"), 4}}) {
    Played played(game, plan_with_group(game, cops, Keep::verdict, true));
    const Orbits& group = *played.addresses.plan().group;
    std::vector<std::vector<std::size_t>> maps(group.carrier_count());
    for (Orbits::Carrier carrier = 0; carrier < maps.size(); ++carrier) {
      maps[carrier] = map_slab_rows(played.addresses, group.permutation(carrier), played.workspace);
    }
    constexpr std::size_t most_rows = 50;
    const Bundles bundles(played.addresses, maps, most_rows);
    std::vector<unsigned> uses(played.addresses.slab_rows());
    for (std::size_t number = 0; number < bundles.size(); ++number) {
      EXPECT_LE(bundles[number].size(), most_rows);
      for (const std::size_t row : bundles[number]) {
        ++uses[row];
        EXPECT_TRUE(std::ranges::all_of(maps, [&](const auto& map) {
          return std::ranges::binary_search(bundles[number], map[row]);
        }));
      }
    }
    EXPECT_EQ(std::ranges::count(uses, 1), std::ssize(uses));
  }
}

}  // namespace
}  // namespace cornered::core::test
