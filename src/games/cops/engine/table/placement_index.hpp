#pragma once

// A dense index of the cops' placements, in which equal cops are interchangeable.

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "base/multisets.hpp"
#include "cornered/arena.hpp"
#include "games/cops/engine/planning/table_plan.hpp"

namespace cornered::core::cops {

/// Ranks placements. The cops are divided into runs, and order within a run does not matter. Each
/// cop is a level. A run is a multiset sorted in decreasing order, and earlier runs are more
/// significant, so placements that agree on the first levels are consecutive.
class PlacementIndex {
 public:
  /// The plan has checked that the table fits.
  PlacementIndex(Vertex vertices, std::span<const std::size_t> runs);

  /// For each level, the number of placements of the later cops. It cannot overflow.
  static std::vector<double> count_later(Vertex vertices, std::span<const std::size_t> runs);

  [[nodiscard]] std::size_t levels() const { return levels_.size(); }
  [[nodiscard]] const Multisets& multisets() const { return multisets_; }

  /// The number of cops after this level in the same run.
  [[nodiscard]] std::size_t followers(std::size_t level) const { return levels_[level].followers; }

  /// The number of placements of all later runs.
  [[nodiscard]] std::size_t inner(std::size_t level) const { return levels_[level].inner; }

  /// The number of placements of the later cops in which the followers are below `limit`.
  [[nodiscard]] std::size_t later(std::size_t level, Vertex limit) const {
    return multisets_.count(limit, followers(level)) * inner(level);
  }

  /// What this level adds to the rank when its cop is on `vertex`.
  [[nodiscard]] std::size_t offset(std::size_t level, std::size_t vertex) const {
    return multisets_.count(vertex, followers(level) + 1) * inner(level);
  }

  /// The rank of a placement of the last `cops.size()` levels. Sorts each run of `cops` in place.
  [[nodiscard]] std::size_t rank(std::span<Vertex> cops) const;

  /// The inverse of `rank`.
  void unrank(std::size_t rank, std::span<Vertex> cops) const;

  /// Steps a sorted placement of the last levels on to the next rank.
  void advance(std::span<Vertex> cops) const;

  /// Calls `visit(cops, length)` for stretches that make up `count` rows from `first` on. Within a
  /// stretch only the last cop differs, who goes up by one in each row, and the first cop is fixed.
  template <class Visit>
  void for_each_stretch(std::size_t first, std::size_t count, Visit visit) const {
    std::array<Vertex, deepest_table> room;
    const std::span cops = std::span(room).first(levels());
    const std::size_t last = levels() - 1;
    for (unrank(first, cops); count > 0; advance(cops)) {
      Vertex highest = last == 0 ? cops[0] : vertices_ - 1;
      if (last > 0 && followers(last - 1) > 0) highest = cops[last - 1];
      const std::size_t length = std::min<std::size_t>(count, highest + 1 - cops[last]);
      visit(std::span<const Vertex>(cops), length);
      count -= length;
      cops[last] = highest;
    }
  }

 private:
  struct Level {
    std::size_t followers;
    std::size_t inner;
  };

  Vertex vertices_;
  Multisets multisets_;
  std::vector<Level> levels_;
};

}  // namespace cornered::core::cops
