#pragma once

#include <numeric>
#include <utility>
#include <vector>

#include "base/word_buffer.hpp"
#include "games/cops/engine/kernels/kernels.hpp"
#include "games/cops/engine/table/addresses.hpp"

namespace cornered::core::cops {

/// A table whose slabs lie in any order, among some spare ones. A slab can then be rewritten into a
/// spare, which takes its place, and nothing is copied.
class SlabStore {
 public:
  /// Large slabs lie a few rows apart, or the same row of each would compete for one place in the
  /// caches.
  static double gap_rows(double slab_rows) { return slab_rows < 512 ? 0 : 9; }

  SlabStore(const Addresses& addresses, std::size_t spares)
      : anchors_(addresses.anchors()),
        slab_rows_(addresses.slab_rows()),
        stride_(slab_rows_ + static_cast<std::size_t>(gap_rows(static_cast<double>(slab_rows_)))),
        row_words_(addresses.row_words()),
        words_((anchors_ + spares) * stride_ * row_words_, slide_margin(row_words_)),
        places_(anchors_ + spares) {
    std::iota(places_.begin(), places_.end(), 0);
  }

  /// The rows of all slabs, as `first_row` counts them.
  [[nodiscard]] Word* rows() { return words_.data(); }
  [[nodiscard]] std::size_t first_row(std::size_t anchor) const {
    return places_[anchor] * stride_;
  }

  [[nodiscard]] std::size_t slab_words() const { return slab_rows_ * row_words_; }
  [[nodiscard]] Word* slab(std::size_t anchor) { return rows() + (first_row(anchor) * row_words_); }
  [[nodiscard]] Word* spare(std::size_t number) { return slab(anchors_ + number); }

  /// The spare becomes the anchor's slab, and the old slab that spare.
  void replace(std::size_t anchor, std::size_t spare) {
    std::swap(places_[anchor], places_[anchors_ + spare]);
  }

 private:
  std::size_t anchors_;
  std::size_t slab_rows_;
  std::size_t stride_;
  std::size_t row_words_;
  WordBuffer words_;
  std::vector<std::size_t> places_;
};

}  // namespace cornered::core::cops
