#include "games/cops/engine/planning/costs.hpp"

#include <algorithm>
#include <cmath>

#include "games/cops/engine/kernels/kernels.hpp"
#include "games/cops/engine/table/placement_index.hpp"
#include "games/cops/engine/table/ranks.hpp"
#include "games/cops/engine/table/sharing.hpp"
#include "games/cops/engine/table/slab_store.hpp"
#include "games/cops/engine/table/workspace.hpp"
#include "games/cops/engine/turns/anchoring.hpp"

namespace cornered::core::cops {
namespace {

// The cost model, in cycles. It only ranks the plans, so it need not be close.
class Costs {
 public:
  explicit Costs(std::size_t row_words) : words_(static_cast<double>(row_words)) {}

  [[nodiscard]] double and_row() const { return 0.7 + (words_ / 4); }
  [[nodiscard]] double slide_row() const { return 3 * std::ceil(words_ / 8); }

  [[nodiscard]] double worklist_row(double cops) const { return (12 * cops) + (2 * words_); }

  [[nodiscard]] double map_rows(double rows, double degree) const {
    return words_ * ((2 * rows) + (std::ceil(rows / batch_rows) * (700 + (64 * degree))));
  }

 private:
  double words_;
};

// The passes over a run visit each split of it into a moved and an unmoved multiset. Those are the
// multisets over two copies of the vertices: for c cops on many vertices, 2^c for each row.
double pass_work(const Game& game, const TablePlan& plan) {
  const std::size_t vertices = game.cop_state_count();
  double passes = 0;
  std::size_t position = plan.first_level();
  for (const std::size_t run : plan.runs) {
    const auto splits = [&](std::size_t read, std::size_t written) {
      return (count_multisets(read + written, run) - count_multisets(read, run)) /
             count_multisets(vertices, run);
    };
    if (const Lines* const lines = plan.lines_at(position - plan.first_level())) {
      passes += (splits(vertices, lines->count()) * lines->members.mean_degree()) +
                (splits(lines->count(), vertices) * lines->through.mean_degree());
    } else {
      passes += splits(vertices, vertices) * game.steps(plan.order[position]).mean_degree();
    }
    position += run;
  }
  return plan.rows * passes * Costs(plan.row_words).and_row();
}

// A worklist moves the cops together, so each row costs the product of their degrees.
// With a group, a row is also permuted bit by bit for some of its readers.
std::size_t worklist_rows(const Game& game, const TablePlan& plan, double permutations) {
  constexpr double rows_per_listed_row = 16;
  constexpr double max_listed = 1e15;
  double cost = Costs(plan.row_words).worklist_row(static_cast<double>(plan.order.size()));
  for (const std::size_t cop : plan.order) cost *= game.steps(cop).mean_degree();
  cost += permutations / plan.anchors * game.vertex_count();
  return static_cast<std::size_t>(
      std::fmin(std::min(plan.rows / rows_per_listed_row, max_listed), plan.work / cost));
}

double row_bytes(const TablePlan& plan) {
  return static_cast<double>(plan.row_words * sizeof(Word));
}

// For each placement, in all tables but those of the ranks.
double stored_bytes(const Game& game, const TablePlan& plan) {
  if (plan.grid) return row_bytes(plan);
  if (plan.strip_words == 0) return row_bytes(plan) * (game.mechanics.reply_length > 1 ? 3 : 2);
  const std::size_t own = divide_up(divide_up(game.vertex_count(), 8), plan.processes);
  return static_cast<double>(own + (plan.strip_words * sizeof(Word)));
}

// The memory of one permutation of a slab's rows and one of a row's bits.
double map_bytes(const TablePlan& plan, double slab) {
  return (slab * sizeof(std::size_t)) + (row_bytes(plan) * 8 * sizeof(Vertex));
}

void add_permutations(TablePlan& plan, const Anchoring::Load& load, double slab) {
  plan.work += static_cast<double>(load.permutations) * Costs(plan.row_words).map_rows(slab, 1);
  plan.table_bytes += static_cast<double>(load.carriers) * map_bytes(plan, slab);
}

// Adds the cost of one leg of a Relay. `moves` lead from the cop states of the table that is
// written to the `read` cop states of the table that is read.
void add_leg(TablePlan& plan, const Adjacency& moves, Vertex read, const Orbits* written_group,
             const Orbits* read_group) {
  const Vertex written = moves.vertex_count();
  const std::size_t run = plan.order.size() - (plan.group ? 1 : 0);
  double rows = count_multisets(written + read, run);
  if (written_group != nullptr && read_group != nullptr) {
    const std::span<const Vertex> anchors = written_group->orbits_below(written);
    rows *= static_cast<double>(anchors.size());
    add_permutations(plan, Anchoring::load(*read_group, anchors, moves),
                     count_multisets(read, run));
  } else {
    rows *= 1 - (count_multisets(read, run) / (rows + 1));
  }
  plan.work += rows * moves.mean_degree() * Costs(plan.row_words).and_row();
}

void add_relay(const Game& game, TablePlan& plan) {
  const Lines& lines = *plan.cop_lines;
  add_leg(plan, lines.members, game.vertex_count(), plan.line_group.get(), plan.group.get());
  add_leg(plan, lines.through, lines.count(), plan.group.get(), plan.line_group.get());
  const std::size_t cops = plan.order.size();
  const double rows = plan.group ? static_cast<double>(plan.line_anchors()) *
                                       count_multisets(lines.count(), cops - 1)
                                 : count_multisets(lines.count(), cops);
  plan.table_bytes += rows * row_bytes(plan);
}

void add_passes(const Game& game, TablePlan& plan) {
  plan.work += pass_work(game, plan);
  // Lines may call for an order of the cops that makes the table larger, and each row is stored.
  if (!plan.run_lines.empty()) plan.work += plan.rows * 3 * Costs(plan.row_words).slide_row();
  if (!plan.group) return;
  Anchoring::Load load = Anchoring::load(*plan.group, plan.group->representatives(),
                                         game.steps(plan.order[plan.first_level()]));
  // The move of the cop on square 0 also permutes slabs. Fibres counts the memory for both.
  if (plan.grid) load = {.carriers = 0, .permutations = 2 * load.permutations};
  add_permutations(plan, load, slab_rows(game, plan));
}

}  // namespace

double slab_rows(const Game& game, const TablePlan& plan) {
  return PlacementIndex::count_later(game.cop_state_count(), plan.runs).front();
}

void estimate(const Game& game, TablePlan& plan) {
  const Costs costs(plan.row_words);
  const double slab = slab_rows(game, plan);
  const auto lead = static_cast<double>(plan.runs.front());
  plan.anchors = plan.group ? static_cast<double>(plan.group->representatives().size())
                            : game.cop_state_count();
  plan.rows = slab * (plan.anchors + lead - 1) / lead;
  const unsigned planes = Ranks::planes_for(plan.keep, game.mechanics);
  plan.table_bytes =
      game.bytes() + (plan.rows * ((row_bytes(plan) * planes) + stored_bytes(game, plan)));
  plan.work = 0;
  if (plan.cop_lines) {
    add_relay(game, plan);
  } else {
    add_passes(game, plan);
  }

  const double robber_degree = plan.robber_lines ? 2 * plan.robber_lines->through.mean_degree()
                                                 : game.robber_moves().mean_degree();
  if (plan.grid) {
    const double degree = game.cop_moves(plan.order.front()).mean_degree();
    plan.work += plan.rows * (degree + robber_degree) * costs.slide_row();
    plan.table_bytes += plan.anchors * SlabStore::gap_rows(slab) * row_bytes(plan);
  } else {
    plan.work += costs.map_rows(plan.rows, robber_degree);
    if (plan.strip_words == 0) plan.table_bytes += plan.rows;  // A flag for each changed row.
  }
  if (plan.processes > 1) {
    plan.table_bytes +=
        3 * std::min(plan.rows, static_cast<double>(rows_in_message(plan))) * row_bytes(plan);
  }
  plan.worklist_rows = 0;
  if (plan.may_have_worklist()) {
    Anchoring::Load load{};
    if (plan.group) {
      load = Anchoring::load(*plan.group, plan.group->representatives(), game.steps(plan.order[0]));
    }
    plan.worklist_rows = worklist_rows(game, plan, static_cast<double>(load.permutations));
    plan.table_bytes +=
        static_cast<double>(load.carriers * game.cop_state_count() * sizeof(Vertex));
  }
  plan.table_bytes += static_cast<double>(plan.worklist_rows * sizeof(std::size_t));
  plan.bytes = plan.table_bytes + Workspace::bytes(game, plan);
}

}  // namespace cornered::core::cops
