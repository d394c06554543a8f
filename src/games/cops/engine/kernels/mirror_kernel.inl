// Part of kernels.cpp: rows of a torus, reflected.

template <class Lane>
class Reflector {
 public:
  Reflector(TorusGrid::Mirror mirror, const TorusGrid& grid)
      : mirror_(mirror), words_(grid.words()), lines_(grid.lines()), length_(grid.line_length()) {}

  // The rows go through each stage in groups, so that no load waits for the store before it.
  void run(Word* out, const Word* in, std::span<const std::size_t> rows) const {
    const std::size_t count = rows.size();
    const std::size_t lanes = hn::Lanes(Tag());
    const std::size_t ahead = rows_ahead(words_);
    const std::size_t length = words_ * sizeof(Word) / sizeof(Lane);
    if (!mirror_.swaps_axes && length >= lanes) {
      for (std::size_t n = 0; n < count; ++n) {
        prefetch_ahead(in, rows, n, ahead, words_);
        flip_row(reinterpret_cast<Lane*>(out + (n * words_)), in + (rows[n] * words_), length);
      }
      return;
    }
    constexpr std::size_t group = 2048 / (bits * sizeof(Lane));
    alignas(64) std::array<std::array<Lane, (group + 2) * bits>, 2> room;
    for (std::size_t first = 0; first < count; first += group) {
      const std::size_t size = std::min(group, count - first);
      Lane* before = room[0].data() + bits;
      Lane* after = room[1].data() + bits;
      for (std::size_t n = 0; n < size; ++n) {
        prefetch_ahead(in, rows, first + n, ahead, words_);
        flip_row(before + (n * bits), in + (rows[first + n] * words_), bits);
      }
      if (mirror_.swaps_axes) transpose<bits / 2>(before, after, size * bits);
      with_row_copier(words_, [&](auto copy) HWY_ATTR {
        for (std::size_t n = 0; n < size; ++n) {
          copy(out + ((first + n) * words_), reinterpret_cast<const Word*>(before + (n * bits)));
        }
      });
    }
  }

 private:
  static constexpr std::size_t bits = 8 * sizeof(Lane);
  using Tag = hn::CappedTag<Lane, std::min(bits, 64 / sizeof(Lane))>;
  using Vector = hn::Vec<Tag>;

  // The lower half of each group of 2 * Half bits.
  template <std::size_t Half>
  static HWY_INLINE Vector lower_halves() {
    return hn::Set(Tag(), static_cast<Lane>(~Word{0} / ((Word{1} << Half) + 1)));
  }

  // The lanes past the last line hold anything.
  HWY_INLINE Vector load_lines(const Lane* row, std::size_t first) const {
    const Tag tag;
    if (!mirror_.flips_lines) return hn::LoadU(tag, row + first);
    const Vector backwards =
        hn::Reverse(tag, hn::LoadU(tag, row + lines_ + 1 - first - hn::Lanes(tag)));
    return first > 0 ? backwards
                     : hn::IfThenElse(hn::FirstN(tag, 1), hn::LoadU(tag, row), backwards);
  }

  // Each stage swaps blocks of Half bits between lines that are Half apart. The result is `before`.
  template <std::size_t Half>
  static HWY_INLINE void transpose(Lane*& before, Lane*& after, std::size_t lines) {
    const Tag tag;
    const Vector lower = lower_halves<Half>();
    for (std::size_t at = 0; at < lines; at += hn::Lanes(tag)) {
      const auto is_later = hn::TestBit(
          hn::Add(hn::Iota(tag, 0), hn::Set(tag, static_cast<Lane>(at))), hn::Set(tag, Half));
      const Vector taken =
          hn::IfThenElse(is_later, hn::ShiftRight<Half>(hn::LoadU(tag, before + at - Half)),
                         hn::ShiftLeft<Half>(hn::LoadU(tag, before + at + Half)));
      const Vector kept = hn::IfThenElse(is_later, hn::Not(lower), lower);
      hn::Store(hn::Or(hn::And(kept, hn::Load(tag, before + at)), hn::AndNot(kept, taken)), tag,
                after + at);
    }
    std::swap(before, after);
    if constexpr (Half > 1) transpose<Half / 2>(before, after, lines);
  }

  template <std::size_t Half>
  static HWY_INLINE Vector reverse_bits(Vector lines) {
    const Vector lower = lower_halves<Half>();
    lines = hn::Or(hn::And(lower, hn::ShiftRight<Half>(lines)),
                   hn::AndNot(lower, hn::ShiftLeft<Half>(lines)));
    if constexpr (Half > 1) lines = reverse_bits<Half / 2>(lines);
    return lines;
  }

  // The lines from `first` on after both flips, with nothing that is no square.
  HWY_INLINE Vector flipped(const Lane* row, std::size_t first) const {
    const Tag tag;
    Vector lines = load_lines(row, first);
    if (mirror_.flips_places) {
      const Vector reversed =
          hn::ShiftRightSame(reverse_bits<bits / 2>(lines), static_cast<int>(bits - length_));
      lines = hn::Or(hn::ShiftLeft<1>(reversed),
                     hn::ShiftRightSame(reversed, static_cast<int>(length_ - 1)));
    }
    const Vector whole_line = hn::Set(tag, static_cast<Lane>(~Word{0} >> (word_bits - length_)));
    return hn::IfThenElseZero(hn::FirstN(tag, lines_ - std::min(lines_, first)),
                              hn::And(lines, whole_line));
  }

  // Writes `length` lines, which fill at least one vector. The last vector may overlap the others.
  HWY_INLINE void flip_row(Lane* out, const Word* in, std::size_t length) const {
    const std::size_t lanes = hn::Lanes(Tag());
    for (std::size_t line = 0; line < length; line += lanes) {
      const std::size_t first = std::min(line, length - lanes);
      hn::StoreU(
          first < lines_ ? flipped(reinterpret_cast<const Lane*>(in), first) : hn::Zero(Tag()),
          Tag(), out + first);
    }
  }

  TorusGrid::Mirror mirror_;
  std::size_t words_;
  std::size_t lines_;
  unsigned length_;
};

void reflect_rows(Word* out, const Word* in, std::span<const std::size_t> rows,
                  TorusGrid::Mirror mirror, const TorusGrid& grid) {
  if (grid.lane_bits() == 16) {
    Reflector<std::uint16_t>(mirror, grid).run(out, in, rows);
  } else if (grid.lane_bits() == 32) {
    Reflector<std::uint32_t>(mirror, grid).run(out, in, rows);
  } else {
    Reflector<std::uint64_t>(mirror, grid).run(out, in, rows);
  }
}
