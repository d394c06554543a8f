#pragma once

// Runs the parallel search: it assigns positions to threads, and keeps the transposition table and
// the stacks within the memory limit.

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "base/thread_pool.hpp"
#include "games/geography/engine/search/searcher.hpp"
#include "games/geography/rules/rules.hpp"

namespace cornered::core::geography {

/// The exact search in one region, with one transposition table for all its positions. The
/// searchers run in short time slices. The table and the stacks grow only between slices, on the
/// calling thread.
class Engine {
 public:
  /// `control` must outlive the engine. `other_bytes` count against the memory limit too.
  Engine(Region region, bool misere, const Tuning& tuning, std::size_t other_bytes,
         Control& control);

  [[nodiscard]] const Region& region() const { return region_; }

  /// Reports for each line, by its index and in any order, whether the player to move wins. Lines
  /// name vertices of the whole graph. The region must contain the token and every vertex that the
  /// token can reach.
  void solve(std::span<const Line> lines, const std::function<void(std::size_t, bool)>& report);

  /// The outcome for the player to move, if the reductions or the table give it with no search.
  Outcome recall(std::span<const Vertex> played);

  [[nodiscard]] std::size_t bytes() const { return bytes_beside_table() + table_.bytes(); }

  /// The move-ordering price of the last move. It does not depend on what was searched before.
  float price_of_last(std::span<const Vertex> played);

  /// The number of positions searched, including those of the endgame search.
  [[nodiscard]] std::uint64_t all_positions() const;

 private:
  class Batch;

  // The number of positions outside the endgame search. Table growth and time slices are measured
  // in these.
  [[nodiscard]] std::uint64_t positions() const;

  Reduced reduce(std::span<const Vertex> played);
  void run_slice(bool is_alone);
  void add_helpers();
  void make_room();
  void widen_lookaheads();
  void grow_table();
  [[nodiscard]] std::size_t bytes_beside_table() const;

  Region region_;
  bool misere_;
  Tuning tuning_;
  std::size_t other_bytes_;
  Control& control_;
  std::vector<Word> root_;
  TranspositionTable table_;
  std::uint64_t grow_at_;
  std::vector<std::unique_ptr<Searcher>> searchers_;
  std::unique_ptr<Teamwork> team_;
  std::unique_ptr<ThreadPool> threads_;
};

}  // namespace cornered::core::geography
