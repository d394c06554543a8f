#include "games/geography/engine/ordering/ordering.hpp"

#include <gmock/gmock.h>

#include "support/random_geography.hpp"
#include "support/vector_targets.hpp"

namespace cornered::core::geography {
namespace {

std::uint64_t positions_to_solve(const GeographyGame& game, Tuning tuning) {
  tuning.searchers = 1;
  Control control;
  const GeographySpec spec = test::spec_of(game);
  test::map_of(*make_search_solver(spec, nullptr, tuning, control));
  return control.stage().positions;
}

const GeographyGame knight_6x6{.arena = Board{6, 6}, .piece = "knight", .misere = true};

TEST(Ordering, HasANetworkForEachFamily) {
  for (const Family family : {Family::bipartite, Family::undirected, Family::directed}) {
    EXPECT_NE(stored_network(family), nullptr) << "run ./dev train";
  }
}

// This also fails if the inputs have changed since the networks were trained.
TEST(Ordering, BeatsFewestMovesInGamesThatItHasNotSeen) {
  const GeographyGame undirected{.arena = NamedGraph{"gp:28,4"}, .misere = true};
  const GeographyGame directed{.arena = test::Random(1).graph(70, 3.5, true), .misere = true};
  const auto gain = [](const GeographyGame& game) {
    return static_cast<double>(positions_to_solve(game, {.learned_order = false})) /
           static_cast<double>(positions_to_solve(game, {.endgame_budget = 0}));
  };
  EXPECT_GT(gain(knight_6x6), 3);
  EXPECT_GT(gain(undirected), 1.3);
  EXPECT_GT(gain(directed), 2);
}

TEST(Ordering, GainsByLookingAhead) {
  const GeographyGame game{.arena = Board{6, 8}, .piece = "knight", .misere = true};
  EXPECT_LT(positions_to_solve(game, {}), positions_to_solve(game, {.look_ahead = false}));
}

TEST(Ordering, LeavesTheNetworkOutWhereShortCyclesAbound) {
  const auto suits = [](const Board& board, const char* piece) {
    Control control;
    const GeographySpec spec = test::spec_of({.arena = board, .piece = piece});
    return suits_network(Region(spec.graph.arcs(), legal_moves(spec, {}), control));
  };
  EXPECT_TRUE(suits({8, 8}, "knight"));
  EXPECT_TRUE(suits({16, 16}, "wazir"));
  EXPECT_FALSE(suits({16, 17}, "wazir"));
  EXPECT_FALSE(suits({6, 6}, "king"));
  EXPECT_FALSE(suits({16, 16}, "queen"));
}

// The counts are the search's fingerprint: a change that is not meant to alter it leaves them
// alone.
TEST(Ordering, SearchesThePinnedPositionsOnEachVectorTarget) {
  cornered::test::for_each_vector_target([&](const char* target) {
    EXPECT_EQ(positions_to_solve(knight_6x6, {}), 102128) << target;
    EXPECT_EQ(positions_to_solve(knight_6x6, {.learned_order = false}), 165844) << target;
  });
}

TEST(Ordering, BacksUpChancesAndCosts) {
  // Two even chances. The cheap move comes first, and the costly one only if that fails.
  std::array children{Estimate{.odds = 0, .win_cost = 3, .loss_cost = 4},
                      Estimate{.odds = 0, .win_cost = 1, .loss_cost = 2}};
  const Estimate parent = back_up(children);
  EXPECT_FLOAT_EQ(win_chance(parent), 0.75F);
  EXPECT_FLOAT_EQ(std::exp2(parent.loss_cost), 1 + 2 + 8);
  EXPECT_FLOAT_EQ(std::exp2(parent.win_cost), ((2 * (1 + 4)) + (1 + 2 + 16)) / 3.0F);
}

}  // namespace
}  // namespace cornered::core::geography
