#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <limits>
#include <vector>

#include "base/vector_level.hpp"
#include "games/geography/engine/positions/space.hpp"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/geography/engine/positions/bitboard_space.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace cornered::core::geography::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

#include "games/geography/engine/positions/bitboard.inl"
#include "games/geography/engine/positions/bitboard_moves.inl"
#include "games/geography/engine/positions/canonical_form.inl"
#include "games/geography/engine/positions/describer.inl"
#include "games/geography/engine/positions/endgame.inl"

template <std::size_t Words>
class BitboardSpace final : public Space {
 public:
  BitboardSpace(const Region& region, Reductions reductions)
      : reductions_(reductions),
        directed_(region.directed()),
        moves_(region),
        describer_(region, moves_),
        endgame_(region, moves_),
        canonical_form_(region) {}

  Reduced reduce(Word* key, bool token_marked) override {
    Position position = read(key);
    position.marked |= Set::of(position.token).kept_if(token_marked);
    const Reduced reduced = settle(position, dead_ends(position, position.live), key);
    if (reduced.outcome == Outcome::open) canonical_form_.apply(key);
    return reduced;
  }

  Expansion expand(const Word* key, Child* children, Word* keys) override {
    const Position parent = read(key);
    const Set moves = distinct_moves(parent);
    // On an undirected graph every move creates the same dead ends: the vertices that had only the
    // token and one other neighbour.
    const Set ends = directed_ ? Set{} : ends_among(moves_.successors(parent.token), parent.live);
    std::size_t count = 0;
    for (Set left = moves; !left.empty();) {
      const Vertex move = left.take_lowest();
      const Position child{move, parent.live - Set::of(move), parent.marked};
      Word* const key_of_child = keys + (count * 2 * Words);
      const Reduced reduced =
          settle(child, directed_ ? dead_ends(child, moves_.predecessors(move)) : ends & child.live,
                 key_of_child);
      if (reduced.outcome == Outcome::lost) return {Outcome::won, 0};
      if (reduced.outcome == Outcome::won) continue;
      Child& entry = children[count++];
      entry.move = move;
      entry.flipped = reduced.flipped;
      entry.moves = reduced.moves;
      entry.key = key_of_child;
    }
    for (std::size_t index = 0; index < count; ++index) {
      canonical_form_.apply(keys + (index * 2 * Words));
    }
    return {count == 0 ? Outcome::lost : Outcome::open, count};
  }

  void describe(const Word* key, Inputs& inputs) override {
    const Position position = read(key);
    describer_.describe(moves_, position.token, position.live, position.marked, inputs);
  }

  Attempt attempt(const Word* key, const SketchWeights& weights, std::uint32_t budget) override {
    if (directed_) return {};
    const Position position = read(key);
    if constexpr (Words > 1) {
      if (position.live.count() < word_bits && endgame_.has_lists()) {
        return small_endgame_.attempt_part(endgame_, position.token, position.live, position.marked,
                                           weights, budget);
      }
    }
    return endgame_.attempt(position.token, position.live, position.marked, weights, budget);
  }

  Sketch sketch(const Word* key) override {
    const Position position = read(key);
    return endgame_.sketch(position.token, position.live, position.marked);
  }

  [[nodiscard]] std::size_t bytes() const override {
    return sizeof(*this) + moves_.table_bytes() + describer_.table_bytes() +
           canonical_form_.table_bytes();
  }

 private:
  using Set = Bitboard<Words>;

  struct Position {
    Vertex token;
    Set live;
    Set marked;
  };

  static Position read(const Word* key) {
    const Set live = Set::load(key);
    const Set marks = Set::load(key + Words);
    return {(marks - live).lowest(), live, marks & live};
  }

  // On an undirected graph a vertex is entered from a neighbour, which may be the token, so the
  // token counts towards its degree.
  [[nodiscard]] HWY_INLINE Set counted_neighbours(const Position& position) const {
    return position.live | Set::of(position.token).kept_if(!directed_);
  }

  [[nodiscard]] HWY_INLINE Set ends_among(Set candidates, const Set& counted) const {
    const unsigned way_in = directed_ ? 0 : 1;
    Set ends{};
    for (candidates &= counted; !candidates.empty();) {
      const Vertex vertex = candidates.take_lowest();
      ends |= Set::of(vertex).kept_if((moves_.successors(vertex) & counted).count() <= way_in);
    }
    return ends;
  }

  // The live candidates from which there is no move once they are entered.
  [[nodiscard]] HWY_INLINE Set dead_ends(const Position& position, const Set& candidates) const {
    return ends_among(candidates & position.live, counted_neighbours(position));
  }

  // Applies the reductions until none is left, and writes `key` if the position stays open. `ends`
  // are the dead ends of the position. A hub is a vertex with a move to a marked dead end.
  HWY_INLINE Reduced settle(Position position, Set ends, Word* key) const {
    auto& [token, live, marked] = position;
    bool flipped = false;
    const auto decided = [&](bool won) {
      return Reduced{.outcome = won != flipped ? Outcome::won : Outcome::lost};
    };
    while (true) {
      while (!ends.empty()) {
        const Set hubs = moves_.predecessors_of((ends & marked).kept_if(reductions_.marked_ends));
        if (hubs.has(token)) return decided(true);
        const Set sinks = (ends - marked).kept_if(reductions_.unmarked_ends) | (hubs & live);
        const Set touched = moves_.predecessors_of(sinks);
        live -= sinks | (ends & marked).kept_if(reductions_.marked_ends);
        marked |= touched;
        ends = dead_ends(position, touched);
      }
      const Set moves = moves_.successors(token) & live;
      const unsigned count = moves.count();
      if (count == 0) return decided(!marked.has(token));
      if (count > 1 || !reductions_.forced_moves) {
        if (reductions_.reach) live = reached(moves, live);
        live.store(key);
        ((marked & live) | Set::of(token)).store(key + Words);
        return {.flipped = flipped, .moves = count};
      }
      token = moves.lowest();
      live -= moves;
      flipped = !flipped;
      if (directed_) ends = dead_ends(position, moves_.predecessors(token));
    }
  }

  [[nodiscard]] HWY_INLINE Set reached(Set layer, const Set& live) const {
    Set unseen = live - layer;
    while (!layer.empty() && !unseen.empty()) {
      layer = moves_.successors_of(layer) & unseen;
      unseen -= layer;
    }
    return live - unseen;
  }

  // Keeps one move from each class of twins, since swapping two twins leaves the position
  // unchanged.
  [[nodiscard]] HWY_INLINE Set distinct_moves(const Position& position) const {
    Set moves = moves_.successors(position.token) & position.live;
    if (!reductions_.twins) return moves;
    for (Set left = moves; !left.empty();) {
      const Vertex one = left.take_lowest();
      for (Set others = left; !others.empty();) {
        const Vertex other = others.take_lowest();
        const Set differences = (moves_.successors(one) ^ moves_.successors(other)) |
                                (moves_.predecessors(one) ^ moves_.predecessors(other));
        if (!((differences & position.live) - Set::of(one) - Set::of(other)).empty()) continue;
        if (position.marked.has(one) != position.marked.has(other)) continue;
        if (moves_.successors(one).has(other) != moves_.successors(other).has(one)) continue;
        moves -= Set::of(other);
        left -= Set::of(other);
      }
    }
    return moves;
  }

  Reductions reductions_;
  bool directed_;
  BitboardMoves<Words> moves_;
  Describer<Words> describer_;
  Endgame<Words> endgame_;
  Endgame<1> small_endgame_;
  CanonicalForm<Words> canonical_form_;
};

Space* new_space(const Region& region, Reductions reductions) {
  switch (set_words(region.size())) {
    case 1:
      return new BitboardSpace<1>(region, reductions);
    case 2:
      return new BitboardSpace<2>(region, reductions);
    default:
      return new BitboardSpace<4>(region, reductions);
  }
}

}  // namespace
}  // namespace cornered::core::geography::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cornered::core::geography {

std::unique_ptr<Space> make_bitboard_space(const Region& region, Reductions reductions) {
  return std::unique_ptr<Space>(CORNERED_BEST_BUILD(new_space)(region, reductions));
}

}  // namespace cornered::core::geography
#endif
