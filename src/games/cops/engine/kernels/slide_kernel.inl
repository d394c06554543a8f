// Part of kernels.cpp: rows of a torus, slid and combined.

static_assert(std::endian::native == std::endian::little, "lanes must lie in words lowest first");

enum class Combine : std::uint8_t { all, any };

template <Combine How, class Lane>
class SlideCombiner {
 public:
  SlideCombiner(std::span<const SlidRows> sources, const TorusGrid& grid)
      : sources_(sources),
        stride_(grid.words() * sizeof(Word) / sizeof(Lane)),
        lines_(grid.lines()),
        length_(grid.line_length()) {}

  // Several rows share the cost of setting up each slide.
  HWY_INLINE void run(Word* out, std::size_t count) const {
    Lane* const lanes = reinterpret_cast<Lane*>(out);
    std::size_t row = 0;
    for (; row + 8 <= count; row += 8) combine<8>(lanes, row * stride_);
    for (; row + 4 <= count; row += 4) combine<4>(lanes, row * stride_);
    for (; row < count; ++row) combine<1>(lanes, row * stride_);
  }

 private:
  using Tag = hn::CappedTag<Lane, 8 * sizeof(Word) / sizeof(Lane)>;
  using Vector = hn::Vec<Tag>;

  // Calls `step(sum, row)` for each of the rows, unrolled so that the sums stay in registers.
  template <std::size_t Rows, class Pointer, class Step>
  HWY_INLINE void for_rows(std::array<Vector, Rows>& sums, Pointer row, Step step) const {
#pragma GCC unroll 8
    for (std::size_t n = 0; n < Rows; ++n, row += stride_) step(sums[n], row);
  }

  static HWY_INLINE Vector join(Vector one, Vector other) {
    return How == Combine::all ? hn::And(one, other) : hn::Or(one, other);
  }

  // Which lanes of the vector that starts at line `first` hold a line of the board.
  [[nodiscard]] HWY_INLINE auto on_board(std::size_t first) const {
    using Signed = std::make_signed_t<Lane>;
    const hn::RebindToSigned<Tag> tag;
    const auto room = static_cast<Signed>(static_cast<Signed>(lines_) - static_cast<Signed>(first));
    return hn::RebindMask(Tag(), hn::Lt(hn::Iota(tag, 0), hn::Set(tag, room)));
  }

  // Joins to `sums` the lines from `line` on, of which `used` matter. Where they wrap round, a
  // vector is blended from two loads that lie one row apart. The discarded lanes may be outside the
  // row.
  template <std::size_t Rows>
  HWY_INLINE void add_lines(const Lane* rows, std::size_t line, std::size_t used,
                            std::array<Vector, Rows>& sums) const {
    const Tag tag;
    if (line + used <= lines_) {
      for_rows(sums, rows + line,
               [&](Vector& sum, const Lane* at) HWY_ATTR { sum = join(sum, hn::LoadU(tag, at)); });
      return;
    }
    const auto unwrapped = on_board(line);
    for_rows(sums, rows + line, [&](Vector& sum, const Lane* at) HWY_ATTR {
      sum = join(sum, hn::IfThenElse(unwrapped, hn::LoadU(tag, at), hn::LoadU(tag, at - lines_)));
    });
  }

  // Leaves stray bits above a line only where the next join, an AND, clears them.
  template <std::size_t Rows>
  HWY_INLINE void rotate(unsigned places, Vector squares, std::array<Vector, Rows>& sums) const {
#pragma GCC unroll 8
    for (Vector& sum : sums) {
      sum = hn::Or(hn::ShiftRightSame(sum, static_cast<int>(places)),
                   hn::ShiftLeftSame(sum, static_cast<int>(length_ - places)));
      if (How == Combine::any) sum = hn::And(sum, squares);
    }
  }

  // This is Horner's rule: the sums always lack a rotation by the place of the source last joined.
  template <std::size_t Rows>
  HWY_INLINE void combine_lines(Lane* out, std::size_t start, std::size_t first) const {
    const Tag tag;
    const std::size_t used = std::min(hn::Lanes(tag), lines_ - std::min(first, lines_));
    const Vector squares = hn::IfThenElseZero(
        on_board(first), hn::Set(tag, static_cast<Lane>(~Word{0} >> (word_bits - length_))));
    std::array<Vector, Rows> sums;
#pragma GCC unroll 8
    for (Vector& sum : sums) sum = How == Combine::all ? squares : hn::Zero(tag);
    unsigned place = sources_.front().place;
    for (const SlidRows& source : sources_) {
      if (source.place != place) {
        rotate(place - source.place + (place < source.place ? length_ : 0), squares, sums);
      }
      place = source.place;
      const std::size_t line = first + source.line;
      add_lines(reinterpret_cast<const Lane*>(source.table) + start,
                line < lines_ ? line : line - lines_, used, sums);
    }
    if (place != 0) rotate(place, squares, sums);
    for_rows(sums, out + start + first,
             [&](Vector& sum, Lane* at) HWY_ATTR { hn::StoreU(hn::And(sum, squares), tag, at); });
  }

  // Makes the rows from lane `start` on. A row's last vector may overrun into the next row, so
  // vectors are stored from last to first, and the next row's first vector overwrites the excess.
  template <std::size_t Rows>
  HWY_INLINE void combine(Lane* out, std::size_t start) const {
    const std::size_t lanes = hn::Lanes(Tag());
    for (std::size_t vector = divide_up(stride_, lanes); vector-- > 0;) {
      combine_lines<Rows>(out, start, vector * lanes);
    }
  }

  std::span<const SlidRows> sources_;
  // The lanes of a row.
  std::size_t stride_;
  std::size_t lines_;
  unsigned length_;
};

template <Combine How>
void combine_slid(Word* out, std::span<const SlidRows> sources, std::size_t count,
                  const TorusGrid& grid) {
  if (grid.lane_bits() == 16) {
    SlideCombiner<How, std::uint16_t>(sources, grid).run(out, count);
  } else if (grid.lane_bits() == 32) {
    SlideCombiner<How, std::uint32_t>(sources, grid).run(out, count);
  } else {
    SlideCombiner<How, std::uint64_t>(sources, grid).run(out, count);
  }
}
