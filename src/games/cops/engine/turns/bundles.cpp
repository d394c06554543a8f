#include "games/cops/engine/turns/bundles.hpp"

#include <algorithm>
#include <numeric>

#include "base/ensure.hpp"

namespace cornered::core::cops {
namespace {

// The rows of a slab, sorted by the tiles that hold their cops' orbit representatives. No
// reflection changes those tiles.
std::vector<std::size_t> rows_by_tiles(const Addresses& addresses) {
  constexpr unsigned tile_side = 8;
  const Orbits& group = *addresses.plan().group;
  const TorusGrid& grid = addresses.plan().torus();
  std::vector<Vertex> cops(addresses.index().levels() - 1);
  std::vector<Vertex> tiles(cops.size());
  std::vector<std::pair<std::size_t, std::size_t>> keyed(addresses.slab_rows());
  for (std::size_t row = 0; row < keyed.size(); ++row, addresses.index().advance(cops)) {
    std::ranges::transform(cops, tiles.begin(), [&](Vertex cop) {
      const auto [down, across] = grid.offset_of(addresses.anchor_vertex(group.orbit_of(cop)));
      // The first tile of a side is one square larger, since 0 is its own negative.
      const auto start = [](unsigned at) { return (std::max(at, 1U) - 1) / tile_side; };
      return grid.sum({start(down), start(across)}, {0, 0});
    });
    keyed[row] = {addresses.index().rank(tiles), row};
  }
  std::ranges::sort(keyed);
  std::vector<std::size_t> rows(keyed.size());
  std::ranges::transform(keyed, rows.begin(), [](const auto& entry) { return entry.second; });
  return rows;
}

}  // namespace

Bundles::Bundles(const Addresses& addresses, std::span<const std::vector<std::size_t>> maps,
                 std::size_t most_rows) {
  const std::size_t count = addresses.slab_rows();
  if (count <= most_rows) {
    rows_.resize(count);
    std::iota(rows_.begin(), rows_.end(), 0);
    starts_.push_back(count);
    return;
  }
  const std::vector<std::size_t> order = rows_by_tiles(addresses);
  std::vector<bool> is_listed(count);
  rows_.reserve(count);
  const auto add = [&](std::size_t row) {
    if (!is_listed[row]) rows_.push_back(row);
    is_listed[row] = true;
  };
  for (const std::size_t row : order) {
    const std::size_t first = rows_.size();
    add(row);
    for (std::size_t at = first; at < rows_.size(); ++at) {
      for (const std::vector<std::size_t>& map : maps) add(map[rows_[at]]);
    }
    ensure(rows_.size() - first <= most_rows, "an orbit fits a bundle");
    if (rows_.size() - starts_.back() > most_rows) starts_.push_back(first);
  }
  starts_.push_back(count);
  for (std::size_t bundle = 0; bundle < size(); ++bundle) {
    std::sort(rows_.data() + starts_[bundle], rows_.data() + starts_[bundle + 1]);
  }
}

}  // namespace cornered::core::cops
