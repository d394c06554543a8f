#include "games/cops/engine/turns/uncovered.hpp"

#include <algorithm>

namespace cornered::core::cops {

Uncovered::Uncovered(const Game& game, const Addresses& addresses, const Workspace& workspace,
                     Cover cover)
    : game_(game),
      addresses_(addresses),
      workspace_(workspace),
      cover_(cover),
      words_(addresses.row_words()),
      open_(words_) {
  const TablePlan& plan = addresses.plan();
  for (const Vertex bit : addresses.bits()) set_bit(open_.data(), bit);
  if (plan.grid) clear(plan.order.front(), 0, open_.data());
  const std::size_t last = plan.order.back();
  if (cover == Cover::occupied || game.steps(last).mean_degree() < static_cast<double>(words_)) {
    return;
  }
  masks_.assign(addresses.cop_state_count() * words_, ~Word{0});
  for (Vertex state = 0; state < addresses.cop_state_count(); ++state) {
    clear(last, state, &masks_[state * words_]);
  }
}

void Uncovered::clear(std::size_t cop, Vertex state, Word* row) const {
  const std::span<const Vertex> bits = addresses_.bits();
  if (game_.variant) {
    const Word* const held = game_.variant->held(game_.relation_of(cop), state);
    for (std::size_t i = 0; i < words_; ++i) row[i] &= ~held[i];
  } else if (cover_ == Cover::occupied) {
    clear_bit(row, bits[state]);
  } else {
    for (const Vertex move : game_.cop_moves(cop)[state]) clear_bit(row, bits[move]);
  }
}

// The cop's state goes up by one from each row to the next.
void Uncovered::remove(std::size_t cop, Vertex state, std::size_t count, Word* rows) const {
  if (!masks_.empty() &&
      game_.relation_of(cop) == game_.relation_of(addresses_.plan().order.back())) {
    workspace_.kernels().and_into(rows, &masks_[state * words_], count * words_);
  } else if (cover_ == Cover::occupied && !game_.variant) {
    const std::span<const Vertex> bits = addresses_.bits().subspan(state, count);
    for (std::size_t n = 0; n < count; ++n) clear_bit(rows + (n * words_), bits[n]);
  } else {
    for (Vertex n = 0; n < count; ++n) clear(cop, state + n, rows + (n * words_));
  }
}

void Uncovered::write(std::size_t first, std::size_t count, Word* out) const {
  const PlacementIndex& index = addresses_.index();
  const std::span order = std::span(addresses_.plan().order).last(index.levels());
  const std::size_t last = index.levels() - 1;
  index.for_each_stretch(first, count, [&](std::span<const Vertex> cops, std::size_t length) {
    std::ranges::copy(open_, out);
    for (std::size_t level = 0; level < last; ++level) {
      remove(order[level], addresses_.state_at(cops, level), 1, out);
    }
    for (std::size_t done = 1; done < length; done *= 2) {
      std::copy_n(out, std::min(done, length - done) * words_, out + (done * words_));
    }
    remove(order[last], addresses_.state_at(cops, last), length, out);
    out += length * words_;
  });
}

void Uncovered::list(std::size_t first, std::size_t count, const Crew& crew, const Round& round,
                     const Receiver& receiver) const {
  const std::size_t work_per_row =
      words_ + game_.steps(addresses_.plan().order.back()).max_degree();
  const std::size_t block_rows = workspace_.block_rows();
  const std::size_t task_rows = block_rows * divide_up(task_words, block_rows * words_);
  crew.for_each_part(count, task_rows, [&](std::size_t from, std::size_t to, Scratch& scratch) {
    for (; from < to && !round.can_skip(first + from); from += block_rows) {
      const RowBlock block{.first_row = first + from,
                           .count = std::min(block_rows, to - from),
                           .words = scratch.block.data()};
      write(block.first_row, block.count, scratch.block.data());
      receiver(block, scratch);
      scratch.pacer.advance(block.count);
      scratch.pacer.tick(block.count * work_per_row);
    }
  });
}

}  // namespace cornered::core::cops
