// Part of kernels.cpp: rows of a torus, reflected.

template <class Lane>
class Reflector {
 public:
  Reflector(TorusGrid::Mirror mirror, const TorusGrid& grid)
      : mirror_(mirror), words_(grid.words()), lines_(grid.lines()), length_(grid.line_length()) {}

  // The rows go through each stage in groups, so that no load waits for the store before it.
  HWY_INLINE void run(Word* out, const Word* in, std::span<const std::size_t> rows) const {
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

  // Swaps blocks of Half bits between lines that are Half apart, and lie in different vectors.
  template <std::size_t Half>
  static HWY_INLINE void swap_far_blocks(Lane* rows, std::size_t lines) {
    const Tag tag;
    const Vector lower = lower_halves<Half>();
    for (Lane* pair = rows; pair < rows + lines; pair += 2 * Half) {
      for (std::size_t at = 0; at < Half; at += hn::Lanes(tag)) {
        const Vector earlier = hn::Load(tag, pair + at);
        const Vector later = hn::Load(tag, pair + at + Half);
        const Vector change = hn::And(lower, hn::Xor(hn::ShiftRight<Half>(earlier), later));
        hn::Store(hn::Xor(earlier, hn::ShiftLeft<Half>(change)), tag, pair + at);
        hn::Store(hn::Xor(later, change), tag, pair + at + Half);
      }
    }
  }

  // The same for lines of one vector, whose partners come from loads that are Half lanes off.
  template <std::size_t Half>
  static HWY_INLINE void swap_near_blocks(Lane* out, const Lane* in, std::size_t lines) {
    const Tag tag;
    const Vector lower = lower_halves<Half>();
    const auto is_later = hn::TestBit(hn::Iota(tag, 0), hn::Set(tag, Half));
    const Vector from_earlier = hn::IfThenElseZero(is_later, lower);
    const Vector from_later = hn::IfThenZeroElse(is_later, hn::Not(lower));
    const Vector kept = hn::Not(hn::Or(from_earlier, from_later));
    for (std::size_t at = 0; at < lines; at += hn::Lanes(tag)) {
      const Vector taken =
          hn::Or(hn::And(from_earlier, hn::ShiftRight<Half>(hn::LoadU(tag, in + at - Half))),
                 hn::And(from_later, hn::ShiftLeft<Half>(hn::LoadU(tag, in + at + Half))));
      hn::Store(hn::Or(taken, hn::And(kept, hn::Load(tag, in + at))), tag, out + at);
    }
  }

  // The result is in `before`.
  template <std::size_t Half>
  static HWY_INLINE void transpose(Lane*& before, Lane*& after, std::size_t lines) {
    if (Half >= hn::Lanes(Tag())) {
      swap_far_blocks<Half>(before, lines);
    } else {
      swap_near_blocks<Half>(after, before, lines);
      std::swap(before, after);
    }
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
