#pragma once

// The depth-first search of one thread.

#include <memory>
#include <vector>

#include "games/geography/engine/ordering/ordering.hpp"
#include "games/geography/engine/search/lookahead.hpp"
#include "games/geography/engine/search/table.hpp"
#include "games/geography/engine/search/teamwork.hpp"
#include "games/geography/engine/tuning.hpp"

namespace cornered::core::geography {

/// The stack is explicit, so the search can pause at any position. The stack never grows during a
/// run: the engine grows it between runs, within the memory limit.
class alignas(64) Searcher {
 public:
  /// All the arguments must outlive the searcher.
  Searcher(const Region& region, const Tuning& tuning, TranspositionTable& table, Control& control);

  [[nodiscard]] Space& space() { return *space_; }
  [[nodiscard]] Ordering& ordering() { return ordering_; }

  /// Abandons the current search, and starts on a reduced position.
  void begin(const Word* key);

  /// Searches about `positions` more positions. It pauses sooner if the stack is full or `team` is
  /// pausing. `team` is null for a searcher that works alone.
  void run(std::uint64_t positions, Teamwork* team);

  /// The outcome of the position given to `begin`.
  [[nodiscard]] Outcome outcome() const { return outcome_; }

  /// The number of positions opened. Each is stored in the table once it is decided.
  [[nodiscard]] std::uint64_t positions() const { return positions_; }

  /// The count of `positions`, plus the positions of the endgame search.
  [[nodiscard]] std::uint64_t all_positions() const { return positions_ + endgame_positions_; }

  [[nodiscard]] bool needs_room() const { return top() + max_degree_ > children_.size(); }
  [[nodiscard]] std::size_t bytes() const {
    return space_->bytes() + lookahead_.bytes() + stack_bytes(children_.size());
  }
  /// The size of the stack that `make_room` makes beside the present one.
  [[nodiscard]] std::size_t room_bytes() const { return stack_bytes(grown_slots()); }
  void make_room();

  /// Gives the look-ahead this much memory. If it was short of memory or time, the search
  /// starts again from its root, and finds in the table what it has proved.
  void widen_lookahead(std::size_t bytes);

 private:
  // A position on the path from the root. Its children lie in a run of slots: the children before
  // `next` have failed, except the last, which is being searched.
  struct Frame {
    std::size_t position;  // The position's own slot, among its parent's children.
    std::size_t next;
    std::size_t end;
    std::size_t top;    // The slots of its descendants start here.
    std::size_t nodes;  // The size of the look-ahead's tree before this position added to it.
    std::uint64_t opened_at;
    // Whether symmetry dropped a child, in which case the children are tested for symmetry too.
    bool symmetric;
  };

  [[nodiscard]] std::size_t top() const { return frames_.empty() ? 1 : frames_.back().top; }
  [[nodiscard]] std::size_t grown_slots() const;
  [[nodiscard]] std::size_t stack_bytes(std::size_t slots) const;

  void step();
  void open(std::size_t slot);
  Outcome try_endgame(const Child& position);
  Outcome look_up(std::span<Child>& children);
  bool drop_symmetric(const Word* key, std::span<Child>& children);
  void order(const Child& position, std::span<Child> children);
  void defer_claimed_moves(Frame& frame);
  void close(Outcome outcome);
  void propagate(const Child& position, Outcome outcome);
  void pop();
  void consult_team();
  void claim_path();

  const Region& region_;
  const Tuning& tuning_;
  TranspositionTable& table_;
  Control& control_;
  Pacer pacer_;
  std::unique_ptr<Space> space_;
  const Network* network_;
  Ordering ordering_;
  Lookahead lookahead_;
  std::size_t key_words_;
  std::size_t max_degree_;

  std::vector<Frame> frames_;
  std::vector<Child> children_;  // Slot 0 is the root.
  std::vector<Word> keys_;       // One key for each slot.
  Outcome outcome_ = Outcome::open;
  std::uint64_t positions_ = 0;
  std::uint64_t endgame_positions_ = 0;
  std::uint64_t wasted_positions_ = 0;  // Endgame positions in attempts that failed.

  Teamwork* team_ = nullptr;
  std::size_t claimed_frames_ = 0;
};

}  // namespace cornered::core::geography
