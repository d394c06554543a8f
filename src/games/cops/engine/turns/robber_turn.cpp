#include "games/cops/engine/turns/robber_turn.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

namespace cornered::core::cops {

// The turn of a fast or attacking robber, computed on contiguous copies of a batch of rows.
class RobberTurn::Batch {
 public:
  enum Part : std::uint8_t { goals, free, reached, nearer, result };

  Batch(const RobberTurn& turn, std::size_t rows, Scratch& scratch)
      : turn_(turn), rows_(rows), size_(rows * turn.words_), scratch_(scratch) {
    std::iota(numbers_.begin(), numbers_.end(), 0);
  }

  [[nodiscard]] Word* operator[](Part part) const { return scratch_.spare.data() + (part * size_); }

  void gather(Part part, const Word* table, std::span<const std::size_t> rows) const {
    Word* out = (*this)[part];
    for (const std::size_t row : rows) {
      out = std::copy_n(table + (row * turn_.words_), turn_.words_, out);
    }
  }

  // Adds to `part` the free vertices that reach it, through free vertices, in at most
  // `reply_length` - 1 moves.
  void widen(Part part) const {
    Word* const set = (*this)[part];
    Word* const more = (*this)[nearer];
    Word grown = 1;
    for (unsigned moves = 1; moves < turn_.game_.mechanics.reply_length && grown != 0; ++moves) {
      std::copy_n((*this)[free], size_, more);
      keep_next_to(more, set);
      grown = 0;
      for (std::size_t i = 0; i < size_; ++i) {
        grown |= more[i] & ~set[i];
        set[i] |= more[i];
      }
    }
  }

  // Sets `result` to the vertices from which the robber can reach a goal other than the starting
  // vertex, as a fast robber who must move requires. Two distinct vertices differ in some bit of
  // their numbers. So for each bit and each of its values, it is enough to search backwards from
  // the goals with that value and keep the starts with the other value.
  void reach_other_goals() const {
    std::fill_n((*this)[result], size_, 0);
    const Vertex vertices = turn_.game_.vertex_count();
    std::vector<Word> half(turn_.words_);
    for (unsigned side = 0; std::cmp_less(side, 2 * std::bit_width(vertices)); ++side) {
      std::ranges::fill(half, 0);
      for (Vertex vertex = 0; vertex < vertices; ++vertex) {
        if (((vertex >> (side / 2)) & 1U) == side % 2) set_bit(half.data(), vertex);
      }
      for (std::size_t i = 0; i < size_; ++i) {
        (*this)[reached][i] = (*this)[goals][i] & half[i % half.size()];
      }
      widen(reached);
      for (std::size_t i = 0; i < size_; ++i) (*this)[nearer][i] = ~half[i % half.size()];
      keep_next_to((*this)[nearer], (*this)[reached]);
      for (std::size_t i = 0; i < size_; ++i) (*this)[result][i] |= (*this)[nearer][i];
    }
  }

 private:
  void keep_next_to(Word* out, const Word* in) const {
    const Adjacency& moves = turn_.game_.robber_moves();
    turn_.take_images(moves,
                      {.out = out,
                       .in = in,
                       .out_rows = std::span(numbers_).first(rows_),
                       .row_words = turn_.words_,
                       .planes = scratch_.planes.data()},
                      scratch_);
  }

  const RobberTurn& turn_;
  std::size_t rows_;
  std::size_t size_;
  Scratch& scratch_;
  std::array<std::size_t, batch_rows> numbers_{};
};

RobberTurn::RobberTurn(const Game& game, const Addresses& addresses, const Kernels& kernels,
                       RowTables tables)
    : game_(game),
      addresses_(addresses),
      kernels_(kernels),
      tables_(tables),
      words_(addresses.row_words()),
      moves_(game.mechanics.reply_must_leave ? game.variant->exits : game.robber_moves()) {}

bool RobberTurn::step(const Adjacency& moves, std::span<const std::size_t> rows, const Word* in,
                      const std::size_t* in_rows, Scratch& scratch, std::uint8_t* shrank) const {
  return take_images(moves,
                     {.out = tables_.alive,
                      .in = in,
                      .out_rows = rows,
                      .in_rows = in_rows,
                      .row_words = words_,
                      .planes = scratch.planes.data(),
                      .shrank = shrank},
                     scratch);
}

bool RobberTurn::take_images(const Adjacency& moves, RowImages images, Scratch& scratch) const {
  const Lines* const lines = addresses_.plan().robber_lines.get();
  const bool has_lines = lines != nullptr && &moves == &game_.robber_moves();
  images.relation = has_lines ? &lines->through : &moves;
  images.first_relation = has_lines ? &lines->members : nullptr;
  scratch.pacer.tick(images.relation->arc_count() + (batch_rows * words_));
  return kernels_.and_image(images);
}

void RobberTurn::rule_out_surrounded(std::span<const std::size_t> rows, Scratch& scratch) const {
  step(game_.variant->exits, rows, tables_.safe, rows.data(), scratch, nullptr);
}

// A cop's vertex becomes a goal if it is safe in the row without that cop. A second cop on the
// vertex keeps it unsafe, so only a lone cop can be attacked.
void RobberTurn::add_attacks(std::span<const std::size_t> rows, Word* goals) const {
  const PlacementIndex& index = addresses_.index();
  const CopStates& cop_states = game_.variant->cop_states;
  const Orbits* const group = addresses_.plan().group.get();
  std::vector<Vertex> cops(index.levels());
  std::vector<Vertex> others(cops.size());
  for (std::size_t i = 0; i < rows.size(); ++i, goals += words_) {
    if (i > 0 && rows[i] == rows[i - 1] + 1) {
      index.advance(cops);
    } else {
      index.unrank(rows[i], cops);
    }
    for (std::size_t level = 0; level < cops.size(); ++level) {
      const Vertex state = addresses_.state_at(cops, level);
      if (cop_states.is_gone(state)) continue;
      std::ranges::copy(cops, others.begin());
      others[level] =
          level == 0 && group != nullptr ? group->orbit_of(cop_states.gone()) : cop_states.gone();
      const Vertex vertex = cop_states.vertex_of(state);
      if (test_bit(tables_.safe + (index.rank(others) * words_), vertex)) set_bit(goals, vertex);
    }
  }
}

bool RobberTurn::apply(std::span<const std::size_t> rows, Scratch& scratch,
                       std::uint8_t* shrank) const {
  const Mechanics& mechanics = game_.mechanics;
  if (mechanics.reply_length == 1 && !mechanics.reply_takes_cop) {
    return step(moves_, rows, tables_.safe, rows.data(), scratch, shrank);
  }
  const Batch batch(*this, rows.size(), scratch);
  batch.gather(Batch::goals, tables_.safe, rows);
  if (mechanics.reply_takes_cop) add_attacks(rows, batch[Batch::goals]);
  if (mechanics.reply_length > 1) batch.gather(Batch::free, tables_.free, rows);
  if (mechanics.reply_length == 1 || !mechanics.reply_must_leave) {
    batch.widen(Batch::goals);
    return step(moves_, rows, batch[Batch::goals], nullptr, scratch, shrank);
  }

  batch.reach_other_goals();
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Word* const reaching = batch[Batch::result] + (i * words_);
    if (kernels_.and_into(tables_.alive + (rows[i] * words_), reaching, words_)) shrank[i] = 1;
  }
  return std::count(shrank, shrank + rows.size(), 1) > 0;
}

}  // namespace cornered::core::cops
