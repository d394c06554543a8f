#include "games/cops/engine/planning/plan.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "games/cops/engine/table/addresses.hpp"
#include "support/random_games.hpp"

namespace cornered::core::test {
namespace {

using namespace cops;

TablePlan plan_for(const Board& board, std::vector<std::string> team, unsigned cops,
                   RunOptions options = {}) {
  Control control(std::move(options));
  const Sample sample{.game = {.arena = board, .cops = std::move(team), .robber = "wazir"},
                      .cops = cops};
  return make_plan(compile(sample.spec(), control), cops, Keep::verdict, control);
}

TEST(Plan, SlidesATorusAndUsesItsReflections) {
  const TablePlan table = plan_for({32, 32, Surface::torus}, {"knight"}, 3);
  EXPECT_TRUE(table.grid);
  EXPECT_EQ(table.rows, 17 * 18 / 2 * 1024);
}

TEST(Plan, AnchorsALoneCopOnABoard) {
  const TablePlan table = plan_for({10, 10}, {"king", "king", "rook"}, 3);
  EXPECT_FALSE(table.grid);
  EXPECT_EQ(table.order.front(), 2);
  EXPECT_EQ(table.rows, 15 * 5050);
}

TEST(Plan, LeavesAGroupThatIsTooSmallForTheTeam) {
  EXPECT_FALSE(plan_for({3, 4}, {"wazir"}, 9).group);
}

TablePlan plan_for(const CopsGame& game, unsigned cops) {
  Control control;
  const Sample sample{.game = game, .cops = cops};
  return make_plan(compile(sample.spec(), control), cops, Keep::verdict, control);
}

TEST(Plan, FindsTheSymmetryOfAPlainGraph) {
  EXPECT_EQ(plan_for({.arena = NamedGraph{"hypercube:7"}}, 3).rows, 128 * 129 / 2);
}

TEST(Plan, FindsMoreSymmetryThanTheBoardHas) {
  const CopsGame rooks{.arena = Board{9, 9}, .cops = {"rook"}, .robber = "rook"};
  EXPECT_EQ(plan_for(rooks, 3).anchors, 1);
}

TEST(Plan, SharesTheLinesOfQueens) {
  const CopsGame queens{.arena = Board{19, 19}, .cops = {"queen"}, .robber = "queen"};
  const TablePlan table = plan_for(queens, 3);
  EXPECT_TRUE(table.cop_lines && table.robber_lines && table.group);
}

TEST(Plan, GivesTheRidersOfAMixedTeamTheirLines) {
  const TablePlan plane = plan_for({16, 16}, {"queen", "queen", "knight"}, 3);
  ASSERT_NE(plane.lines_at(1), nullptr);
  EXPECT_EQ(plane.order.front(), 2);
  EXPECT_EQ(plane.lines_at(1), plane.lines_at(2));
  const TablePlan torus = plan_for({25, 25, Surface::torus}, {"queen", "wazir"}, 3);
  EXPECT_TRUE(torus.grid && torus.lines_at(1) != nullptr);
}

TEST(Plan, SpreadsFewChangedRowsWithAGroupToo) {
  const TablePlan table = plan_for({20, 20}, {"wazir"}, 2);
  EXPECT_TRUE(table.group);
  EXPECT_GT(table.worklist_rows, 0);
}

TEST(Plan, TreatsPiecesThatMoveAlikeAsOneClass) {
  Control control;
  const Sample sample{
      .game = {.arena = Board{5, 5}, .cops = {"rook", "rook:4"}, .robber = "speedy:9"}, .cops = 2};
  EXPECT_EQ(compile(sample.spec(), control).relations.size(), 1);
}

TEST(Plan, GivesUpThreadsBeforeItRefuses) {
  const TablePlan alone = plan_for({14, 14}, {"wazir"}, 3, {.threads = 1});
  const auto bytes = static_cast<std::uint64_t>(alone.bytes) + 1;
  const TablePlan tight = plan_for({14, 14}, {"wazir"}, 3, {.threads = 8, .memory_bytes = bytes});
  EXPECT_EQ(tight.threads, 1);
  EXPECT_EQ(tight.bytes, alone.bytes);
}

TEST(Plan, SizesAnyTableWithoutOverflow) {
  EXPECT_GT(plan_for({60, 60}, {"knight"}, 9).bytes, 1e28);
  const double bytes = plan_for({60, 60, Surface::torus}, {"knight"}, 2000).bytes;
  EXPECT_TRUE(bytes >= countless && std::isfinite(bytes));
}

TEST(Plan, CountsTheRowsThatAreAddressed) {
  const auto counts_rows = [](const Sample& sample) -> std::string {
    Control control;
    const Game game = compile(sample.spec(), control);
    for (const TablePlan& plan : table_plans(game, sample.cops, Keep::verdict, control)) {
      const Addresses addresses(game.cop_states(), plan, {});
      if (static_cast<double>(addresses.rows()) != plan.rows) return "the count is wrong";
      for (std::size_t row = 0; row < addresses.rows(); row += 7) {
        if (addresses.locate(addresses.placement(row), 0).row != row) {
          return "a row's placement is elsewhere";
        }
      }
    }
    return "";
  };
  EXPECT_EQ(check_samples(100, random_board_game, counts_rows), "");
}

}  // namespace
}  // namespace cornered::core::test
