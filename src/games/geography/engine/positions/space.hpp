#pragma once

// The positions that the search works on.
//
// A position is a token, the live vertices that it may still enter, and marks on some live
// vertices. A player with no live move wins on an unmarked vertex and loses on a marked one. So
// misère play starts with no marks, and normal play with every vertex marked.
//
// A position's key is two bit sets of equal length: the live vertices, then the marked vertices and
// the token. The token is the one bit of the second set that is not in the first. The token's own
// mark is not stored, since only positions with a move have keys.

#include <cstdint>
#include <memory>

#include "base/bits.hpp"
#include "games/geography/engine/ordering/estimate.hpp"
#include "games/geography/engine/ordering/inputs.hpp"
#include "games/geography/engine/search/region.hpp"

namespace cornered::core::geography {

/// The result for the player to move. `open` means not yet decided.
enum class Outcome : std::uint8_t { open, won, lost };

/// Whether a move wins, from the outcome of the reduced position after it, which must not be open.
constexpr bool move_wins(Outcome after, bool flipped) { return (after == Outcome::won) == flipped; }

/// Each reduction preserves the winner; docs/internals/geography-solver.md says why. Only tests
/// turn one off.
struct Reductions {
  bool reach = true;          ///< Drop what the token cannot reach.
  bool unmarked_ends = true;  ///< Entering an unmarked dead end loses.
  bool marked_ends = true;    ///< So does entering a vertex that leads to a marked one.
  bool forced_moves = true;   ///< Play a forced move at once.
  bool twins = true;          ///< Try only one of several moves to twin vertices.
};

/// A position after its reductions.
struct Reduced {
  Outcome outcome = Outcome::open;  ///< If it is open, the position has a key.
  bool flipped = false;             ///< Whether the other player is to move in that key.
  std::uint32_t moves = 0;          ///< How many moves the key has.
};

/// A move whose outcome the reductions leave open, with the position that it leads to.
struct Child {
  const Word* key = nullptr;
  Word hash = 0;  ///< The search fills in the hash, the node, the price and the two guesses.
  std::uint32_t node = 0;  ///< Its place in the look-ahead's tree, or 0 if it has none.
  Vertex move = 0;
  std::uint32_t moves = 0;
  float price = 0;
  bool likely_fails = false;
  bool looks_small = false;
  bool flipped = false;
};

struct Expansion {
  Outcome outcome;
  std::size_t children;  ///< Zero unless the outcome is open.
};

/// The result of an endgame search, which is open if the search declined or ran out of budget.
struct Attempt {
  Outcome outcome = Outcome::open;
  std::uint32_t positions = 0;
};

/// The moves and reductions in one region. Each thread needs its own.
class Space {
 public:
  virtual ~Space() = default;

  /// Reduces a position in place. Its token need not have a move.
  virtual Reduced reduce(Word* key, bool token_marked) = 0;

  /// Reduces the position after each move, and lists those that stay open. There must be room for
  /// a child and a key for each move.
  virtual Expansion expand(const Word* key, Child* children, Word* keys) = 0;

  /// Computes the network's inputs. There are none beyond `max_bitboard_vertices`.
  virtual void describe(const Word* key, Inputs& inputs) = 0;

  /// Tries the endgame search, on up to `budget` positions. The endgame search declines directed
  /// and dense games.
  virtual Attempt attempt(const Word* key, const SketchWeights& weights, std::uint32_t budget) = 0;

  /// The endgame search's features of a position, for training.
  virtual Sketch sketch(const Word* key) = 0;

  [[nodiscard]] virtual std::size_t bytes() const = 0;
};

/// The number of words in each half of a key.
constexpr std::size_t set_words(std::size_t vertices) {
  return vertices <= max_bitboard_vertices ? std::bit_ceil(words_for(vertices))
                                           : words_for(vertices);
}

/// Keeps each vertex's moves as a bit set. For up to `max_bitboard_vertices`.
std::unique_ptr<Space> make_bitboard_space(const Region& region, Reductions reductions);

/// Works from the lists of moves, for any size. The region and the pacer must outlive it.
std::unique_ptr<Space> make_list_space(const Region& region, Reductions reductions, Pacer& pacer);

}  // namespace cornered::core::geography
