// Part of kernels.cpp: the AND of whole rows.

// Calls `body` with a short row's length as a constant, so that its loops unroll, or else with 0.
template <std::size_t Words = 8, class Body>
HWY_INLINE auto with_known_length(std::size_t words, Body body) {
  if constexpr (Words > 0) {
    if (words != Words) return with_known_length<Words - 1>(words, body);
  }
  return body(std::integral_constant<std::size_t, Words>());
}

// How far ahead of their use words are fetched.
constexpr std::size_t prefetch_words = 1024;

// The widest vector that fits in a row of `Known` words. 0 stands for a row of more than 8 words.
template <std::size_t Known>
using RowTag = hn::CappedTag<Word, Known == 0 ? 8 : std::bit_floor(Known)>;

// out = first AND source(0) AND ... AND source(count - 1), over at least one vector of words. The
// last vector may overlap the one before, which is harmless because AND is idempotent.
template <class Tag, class Source>
HWY_INLINE void and_words(Tag tag, Word* out, std::size_t words, const Word* first,
                          std::size_t count, Source source) {
  const std::size_t lanes = hn::Lanes(tag);
  if (words == lanes) {
    auto all = hn::LoadU(tag, first);
    for (std::size_t j = 0; j < count; ++j) all = hn::And(all, hn::LoadU(tag, source(j)));
    hn::StoreU(all, tag, out);
    return;
  }
  std::size_t at = 0;
  for (; at + (4 * lanes) <= words; at += 4 * lanes) {
    auto a = hn::LoadU(tag, first + at);
    auto b = hn::LoadU(tag, first + at + lanes);
    auto c = hn::LoadU(tag, first + at + (2 * lanes));
    auto d = hn::LoadU(tag, first + at + (3 * lanes));
    for (std::size_t j = 0; j < count; ++j) {
      const Word* const in = source(j) + at;
      a = hn::And(a, hn::LoadU(tag, in));
      b = hn::And(b, hn::LoadU(tag, in + lanes));
      c = hn::And(c, hn::LoadU(tag, in + (2 * lanes)));
      d = hn::And(d, hn::LoadU(tag, in + (3 * lanes)));
    }
    hn::StoreU(a, tag, out + at);
    hn::StoreU(b, tag, out + at + lanes);
    hn::StoreU(c, tag, out + at + (2 * lanes));
    hn::StoreU(d, tag, out + at + (3 * lanes));
  }
  for (; at < words; at += 2 * lanes) {
    const std::size_t low = std::min(at, words - lanes);
    const std::size_t high = std::min(at + lanes, words - lanes);
    auto a = hn::LoadU(tag, first + low);
    auto b = hn::LoadU(tag, first + high);
    for (std::size_t j = 0; j < count; ++j) {
      const Word* const in = source(j);
      a = hn::And(a, hn::LoadU(tag, in + low));
      b = hn::And(b, hn::LoadU(tag, in + high));
    }
    hn::StoreU(a, tag, out + low);
    hn::StoreU(b, tag, out + high);
  }
}

void and_streams(Word* out, const Word* in, std::span<const std::ptrdiff_t> offsets,
                 std::size_t words) {
  const auto run = [&](auto tag) HWY_ATTR {
    and_words(tag, out, words, in + offsets[0], offsets.size() - 1,
              [&](std::size_t j) { return in + offsets[j + 1]; });
  };
  if (words >= 8) return run(RowTag<8>());
  if (words >= 4) return run(RowTag<4>());
  if (words >= 2) return run(RowTag<2>());
  run(RowTag<1>());
}

// A part of a CopMove in which the largest elements of U are fixed.
struct MovePart {
  std::size_t free;  // How many elements of U are not fixed.
  // Moves from this index on lie above all free elements, so their offsets are final.
  std::size_t placed;
  std::size_t in;  // The word at which the input entries with these fixed elements start.
  std::size_t out;
};

// In colexicographic order, the entries U + m with m above all of U's free elements are
// consecutive. Such a move is one stream, at a fixed offset from the output. Only the other moves
// are gathered.
template <std::size_t Known>
void and_over_part(const CopMove& move, MovePart part, std::size_t from, std::size_t to) {
  const std::size_t words = Known == 0 ? move.entry_words : Known;
  const auto start = [&](std::size_t top, std::size_t size) {
    return move.multisets->count(top, size) * words;
  };
  const Vertex* const moves = move.moves.data();
  const std::span offsets(move.offsets, move.moves.size());
  for (std::size_t j = 0; j < part.placed; ++j) {
    offsets[j] = static_cast<std::ptrdiff_t>(part.in + start(moves[j], part.free + 1)) -
                 static_cast<std::ptrdiff_t>(part.out);
  }

  std::size_t below = 0;
  for (std::size_t top = from, end = 0; top < to; top = end) {
    // `top` is the largest free element. The same moves lie below each value in [top, end).
    while (below < part.placed && moves[below] < top) ++below;
    end = below < part.placed ? std::min<std::size_t>(to, moves[below] + 1) : to;
    if (below > 0 && part.free > 1) {
      for (; top < end; ++top) {
        const MovePart inner{.free = part.free - 1,
                             .placed = below,
                             .in = part.in + start(top, part.free + 1),
                             .out = part.out + start(top, part.free)};
        and_over_part<Known>(move, inner, 0, top + 1);
      }
      continue;
    }
    const bool streamed = below < offsets.size();
    const std::size_t first = part.out + start(top, part.free);
    if (streamed) {
      and_streams(move.out + first, move.in + first, offsets.subspan(below),
                  part.out + start(end, part.free) - first);
    }
    if (below == 0) continue;
    Word* entry = move.out + first;
    const Word* entries = move.in + part.in + start(top, 2);
    for (; top < end; ++top, entry += words, entries += top * words) {
      and_words(RowTag<Known>(), entry, words, streamed ? entry : entries + (moves[0] * words),
                below, [&](std::size_t j) { return entries + (moves[j] * words); });
    }
  }
}

void and_over_move(const CopMove& move, Vertex from, Vertex to) {
  const MovePart whole{.free = move.followers, .placed = move.moves.size(), .in = 0, .out = 0};
  with_known_length(move.entry_words,
                    [&](auto known) HWY_ATTR { and_over_part<known()>(move, whole, from, to); });
}

void and_neighbours(Word* out, const Word* in, const Adjacency& moves, Vertex from, Vertex to,
                    std::size_t row_words) {
  with_known_length(row_words, [=, &moves](auto known) HWY_ATTR {
    const std::size_t words = known() == 0 ? row_words : known();
    Word* row = out;
    for (Vertex vertex = from; vertex < to; ++vertex, row += words) {
      const auto targets = moves[vertex];
      // Long rows may come straight from memory, where the last target tends to lead the others.
      if (known() == 0 && words <= prefetch_words) {
        prefetch(in + (targets.back() * words), prefetch_words, words);
      }
      and_words(RowTag<known()>(), row, words, in + (targets[0] * words), targets.size() - 1,
                [&](std::size_t j) { return in + (targets[j + 1] * words); });
    }
  });
}

bool store_rows(Word* out, const Word* in, std::size_t count, std::size_t row_words,
                std::uint8_t* changed) {
  const std::size_t bytes = count * row_words * sizeof(Word);
  if (std::memcmp(out, in, bytes) == 0) return false;
  with_known_length(row_words, [=](auto known) HWY_ATTR {
    const std::size_t words = known() == 0 ? row_words : known();
    for (std::size_t row = 0; row < count; ++row) {
      Word difference = 0;
      for (std::size_t i = 0; i < words; ++i) {
        difference |= out[(row * words) + i] ^ in[(row * words) + i];
      }
      changed[row] = difference != 0 ? 1 : 0;
    }
  });
  std::memcpy(out, in, bytes);
  return true;
}

std::size_t first_empty(const Word* rows, std::size_t count, std::size_t row_words) {
  return with_known_length(row_words, [=](auto known) HWY_ATTR {
    const std::size_t words = known() == 0 ? row_words : known();
    for (std::size_t row = 0; row < count; ++row) {
      Word any = 0;
      for (std::size_t i = 0; i < words && (known() != 0 || any == 0); ++i) {
        any |= rows[(row * words) + i];
      }
      if (any == 0) return row;
    }
    return count;
  });
}

// Calls `step(tag, at)` for vectors, and then single words, that cover `words` words once each.
template <class Step>
HWY_INLINE void for_each_vector(std::size_t words, Step step) {
  const hn::ScalableTag<Word> tag;
  std::size_t at = 0;
  for (; at + hn::Lanes(tag) <= words; at += hn::Lanes(tag)) step(tag, at);
  for (; at < words; ++at) step(RowTag<1>(), at);
}

bool and_into(Word* out, const Word* in, std::size_t words) {
  bool unchanged = true;
  for_each_vector(words, [&](auto tag, std::size_t at) HWY_ATTR {
    const auto before = hn::LoadU(tag, out + at);
    const auto after = hn::And(before, hn::LoadU(tag, in + at));
    unchanged &= hn::AllTrue(tag, hn::Eq(before, after));
    hn::StoreU(after, tag, out + at);
  });
  return !unchanged;
}

void and_sparing(Word* HWY_RESTRICT out, const Word* HWY_RESTRICT in,
                 const Word* HWY_RESTRICT spared, std::size_t stride, std::size_t count,
                 std::size_t row_words) {
  if (stride == row_words) {
    for (std::size_t i = 0; i < count * row_words; ++i) out[i] &= in[i] | spared[i];
    return;
  }
  with_known_length(row_words, [=](auto known) HWY_ATTR {
    const std::size_t words = known() == 0 ? row_words : known();
    for (std::size_t row = 0; row < count; ++row) {
      for (std::size_t i = 0; i < words; ++i) {
        out[(row * words) + i] &= in[(row * words) + i] | spared[i];
      }
    }
  });
}

void xor_into(Word* out, const Word* in, std::size_t words) {
  for_each_vector(words, [&](auto tag, std::size_t at) HWY_ATTR {
    hn::StoreU(hn::Xor(hn::LoadU(tag, out + at), hn::LoadU(tag, in + at)), tag, out + at);
  });
}

std::uint64_t sum_bytes(const Word* in, std::size_t words) {
  const hn::ScalableTag<std::uint8_t> bytes;
  const hn::ScalableTag<Word> tag;
  const auto* byte = reinterpret_cast<const std::uint8_t*>(in);
  const auto* const end = reinterpret_cast<const std::uint8_t*>(in + words);
  auto sums = hn::Zero(tag);
  for (; std::cmp_greater_equal(end - byte, hn::Lanes(bytes)); byte += hn::Lanes(bytes)) {
    sums = hn::Add(sums, hn::SumsOf8(hn::LoadU(bytes, byte)));
  }
  return std::accumulate(byte, end, hn::GetLane(hn::SumOfLanes(tag, sums)));
}

// Starts to fetch the row that comes `ahead` after row `n` of the list.
HWY_INLINE void prefetch_ahead(const Word* table, std::span<const std::size_t> rows, std::size_t n,
                               std::size_t ahead, std::size_t words) {
  if (n + ahead < rows.size()) prefetch(table, rows[n + ahead] * words, words);
}

std::size_t rows_ahead(std::size_t row_words) { return divide_up(prefetch_words, row_words); }

// Calls `body(copy)`, where `copy(out, in)` copies a row. Its last vector may overlap the others.
template <class Body>
HWY_INLINE void with_row_copier(std::size_t words, Body body) {
  with_known_length(words, [=](auto known) HWY_ATTR {
    body([=](Word* out, const Word* in) HWY_ATTR {
      const RowTag<known()> tag;
      const std::size_t last = (known() == 0 ? words : known()) - hn::Lanes(tag);
      for (std::size_t at = 0; at < last; at += hn::Lanes(tag)) {
        hn::StoreU(hn::LoadU(tag, in + at), tag, out + at);
      }
      hn::StoreU(hn::LoadU(tag, in + last), tag, out + last);
    });
  });
}

void gather_rows(Word* run, const Word* table, std::span<const std::size_t> rows, std::size_t count,
                 std::size_t row_words) {
  const std::size_t ahead = rows_ahead(row_words);
  with_row_copier(row_words, [=](auto copy) HWY_ATTR {
    for (std::size_t n = 0; n < count; ++n) {
      prefetch_ahead(table, rows, n, ahead, row_words);
      copy(run + (n * row_words), table + (rows[n] * row_words));
    }
  });
}

void scatter_rows(Word* table, const Word* run, std::span<const std::size_t> rows,
                  std::size_t row_words) {
  with_row_copier(row_words, [=](auto copy) HWY_ATTR {
    for (std::size_t n = 0; n < rows.size(); ++n) {
      copy(table + (rows[n] * row_words), run + (n * row_words));
    }
  });
}
