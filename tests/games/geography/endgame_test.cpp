#include <gmock/gmock.h>

#include "games/geography/engine/ordering/network.hpp"
#include "support/minimax.hpp"
#include "support/random_geography.hpp"
#include "support/vector_targets.hpp"

namespace cornered::core::geography {
namespace {

using test::Random;

constexpr std::uint32_t ample_budget = 1 << 30;

// The reduced position after the piece is placed on `start`.
struct Opening {
  Opening(const GeographyGame& game, Vertex start)
      : spec(test::spec_of(game)),
        region(spec.graph.arcs(), legal_moves(spec, {}), control),
        space(make_bitboard_space(region, {})),
        key(2 * set_words(region.size())) {
    Word* const marks = key.data() + (key.size() / 2);
    for (Vertex vertex = 0; vertex < region.size(); ++vertex) {
      if (vertex != start) set_bit(key.data(), vertex);
      if (vertex == start || !spec.misere) set_bit(marks, vertex);
    }
    reduced = space->reduce(key.data(), !spec.misere);
  }

  Attempt attempt(const SketchWeights& weights, std::uint32_t budget = ample_budget) {
    return space->attempt(key.data(), weights, budget);
  }

  Control control;
  GeographySpec spec;
  Region region;
  std::unique_ptr<Space> space;
  std::vector<Word> key;
  Reduced reduced;
};

SketchWeights random_weights(Random& random) {
  SketchWeights weights{};
  const auto fill = [&](SketchNetwork::Row& row) {
    for (std::int16_t& weight : row) {
      weight = static_cast<std::int16_t>(static_cast<int>(random.word() % 2048) - 1024);
    }
  };
  for (SketchNetwork& network : weights) {
    for (auto& rows : network.rows) std::ranges::for_each(rows, fill);
    fill(network.output);
  }
  return weights;
}

// Returns the number of games that the endgame search decided.
unsigned compare_attempts(unsigned count, const test::MakeGeography& make_game) {
  unsigned decided = 0;
  for (unsigned seed = 0; seed < count; ++seed) {
    Random random(seed);
    const GeographyGame game = make_game(random);
    const Vertex start = random.between(0, std::get<EdgeList>(game.arena).vertex_count - 1);
    Opening opening(game, start);
    if (opening.reduced.outcome != Outcome::open) continue;
    const Outcome outcome = opening.attempt(random_weights(random)).outcome;
    if (outcome == Outcome::open) continue;
    ++decided;
    EXPECT_EQ((outcome == Outcome::won) != opening.reduced.flipped,
              test::Minimax(opening.spec).player_wins({start}))
        << "seed " << seed;
  }
  return decided;
}

TEST(Endgame, AgreesWithMinimaxWhateverItsWeights) {
  EXPECT_GT(compare_attempts(5000, test::random_geography), 500);
}

TEST(Endgame, AgreesOnEachWidthAndVectorTarget) {
  const auto wide = [](Random& random) {
    return test::stretched_geography(random, random.between(20, 256));
  };
  cornered::test::for_each_vector_target(
      [&](const char* target) { EXPECT_GT(compare_attempts(80, wide), 15) << target; });
}

TEST(Endgame, AgreesAsPartOfTheSearch) {
  for (const std::uint32_t budget : {2U, Tuning{}.endgame_budget}) {
    const auto make_solver = [&](const GeographySpec& spec, Control& control) {
      return make_search_solver(spec, nullptr, {.endgame_budget = budget}, control);
    };
    EXPECT_EQ(test::compare_with_minimax(1500, test::random_geography, make_solver), "");
  }
}

// The full search runs above the endgame search, on several threads, only in games too large for
// minimax. So the reference here is the search without a network.
TEST(Endgame, ChangesNoMapOfALargerGame) {
  for (unsigned seed = 0; seed < 16; ++seed) {
    Random random(seed);
    const bool is_wide = seed % 4 == 0;
    const EdgeList graph = is_wide ? random.graph(random.between(72, 80), 2.4, false)
                                   : random.graph(random.between(24, 32), 4.5, false);
    const GeographySpec spec = test::spec_of({.arena = graph, .misere = true});
    const auto map = [&](const Tuning& tuning) {
      Control control;
      return test::map_of(*make_search_solver(spec, nullptr, tuning, control));
    };
    const std::string plain = map({.learned_order = false, .searchers = 1});
    EXPECT_EQ(map({.searchers = 1}), plain) << "seed " << seed;
    EXPECT_EQ(map({.endgame_budget = 50, .searchers = 3, .positions_alone = 0}), plain)
        << "seed " << seed;
  }
}

TEST(Endgame, KeepsToItsBudget) {
  Opening opening({.arena = Board{5, 5}, .piece = "knight", .misere = true}, 0);
  const Attempt whole = opening.attempt({});
  EXPECT_EQ(whole.outcome, Outcome::lost);
  EXPECT_EQ(opening.attempt({}, whole.positions).outcome, Outcome::lost);
  const Attempt cut = opening.attempt({}, whole.positions - 1);
  EXPECT_EQ(cut.outcome, Outcome::open);
  EXPECT_EQ(cut.positions, whole.positions - 1);
}

TEST(Endgame, TakesUpToEightNeighbours) {
  const auto outcome = [](const char* name) {
    return Opening({.arena = NamedGraph{name}, .misere = true}, 0).attempt({}).outcome;
  };
  EXPECT_EQ(outcome("complete:8"), Outcome::lost);
  EXPECT_EQ(outcome("complete:9"), Outcome::won);
  EXPECT_EQ(outcome("complete:10"), Outcome::open);
}

TEST(Endgame, GainsByItsStoredWeights) {
  Opening opening({.arena = Board{6, 6}, .piece = "knight", .misere = true}, 0);
  const Network* const network = stored_network(Family::bipartite);
  ASSERT_NE(network, nullptr);
  EXPECT_LT(3 * opening.attempt(network->endgame).positions, opening.attempt({}).positions);
}

}  // namespace
}  // namespace cornered::core::geography
