#pragma once

// The order in which Fibres takes the rows of a slab.

#include <span>
#include <vector>

#include "games/cops/engine/table/addresses.hpp"

namespace cornered::core::cops {

/// The rows of a slab of Shifts, divided into bundles that the reflections take to themselves. A
/// bundle keeps the cops to a few square tiles where it can. So it has long runs of consecutive
/// rows even after a quarter turn, and each page of memory that it touches is well used.
class Bundles {
 public:
  /// Each of `maps` says where one reflection takes each row. An orbit must fit in `most_rows`.
  Bundles(const Addresses& addresses, std::span<const std::vector<std::size_t>> maps,
          std::size_t most_rows);

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }

  /// In increasing order.
  [[nodiscard]] std::span<const std::size_t> operator[](std::size_t bundle) const {
    return std::span(rows_).subspan(starts_[bundle], starts_[bundle + 1] - starts_[bundle]);
  }

 private:
  std::vector<std::size_t> rows_;
  std::vector<std::size_t> starts_{0};
};

}  // namespace cornered::core::cops
