// Each kernel against plain loops, on every instruction set and at every length of row.

#include "games/cops/engine/kernels/kernels.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <functional>
#include <set>

#include "base/word_buffer.hpp"
#include "games/cops/engine/table/placement_index.hpp"
#include "graph/graph.hpp"
#include "support/random.hpp"
#include "support/vector_targets.hpp"

namespace cornered::core::cops {
namespace {

using cornered::test::Random;
using Words = std::vector<Word>;

// Calls `body(kernels, row_words, random)`.
template <class Body>
void for_each_shape(Body body) {
  cornered::test::for_each_vector_target([&](const char* target) {
    for (const std::size_t words : {1U, 2U, 3U, 4U, 5U, 6U, 7U, 8U, 9U, 17U, 43U}) {
      SCOPED_TRACE(testing::Message() << target << ", rows of " << words << " words");
      Random random(words);
      body(best_kernels(), words, random);
    }
  });
}

// Most bits are set, so that an AND of several words is rarely zero.
Words random_words(Random& random, std::size_t count) {
  Words words(count);
  for (Word& word : words) word = random.word() | random.word();
  return words;
}

Adjacency random_moves(Random& random, Vertex vertices) {
  Control control;
  return build_lists(vertices, 0, control, [&](Vertex /*from*/, std::vector<Vertex>& moves) {
    for (unsigned count = random.between(1, 5); count > 0; --count) {
      moves.push_back(random.between(0, vertices - 1));
    }
  });
}

TEST(Kernels, DifferByTarget) {
  std::set<const Kernels*> tables;
  std::size_t targets = 0;
  cornered::test::for_each_vector_target([&](const char* /*name*/) {
    tables.insert(&best_kernels());
    ++targets;
  });
  EXPECT_EQ(tables.size(), targets);
}

TEST(Kernels, MoveOneOfSeveralEqualCops) {
  for_each_shape([](const Kernels& kernels, std::size_t words, Random& random) {
    constexpr Vertex vertices = 7;
    const Adjacency moves = random_moves(random, 7);
    for (std::size_t followers = 1; followers <= 3; ++followers) {
      const PlacementIndex index(vertices, std::array{followers + 1});
      const Words in = random_words(random, index.offset(0, vertices) * words);
      Words expected(index.later(0, vertices) * words, ~Word{0});
      std::vector<Vertex> others(followers);
      for (std::size_t row = 0; row < index.later(0, vertices); ++row, index.advance(others)) {
        for (const Vertex move : moves[followers]) {
          std::vector<Vertex> cops = others;
          cops.push_back(move);
          for (std::size_t i = 0; i < words; ++i) {
            expected[(row * words) + i] &= in[(index.rank(cops) * words) + i];
          }
        }
      }
      Words out(expected.size());
      std::vector<std::ptrdiff_t> offsets(vertices);
      const CopMove move{out.data(), in.data(),          moves[followers], followers,
                         words,      &index.multisets(), offsets.data()};
      kernels.and_over_move(move, 3, vertices);
      kernels.and_over_move(move, 0, 3);
      EXPECT_EQ(out, expected) << followers << " followers";
    }
  });
}

TEST(Kernels, MoveTheLastCop) {
  for_each_shape([](const Kernels& kernels, std::size_t words, Random& random) {
    const Adjacency moves = random_moves(random, 12);
    const Words in = random_words(random, 12 * words);
    Words expected(9 * words, ~Word{0});
    for (std::size_t i = 0; i < expected.size(); ++i) {
      for (const Vertex move : moves[2 + (i / words)]) {
        expected[i] &= in[(move * words) + (i % words)];
      }
    }
    Words out(expected.size());
    kernels.and_neighbours(out.data(), in.data(), moves, 2, 11, words);
    EXPECT_EQ(out, expected);
  });
}

TEST(Kernels, NoticeEveryChangedAndEmptyRow) {
  for_each_shape([](const Kernels& kernels, std::size_t words, Random& random) {
    constexpr std::size_t rows = 11;
    for (std::size_t at = 0; at < rows * words; ++at) {
      const Words before = random_words(random, rows * words);
      Words after = before;
      after[at] &= after[at] - 1;
      Words stored = before;
      std::vector<std::uint8_t> flags(rows);
      EXPECT_FALSE(kernels.store_rows(stored.data(), before.data(), rows, words, flags.data()));
      EXPECT_TRUE(kernels.store_rows(stored.data(), after.data(), rows, words, flags.data()));
      EXPECT_TRUE(stored == after && flags[at / words] == 1 &&
                  std::ranges::count(flags, 0) == rows - 1);
      stored = before;
      EXPECT_TRUE(kernels.and_into(stored.data(), after.data(), stored.size()));
      EXPECT_FALSE(kernels.and_into(stored.data(), before.data(), stored.size()));

      std::fill_n(&after[at - (at % words)], words, 0);
      EXPECT_EQ(kernels.first_empty(after.data(), rows, words), at / words);
      after[at] = Word{1} << 63;
      EXPECT_EQ(kernels.first_empty(after.data(), rows, words), rows);
    }
  });
}

std::vector<std::uint8_t> rows_that_differ(const Words& one, const Words& other,
                                           const std::vector<std::size_t>& rows) {
  const std::size_t words = one.size() / rows.size();
  std::vector<std::uint8_t> flags(batch_rows);
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const Word* const row = &one[rows[index] * words];
    flags[index] = std::equal(row, row + words, &other[rows[index] * words]) ? 0 : 1;
  }
  return flags;
}

TEST(Kernels, TakeRowsThroughARelation) {
  for_each_shape([](const Kernels& kernels, std::size_t words, Random& random) {
    const auto bits = static_cast<Vertex>((words * word_bits) - random.between(0, 63));
    const Vertex rows = words <= 3 ? batch_rows : random.between(1, 20);
    const Adjacency relation = random_moves(random, bits);
    const Permutation order = random.permutation(rows);
    const std::vector<std::size_t> out_rows(order.begin(), order.end());
    Words in = random_words(random, rows * words);
    for (Word& word : in) word = ~word;
    Words out = random_words(random, in.size());

    Words expected(out.size());
    for (std::size_t row = 0; row < rows; ++row) {
      for (Vertex bit = 0; bit < bits; ++bit) {
        const auto is_set = [&](Vertex source) { return test_bit(&in[row * words], source); };
        if (test_bit(&out[out_rows[row] * words], bit) &&
            std::ranges::any_of(relation[bit], is_set)) {
          set_bit(&expected[out_rows[row] * words], bit);
        }
      }
    }
    // Every third row already equals its result, so its `shrank` flag must stay clear.
    for (std::size_t row = 1; row < rows; row += 3) {
      std::copy_n(&expected[out_rows[row] * words], words, &out[out_rows[row] * words]);
    }
    const std::vector<std::uint8_t> differ = rows_that_differ(out, expected, out_rows);

    WordBuffer planes(plane_words(words));
    std::vector<std::uint8_t> shrank(batch_rows);
    const RowImages images{.out = out.data(),
                           .in = in.data(),
                           .out_rows = out_rows,
                           .relation = &relation,
                           .row_words = words,
                           .planes = planes.data(),
                           .shrank = shrank.data()};
    EXPECT_TRUE(kernels.and_image(images));
    EXPECT_EQ(out, expected);
    EXPECT_EQ(shrank, differ);
    EXPECT_FALSE(kernels.and_image(images));
  });
}

void check_slides(const Board& board, const TorusGrid& grid) {
  // The kernel takes 8, 4 and 1 of them at a time.
  constexpr std::size_t rows = 13;
  Random random(board.rows);
  const Vertex squares = board.rows * board.columns;
  const std::size_t words = grid.words();
  std::deque<WordBuffer> tables;
  std::vector<SlidRows> sources;
  Words all(rows * words, ~Word{0});
  Words any(rows * words);
  for (const Vertex slide : {squares - 1, 0U, random.between(0, squares - 1), squares / 2}) {
    WordBuffer& table = tables.emplace_back(rows * words, slide_margin(words));
    Words slid(rows * words);
    for (std::size_t start = 0; start < slid.size(); start += words) {
      for (Vertex square = 0; square < squares; ++square) {
        if (random.chance(0.5)) continue;
        set_bit(table.data() + start, grid.bit_of(square));
        set_bit(&slid[start], grid.bit_of(grid.seen_from(slide, square)));
      }
    }
    std::ranges::transform(all, slid, all.begin(), std::bit_and());
    std::ranges::transform(any, slid, any.begin(), std::bit_or());
    sources.push_back(slide_of(grid, slide, table.data()));

    WordBuffer out(rows * words, slide_margin(words));
    best_kernels().and_slid(out.data(), sources, rows, grid);
    EXPECT_EQ(Words(out.data(), out.data() + (rows * words)), all);
    best_kernels().or_slid(out.data(), sources, rows, grid);
    EXPECT_EQ(Words(out.data(), out.data() + (rows * words)), any);
  }
}

TEST(Kernels, SumBytes) {
  for_each_shape([](const Kernels& kernels, std::size_t words, Random& random) {
    const Words in = random_words(random, words + 1);
    std::uint64_t sum = 0;
    for (Vertex bit = 0; bit < words * word_bits; ++bit) {
      sum += test_bit(in.data(), bit) ? 1U << (bit % 8) : 0;
    }
    EXPECT_EQ(kernels.sum_bytes(in.data(), words), sum);
  });
}

TEST(Kernels, GatherAndScatterRows) {
  for_each_shape([](const Kernels& kernels, std::size_t words, Random& random) {
    constexpr std::size_t count = 29;
    const Permutation order = random.permutation(40);
    const std::vector<std::size_t> rows(order.begin(), order.end());
    const Words table = random_words(random, rows.size() * words);
    Words expected_run(table.size());
    Words expected_table(table.size());
    for (std::size_t n = 0; n < count; ++n) {
      std::copy_n(&table[rows[n] * words], words, &expected_run[n * words]);
      std::copy_n(&table[rows[n] * words], words, &expected_table[rows[n] * words]);
    }
    Words run(table.size());
    kernels.gather_rows(run.data(), table.data(), rows, count, words);
    EXPECT_EQ(run, expected_run);
    Words copy(table.size());
    kernels.scatter_rows(copy.data(), run.data(), std::span(rows).first(count), words);
    EXPECT_EQ(copy, expected_table);
  });
}

// The bits of `kind` flip the rows, flip the columns and swap the two.
void check_mirror(const Board& board, const TorusGrid& grid, unsigned kind) {
  Permutation map(std::size_t{board.rows} * board.columns);
  for (Vertex square = 0; square < map.size(); ++square) {
    Vertex row = square / board.columns;
    Vertex column = square % board.columns;
    if ((kind & 1U) != 0) row = (board.rows - row) % board.rows;
    if ((kind & 2U) != 0) column = (board.columns - column) % board.columns;
    if ((kind & 4U) != 0) std::swap(row, column);
    map[square] = (row * board.columns) + column;
  }
  Random random(kind);
  const std::size_t words = grid.words();
  WordBuffer in(2 * words, slide_margin(words));
  Words expected(2 * words);
  for (std::size_t row = 0; row < 2; ++row) {
    for (Vertex square = 0; square < map.size(); ++square) {
      if (random.chance(0.5)) continue;
      set_bit(in.data() + (row * words), grid.bit_of(map[square]));
      set_bit(&expected[(1 - row) * words], grid.bit_of(square));
    }
  }
  WordBuffer out(2 * words, slide_margin(words));
  const std::array<std::size_t, 2> rows{1, 0};
  best_kernels().reflect_rows(out.data(), in.data(), rows, grid.mirror_of(map), grid);
  EXPECT_EQ(Words(out.data(), out.data() + (2 * words)), expected) << "mirror " << kind;
}

TEST(Kernels, ReflectATorus) {
  cornered::test::for_each_vector_target([](const char* target) {
    for (const Board& board : {Board{1, 1}, Board{2, 2}, Board{3, 5}, Board{7, 7}, Board{16, 16},
                               Board{17, 17}, Board{32, 32}, Board{33, 35}, Board{47, 47},
                               Board{64, 64}, Board{7, 300}, Board{70, 64}}) {
      SCOPED_TRACE(testing::Message() << target << ", " << board.rows << "x" << board.columns);
      const auto grid = TorusGrid::fit(board);
      ASSERT_TRUE(grid);
      for (unsigned kind = 0; kind < (board.rows == board.columns ? 8U : 4U); ++kind) {
        check_mirror(board, *grid, kind);
      }
    }
  });
}

TEST(Kernels, SlideATorus) {
  cornered::test::for_each_vector_target([](const char* target) {
    for (const Board& board :
         {Board{1, 1}, Board{3, 5}, Board{16, 16}, Board{17, 17}, Board{32, 32}, Board{33, 35},
          Board{64, 64}, Board{7, 300}, Board{70, 64}}) {
      SCOPED_TRACE(testing::Message() << target << ", " << board.rows << "x" << board.columns);
      const auto grid = TorusGrid::fit(board);
      ASSERT_TRUE(grid);
      check_slides(board, *grid);
    }
  });
  EXPECT_FALSE(TorusGrid::fit({65, 65}));
}

}  // namespace
}  // namespace cornered::core::cops
