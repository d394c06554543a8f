#include "games/cops/engine/table/workspace.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "games/cops/engine/table/placement_index.hpp"
#include "games/cops/engine/turns/fibres.hpp"

namespace cornered::core::cops {
namespace {

constexpr std::size_t block_words = 2048;
// A thread's stack and the scheduler's pools, which `ulimit -v` counts in full.
constexpr double thread_bytes = 12 << 20;

std::size_t rows_in_block(const Game& game, const TablePlan& plan) {
  return std::clamp<std::size_t>(block_words / plan.row_words, 1,
                                 std::min<std::size_t>(game.cop_state_count(), batch_rows));
}

// A batch is needed only to permute slabs, or to put rows together from strips.
std::size_t rows_in_batch(const Game& game, const TablePlan& plan, double slab_rows) {
  if (plan.strip_words > 0) return batch_rows;
  if (!plan.group) return 0;
  return std::max(rows_in_block(game, plan),
                  static_cast<std::size_t>(std::min<double>(slab_rows, batch_rows)));
}

std::size_t spare_rows(const Game& game, const TablePlan& plan) {
  if (!game.variant) return plan.strip_words > 0 ? batch_rows : 0;
  return spare_batches * static_cast<std::size_t>(std::min<double>(plan.rows, batch_rows));
}

// For each level, the size of its slabs, in whole rows.
std::vector<double> rows_of_slabs(const Game& game, const TablePlan& plan) {
  std::vector<double> rows = PlacementIndex::count_later(game.cop_state_count(), plan.runs);
  for (std::size_t level = 0; level < rows.size(); ++level) {
    rows[level] *= static_cast<double>(plan.slabs(level));
    if (plan.strip_words == 0) continue;
    rows[level] = std::ceil(rows[level] * static_cast<double>(plan.strip_words) /
                            static_cast<double>(plan.row_words)) +
                  1;
  }
  return rows;
}

// For each level, the size of `Scratch::on_lines` in rows.
std::vector<double> rows_on_lines(const Game& game, const TablePlan& plan) {
  const std::vector<double> later = PlacementIndex::count_later(game.cop_state_count(), plan.runs);
  std::vector<double> rows(later.size());
  for (std::size_t run = 0, level = 0; run < plan.run_lines.size(); level += plan.runs[run++]) {
    if (!plan.run_lines[run]) continue;
    rows[level] = count_multisets(plan.run_lines[run]->count(), plan.runs[run]) *
                  later[level + plan.runs[run] - 1];
  }
  return rows;
}

std::size_t max_degree(const Game& game) {
  return std::ranges::max_element(game.relations, {}, &Adjacency::max_degree)->max_degree();
}

}  // namespace

Workspace::Workspace(const Game& game, const TablePlan& plan, Control& control)
    : pool_(plan.threads), shared_slab_(plan.shared_slab), block_rows_(rows_in_block(game, plan)) {
  const std::vector<double> slab_rows = rows_of_slabs(game, plan);
  const auto rows = [&](std::size_t count) {
    return WordBuffer(count * plan.row_words, slide_margin(plan.row_words));
  };
  scratch_.reserve(plan.threads);
  for (unsigned thread = 0; thread < plan.threads; ++thread) {
    Scratch& scratch = scratch_.emplace_back(Scratch{
        .pacer = Pacer(control),
        .block = rows(block_rows_),
        .batch = rows(rows_in_batch(game, plan, slab_rows.front())),
        .planes = WordBuffer(plane_words(plan.row_words)),
        .spare = WordBuffer(spare_rows(game, plan) * plan.row_words),
        .offsets = std::vector<std::ptrdiff_t>(max_degree(game)),
        .rows = std::vector<std::size_t>(batch_rows),
    });
    for (const double count : slab_rows) {
      // The first slab may be another thread's. Shifts keeps it with the table, as a spare.
      const bool borrowed = scratch.slabs.empty() && (plan.grid || (shared_slab_ && thread > 0));
      scratch.slabs.push_back(rows(borrowed ? 0 : static_cast<std::size_t>(count)));
    }
    for (const double count : rows_on_lines(game, plan)) {
      scratch.on_lines.push_back(count > 0 ? rows(static_cast<std::size_t>(count)) : WordBuffer());
    }
  }
}

double Workspace::bytes(const Game& game, const TablePlan& plan) {
  const std::vector<double> slab_rows = rows_of_slabs(game, plan);
  const std::size_t words = plan.row_words;
  const std::size_t buffer_words =
      ((rows_in_block(game, plan) + rows_in_batch(game, plan, slab_rows.front())) * words) +
      (spare_rows(game, plan) * words) + plane_words(words) +
      ((slab_rows.size() + 2) * 2 * slide_margin(words)) + batch_rows +
      (max_degree(game) * (1 + (sizeof(SlidRows) / sizeof(Word))));
  const std::vector<double> on_lines = rows_on_lines(game, plan);
  const double own_rows = std::accumulate(slab_rows.begin() + 1, slab_rows.end(),
                                          std::accumulate(on_lines.begin(), on_lines.end(), 0.0));
  const double rows =
      (slab_rows.front() * (plan.shared_slab ? 1 : plan.threads)) + (own_rows * plan.threads);
  return (((rows * static_cast<double>(words)) + static_cast<double>(buffer_words * plan.threads)) *
          sizeof(Word)) +
         (thread_bytes * (plan.threads - 1)) + (plan.grid ? Fibres::bytes(game, plan) : 0);
}

}  // namespace cornered::core::cops
