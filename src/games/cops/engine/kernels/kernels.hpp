#pragma once

// The inner loops, compiled for each vector instruction set. A row is `row_words` words, and the
// rows of a table follow each other with no gap.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "base/multisets.hpp"
#include "games/cops/engine/table/torus_grid.hpp"
#include "graph/adjacency.hpp"

namespace cornered::core::cops {

/// One cop's move while `followers` equal cops wait: for each multiset U of `followers` cops,
/// out[U] = AND of in[U + m] over the m in `moves`. An entry is `entry_words` words: a row for each
/// placement of the later runs of cops.
struct CopMove {
  Word* out;
  const Word* in;
  std::span<const Vertex> moves;
  std::size_t followers;  ///< At least 1.
  std::size_t entry_words;
  const Multisets* multisets;
  std::ptrdiff_t* offsets;  ///< Scratch space, with one element for each move.
};

/// The most rows that `and_image` takes at once.
inline constexpr std::size_t batch_rows = 512;

/// The words of scratch space that `and_image` needs.
constexpr std::size_t plane_words(std::size_t row_words) {
  return 2 * (batch_rows + 8) * row_words;
}

/// The images of bit rows under a relation or a permutation. Bit v of an image is the OR of the
/// bits `relation[v]` or, if there is no relation, the bit `permutation[v]`. Image i is ANDed into
/// row `out_rows[i]`.
struct RowImages {
  Word* out;
  const Word* in;
  std::span<const std::size_t> out_rows;
  const std::size_t* in_rows = nullptr;  ///< If null, the rows of `in` are read in order.
  const Adjacency* relation = nullptr;
  /// If set, the bits go through this relation first. It has no more entries than a row has bits.
  const Adjacency* first_relation = nullptr;
  std::span<const Vertex> permutation{};
  std::size_t row_words;
  Word* planes;
  /// If set, entry i is set to 1 if image i clears a bit, and is otherwise left as it is.
  std::uint8_t* shrank = nullptr;
};

/// Rows of a torus, slid so that the square at `line` and `place` comes to square 0.
struct SlidRows {
  const Word* table;
  unsigned line;
  unsigned place;
};

inline SlidRows slide_of(const TorusGrid& grid, Vertex to_origin, const Word* table = nullptr) {
  return {.table = table, .line = grid.line_of(to_origin), .place = grid.place_of(to_origin)};
}

/// The squares in an order in which their slides are quickest to combine: place by place, to 0.
inline std::vector<Vertex> in_sliding_order(const TorusGrid& grid,
                                            std::span<const Vertex> squares) {
  std::vector<Vertex> sorted(squares.begin(), squares.end());
  std::ranges::stable_sort(sorted, std::greater(),
                           [&](Vertex square) { return grid.place_of(square); });
  return sorted;
}

/// The words that the kernels for a torus may read on either side of a table, and may write past
/// the end of `out`.
constexpr std::size_t slide_margin(std::size_t row_words) { return row_words + 8; }

inline constexpr std::size_t cache_line_words = 8;

/// Starts to fetch some words, which need not exist. They go only to the second cache, which can
/// wait for many more lines at once than the first.
inline void prefetch(const Word* base, std::size_t offset, std::size_t words) {
  for (std::size_t at = offset; at < offset + words; at += cache_line_words) {
    const std::uintptr_t address = std::bit_cast<std::uintptr_t>(base) + (at * sizeof(Word));
    __builtin_prefetch(std::bit_cast<const void*>(address), 0, 2);
  }
}

struct Kernels {
  /// out[i] = AND of in[offset + i] over the offsets, for i below `words`.
  void (*and_streams)(Word* out, const Word* in, std::span<const std::ptrdiff_t> offsets,
                      std::size_t words);

  /// Computes the entries of `move.out` whose multiset has its largest element in [from, to).
  void (*and_over_move)(const CopMove& move, Vertex from, Vertex to);

  /// Row v - from of `out` = AND of the rows `moves[v]` of `in`, for v in [from, to).
  void (*and_neighbours)(Word* out, const Word* in, const Adjacency& moves, Vertex from, Vertex to,
                         std::size_t row_words);

  /// Copies rows and flags those that differ from what they replace. True if any does.
  bool (*store_rows)(Word* out, const Word* in, std::size_t count, std::size_t row_words,
                     std::uint8_t* changed);

  /// The first row with no bit set, or `count`.
  std::size_t (*first_empty)(const Word* rows, std::size_t count, std::size_t row_words);

  /// out &= in. Returns true if that cleared any bit.
  bool (*and_into)(Word* out, const Word* in, std::size_t words);

  /// Row i of `out` &= row i of `in` OR the row at `spared + i * stride`, for i below `count`.
  /// The stride is 0 or one row.
  void (*and_sparing)(Word* out, const Word* in, const Word* spared, std::size_t stride,
                      std::size_t count, std::size_t row_words);

  void (*xor_into)(Word* out, const Word* in, std::size_t words);

  /// The sum falls whenever a bit is cleared, and is cheaper than a count of the bits.
  std::uint64_t (*sum_bytes)(const Word* in, std::size_t words);

  /// Copies the first `count` of `rows` into a contiguous run. Any others are only prefetched.
  void (*gather_rows)(Word* run, const Word* table, std::span<const std::size_t> rows,
                      std::size_t count, std::size_t row_words);
  void (*scatter_rows)(Word* table, const Word* run, std::span<const std::size_t> rows,
                       std::size_t row_words);

  /// ANDs each image into its output row. Returns true if that cleared any bit.
  bool (*and_image)(const RowImages& images);

  /// Row i of `out` = AND of row i of every source, for i below `count`. There must be a source.
  void (*and_slid)(Word* out, std::span<const SlidRows> sources, std::size_t count,
                   const TorusGrid& grid);

  /// The same with OR.
  void (*or_slid)(Word* out, std::span<const SlidRows> sources, std::size_t count,
                  const TorusGrid& grid);

  /// Row i of `out` = the mirror image of row `rows[i]` of `in`. It reads a margin around those
  /// rows, but writes none.
  void (*reflect_rows)(Word* out, const Word* in, std::span<const std::size_t> rows,
                       TorusGrid::Mirror mirror, const TorusGrid& grid);

  /// Bit i of `out` says whether a[i] > b[i], for all bits of `words` words.
  void (*mark_greater)(Word* out, const std::int16_t* a, const std::int16_t* b, std::size_t words);

  /// The sum over `rows` rows of weights[the number of bits that the row has in both a and b].
  float (*weigh_common)(const Word* a, const Word* b, std::size_t rows, std::size_t row_words,
                        const float* weights);
};

/// The kernels for the best instruction set that this processor has.
const Kernels& best_kernels();

}  // namespace cornered::core::cops
