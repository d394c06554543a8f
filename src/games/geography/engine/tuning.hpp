#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "games/geography/engine/positions/space.hpp"

namespace cornered::core::geography {

/// The parameters of the search. None changes a winner, and only tests and the benchmark set them.
struct Tuning {
  Reductions reductions{};
  /// Order moves by the network where that pays. If false, always order by the fewest replies.
  bool learned_order = true;
  /// Refine the network's estimates where a proof will be long.
  bool look_ahead = true;
  /// Look for symmetry only with at least this many live vertices. A smaller game is solved faster
  /// without.
  std::size_t symmetry_from = 20;
  /// The most positions that one endgame search may visit.
  std::uint32_t endgame_budget = 4096;
  bool force_lists = false;
  std::size_t max_buckets = std::numeric_limits<std::size_t>::max();
  /// Exactly this many searchers, even beyond the number of cores.
  std::optional<unsigned> searchers{};
  /// The number of positions that one thread searches before the others join.
  std::uint64_t positions_alone = 2048;
  /// The number of positions between two checks on the other threads.
  std::uint64_t positions_per_check = 128;
};

}  // namespace cornered::core::geography
