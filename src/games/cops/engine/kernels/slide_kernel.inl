// Part of kernels.cpp: rows of a torus, slid and combined.

static_assert(std::endian::native == std::endian::little, "lanes must lie in words lowest first");

enum class Combine : std::uint8_t { all, any };

template <Combine How, class Lane>
class SlideCombiner {
 public:
  SlideCombiner(std::span<const SlidRows> sources, const TorusGrid& grid)
      : sources_(sources),
        words_(grid.words()),
        lines_(grid.lines()),
        length_(grid.line_length()) {}

  // Four rows share the cost of setting up each slide.
  void run(Word* out, std::size_t count) const {
    std::size_t row = 0;
    for (; row + 4 <= count; row += 4) combine<4>(out, row * words_);
    for (; row < count; ++row) combine<1>(out, row * words_);
  }

 private:
  using Tag = hn::CappedTag<Lane, 8 * sizeof(Word) / sizeof(Lane)>;
  using Vector = hn::Vec<Tag>;

  // Calls `step(n)` for each of the rows, unrolled so that their vectors stay in registers.
  template <std::size_t Rows, class Step>
  static HWY_INLINE void for_rows(Step step) {
#pragma GCC unroll 4
    for (std::size_t n = 0; n < Rows; ++n) step(n);
  }

  static HWY_INLINE Vector join(Vector one, Vector other) {
    return How == Combine::all ? hn::And(one, other) : hn::Or(one, other);
  }

  // Which lanes of the vector that starts at line `first` hold a line below `end`.
  [[nodiscard]] static HWY_INLINE auto lines_below(std::size_t first, std::size_t end) {
    using Signed = std::make_signed_t<Lane>;
    const hn::RebindToSigned<Tag> tag;
    const auto room =
        static_cast<Signed>(static_cast<std::ptrdiff_t>(end) - static_cast<std::ptrdiff_t>(first));
    return hn::RebindMask(Tag(), hn::Lt(hn::Iota(tag, 0), hn::Set(tag, room)));
  }

  // Joins to `sums` the lines that a source slides to those from `first` on. Where they wrap round,
  // a vector is blended from two loads that lie one row apart. The discarded lanes may be outside
  // the row.
  template <std::size_t Rows>
  HWY_INLINE void add_lines(const SlidRows& source, std::size_t start, std::size_t first,
                            std::array<Vector, Rows>& sums) const {
    const Tag tag;
    std::size_t line = first + source.line;
    if (line >= lines_) line -= lines_;
    const auto at = [&](std::size_t n) {
      return reinterpret_cast<const Lane*>(source.table + start + (n * words_)) + line;
    };
    if (line + std::min(hn::Lanes(tag), lines_ - std::min(first, lines_)) <= lines_) {
      for_rows<Rows>([&](std::size_t n)
                         HWY_ATTR { sums[n] = join(sums[n], hn::LoadU(tag, at(n))); });
      return;
    }
    const auto unwrapped = lines_below(line, lines_);
    for_rows<Rows>([&](std::size_t n) HWY_ATTR {
      sums[n] = join(sums[n], hn::IfThenElse(unwrapped, hn::LoadU(tag, at(n)),
                                             hn::LoadU(tag, at(n) - lines_)));
    });
  }

  // Sources with the same place are joined first, and then share one rotation.
  template <std::size_t Rows>
  HWY_INLINE void combine_lines(Word* out, std::size_t start, std::size_t first) const {
    const Tag tag;
    const auto whole_line = hn::Set(tag, static_cast<Lane>(~Word{0} >> (word_bits - length_)));
    const auto none = How == Combine::all ? whole_line : hn::Zero(tag);
    std::array<Vector, Rows> sums;
    for_rows<Rows>([&](std::size_t n) HWY_ATTR { sums[n] = none; });
    for (auto source = sources_.begin(); source != sources_.end();) {
      const unsigned place = source->place;
      if (place == 0) {
        add_lines(*source++, start, first, sums);
        continue;
      }
      std::array<Vector, Rows> lines;
      for_rows<Rows>([&](std::size_t n) HWY_ATTR { lines[n] = none; });
      while (source != sources_.end() && source->place == place) {
        add_lines(*source++, start, first, lines);
      }
      for_rows<Rows>([&](std::size_t n) HWY_ATTR {
        sums[n] =
            join(sums[n], hn::Or(hn::ShiftRightSame(lines[n], static_cast<int>(place)),
                                 hn::ShiftLeftSame(lines[n], static_cast<int>(length_ - place))));
      });
    }
    const auto squares = hn::IfThenElseZero(lines_below(first, lines_), whole_line);
    for_rows<Rows>([&](std::size_t n) HWY_ATTR {
      hn::StoreU(hn::And(sums[n], squares), tag,
                 reinterpret_cast<Lane*>(out + start + (n * words_)) + first);
    });
  }

  // Makes the rows from word `start` on. A row's last vector may overrun into the next row, so
  // vectors are stored from last to first, and the next row's first vector overwrites the excess.
  template <std::size_t Rows>
  HWY_INLINE void combine(Word* out, std::size_t start) const {
    const std::size_t lanes = hn::Lanes(Tag());
    for (std::size_t vector = divide_up(words_ * sizeof(Word), lanes * sizeof(Lane));
         vector-- > 0;) {
      combine_lines<Rows>(out, start, vector * lanes);
    }
  }

  std::span<const SlidRows> sources_;
  std::size_t words_;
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
