#include "games/cops/engine/planning/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/peers.hpp"
#include "base/text.hpp"
#include "base/thread_pool.hpp"
#include "base/vector_level.hpp"
#include "games/cops/engine/game_symmetry.hpp"
#include "games/cops/engine/planning/costs.hpp"
#include "games/cops/engine/table/workspace.hpp"

namespace cornered::core::cops {
namespace {

// Below this much work in a round, threads and renumbering cost more than they save.
constexpr double small_round = 5e5;
constexpr double large_table_bytes = 1 << 30;
// With fewer moves than this, two steps through lines are no quicker than one.
constexpr double fewest_moves_for_lines = 10;
constexpr double max_line_search_work = 2e9;
// With fewer anchors for each thread, the last ones would leave threads idle.
constexpr double anchors_per_thread = 8;
// A slab that outgrows a core's cache gains nothing from being private.
constexpr double largest_private_slab_bytes = 8 << 20;
// Threads that shared a smaller slab would spend their time waiting between anchors.
constexpr double smallest_shared_slab_bytes = 32 << 10;

// Orders the cops: first one cop from each class in `leaders`, each as a separate run, and then the
// rest class by class. The last class works on single rows and the others on long streams, so the
// class with the fewest moves goes last. But the first run cannot move through lines, so if some
// classes have them, the order is reversed.
void order_cops(const Game& game, std::size_t cops, std::span<const std::size_t> leaders,
                bool has_lines, TablePlan& plan) {
  std::vector<std::size_t>& order = plan.order;
  order.resize(cops);
  std::iota(order.begin(), order.end(), 0);
  if (!game.cops_alike()) {
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t cop) {
      return std::pair(game.cop_moves(cop).arc_count(), game.relation_of(cop));
    });
  }
  if (has_lines) {
    std::ranges::stable_sort(order, {},
                             [&](std::size_t cop) { return game.cop_moves(cop).arc_count(); });
  }
  auto next = order.begin();
  for (const std::size_t relation : leaders) {
    const auto leader = std::find_if(
        next, order.end(), [&](std::size_t cop) { return game.relation_of(cop) == relation; });
    std::rotate(next++, leader, leader + 1);
  }
  for (std::size_t i = plan.first_level(); i < cops; ++i) {
    const bool joins =
        i > leaders.size() && game.relation_of(order[i]) == game.relation_of(order[i - 1]);
    if (!joins) plan.runs.push_back(0);
    ++plan.runs.back();
  }
}

std::shared_ptr<const Orbits> make_group(const Game& game,
                                         const std::vector<Permutation>& generators,
                                         Control& control) {
  std::vector<Permutation> maps;
  maps.reserve(generators.size());
  for (const Permutation& map : generators) maps.push_back(game.cop_states().extend(map));
  return std::make_shared<const Orbits>(game.cop_state_count(), maps, control);
}

void add_threads(const Game& game, TablePlan& plan, Control& control) {
  if (plan.work < small_round || control.thread_limit() == 1) return;
  const double slab_bytes =
      slab_rows(game, plan) * static_cast<double>(plan.row_words * sizeof(Word));
  for (unsigned threads = std::min(control.thread_limit(), available_cores()); threads > 1;
       --threads) {
    TablePlan wider = plan;
    wider.threads = threads;
    const bool should_share =
        slab_bytes > largest_private_slab_bytes ||
        (plan.anchors < anchors_per_thread * threads && slab_bytes > smallest_shared_slab_bytes);
    for (const bool shared : {should_share, true}) {
      wider.shared_slab = shared;
      wider.bytes = wider.table_bytes + Workspace::bytes(game, wider);
      if (control.memory().allows(wider.bytes)) {
        plan = std::move(wider);
        return;
      }
    }
  }
}

// Narrow strips are slower, and wide ones make a large spare. This takes the widest that is at most
// an eighth of what a process holds.
TablePlan in_strips(const Game& game, TablePlan plan, unsigned processes) {
  constexpr std::size_t fewest_strips = 8;
  plan.processes = processes;
  plan.strip_words =
      std::bit_floor(std::max<std::size_t>(1, plan.row_words / processes / fewest_strips));
  estimate(game, plan);
  return plan;
}

// Lists the ways to lay out one table. Unless it is thorough, it looks for symmetries and lines
// only if that costs less than a round of the best plan so far.
class Planner {
 public:
  Planner(const Game& game, std::size_t cops, Keep keep, bool is_thorough, Control& control)
      : game_(game), cops_(cops), keep_(keep), is_thorough_(is_thorough), control_(control) {}

  std::vector<TablePlan> list() && {
    add({}, {});
    if (!game_.variant) plans_.push_back(in_strips(game_, plans_.front(), 1));
    add_group(game_.symmetries);
    add_shifts();
    if (orbits_ > 1 && is_worth(symmetry_search_work(game_))) {
      add_group(search_symmetries(game_, control_));
    }
    add_lines();
    return std::move(plans_);
  }

 private:
  struct Group {
    std::vector<Permutation> generators{};
    std::shared_ptr<const Orbits> orbits{};
  };

  [[nodiscard]] bool is_worth(double work) const {
    return is_thorough_ || work <= std::ranges::min_element(plans_, {}, &TablePlan::work)->work;
  }

  void add(TablePlan plan, const std::vector<std::size_t>& leaders) {
    plan.keep = keep_;
    plan.row_words = plan.grid ? plan.grid->words() : words_for(game_.vertex_count());
    order_cops(game_, cops_, leaders, !class_lines_.empty(), plan);
    if (!class_lines_.empty() && !give_lines(plan)) return;
    if (game_.has_tiers() && cops_ <= deepest_table) {
      plan.schedule = std::make_shared<const Schedule>(make_schedule(game_, plan.order, control_));
    }
    estimate(game_, plan);
    plan.renumber = !plan.group && !plan.cop_lines && !plan.robber_lines &&
                    plan.run_lines.empty() && std::ranges::max(plan.runs) > 1 &&
                    plan.work >= small_round;
    plans_.push_back(std::move(plan));
  }

  // Returns whether any run gets lines.
  bool give_lines(TablePlan& plan) const {
    std::size_t position = plan.first_level();
    for (const std::size_t run : plan.runs) {
      plan.run_lines.push_back(
          plan.run_lines.empty() ? nullptr : class_lines_[game_.relation_of(plan.order[position])]);
      position += run;
    }
    return std::ranges::any_of(plan.run_lines, [](const auto& lines) { return lines != nullptr; });
  }

  void add_anchored(const TablePlan& plan) {
    if (!plan.group) return add(plan, {});
    for (std::size_t anchor = 0; anchor < sizes_.size(); ++anchor) {
      if (sizes_[anchor] > 0) add(plan, {anchor});
    }
  }

  void add_group(std::vector<Permutation> generators) {
    if (generators.empty()) return;
    auto orbits = make_group(game_, generators, control_);
    const std::size_t count = orbits->orbits_below(game_.vertex_count()).size();
    if (count >= orbits_) return;
    orbits_ = count;
    add_anchored({.group = orbits});
    groups_.push_back({.generators = std::move(generators), .orbits = std::move(orbits)});
  }

  void add_shifts() {
    const auto grid = game_.torus && cops_ > 1 ? TorusGrid::fit(*game_.torus) : std::nullopt;
    if (!grid) return;
    std::vector<Permutation> reflections;
    std::ranges::copy_if(game_.symmetries, std::back_inserter(reflections),
                         [](const Permutation& map) { return map[0] == 0; });
    const auto point_group = make_group(game_, reflections, control_);
    for (std::size_t origin = 0; origin < sizes_.size(); ++origin) {
      for (std::size_t anchor = 0; anchor < sizes_.size(); ++anchor) {
        if (sizes_[origin] > 0 && sizes_[anchor] > (anchor == origin ? 1 : 0)) {
          add({.grid = grid, .group = point_group}, {origin, anchor});
        }
      }
    }
  }

  [[nodiscard]] std::shared_ptr<const Lines> lines_of(const Adjacency& moves,
                                                      const Group& group) const {
    const double work = line_search_work(moves);
    if ((moves.mean_degree() < fewest_moves_for_lines && !is_thorough_) ||
        work > max_line_search_work || !is_worth(work)) {
      return nullptr;
    }
    std::optional<Lines> lines = find_lines(moves, group.generators, control_);
    return lines ? std::make_shared<const Lines>(std::move(*lines)) : nullptr;
  }

  void add_lines() {
    const auto robber = lines_of(game_.robber_moves(), {});
    const bool may_ride = !game_.has_tiers() && game_.cop_state_count() == game_.vertex_count();
    const bool may_relay = may_ride && std::ranges::max(sizes_) == cops_;
    for (const Group& group : groups_) {
      TablePlan plan{.group = group.orbits, .robber_lines = robber};
      if (robber) add_anchored(plan);
      if (may_relay) plan.cop_lines = lines_of(game_.steps(0), group);
      if (!plan.cop_lines) continue;
      if (plan.group) {
        plan.line_group = std::make_shared<const Orbits>(
            plan.cop_lines->count() + game_.vertex_count(), plan.cop_lines->symmetries, control_);
      }
      add_anchored(plan);
    }
    if (may_ride && cops_ > 1) add_lines_in_slabs(robber, may_relay);
  }

  // A Relay does better for equal cops, but Shifts has none.
  void add_lines_in_slabs(const std::shared_ptr<const Lines>& robber, bool has_relay) {
    if (has_relay && !game_.torus) return;
    class_lines_.resize(sizes_.size());
    for (std::size_t cop = 0; cop < std::min(cops_, game_.roster.size()); ++cop) {
      std::shared_ptr<const Lines>& lines = class_lines_[game_.relation_of(cop)];
      if (!lines) lines = lines_of(game_.steps(cop), {});
    }
    for (const Group& group : groups_) {
      if (!has_relay) add_anchored({.group = group.orbits, .robber_lines = robber});
    }
    add_shifts();
  }

  const Game& game_;
  std::size_t cops_;
  Keep keep_;
  bool is_thorough_;
  Control& control_;
  std::vector<std::size_t> sizes_ = game_.class_sizes(cops_);
  std::size_t orbits_ = game_.vertex_count();  // The fewest orbits of any group so far.
  std::vector<Group> groups_{1};               // The trivial group comes first.
  // For each class, its lines if it has any. Once this is filled in, new plans use them.
  std::vector<std::shared_ptr<const Lines>> class_lines_;
  std::vector<TablePlan> plans_;
};

}  // namespace

std::vector<TablePlan> table_plans(const Game& game, std::size_t cops, Keep keep,
                                   Control& control) {
  return Planner(game, cops, keep, true, control).list();
}

std::string summarise(const TablePlan& plan) {
  std::string text = fmt::format("a table of {:.0f} {}, {} in all", plan.rows,
                                 plan.rows == 1 ? "row" : "rows", format_bytes(plan.bytes));
  if (plan.grid) text += "; one cop fixed by sliding the torus";
  if (plan.group) {
    text += fmt::format("; symmetry keeps {} cop to {}", plan.grid ? "another" : "one",
                        counted(static_cast<std::size_t>(plan.anchors), "place"));
  } else {
    text += "; no symmetry used";
  }
  if (plan.cop_lines) text += "; the cops share " + counted(plan.cop_lines->count(), "line");
  for (std::size_t run = 0; run < plan.run_lines.size(); ++run) {
    if (!plan.run_lines[run]) continue;
    text += fmt::format("; {} for {}", counted(plan.run_lines[run]->count(), "line"),
                        counted(plan.runs[run], "cop"));
  }
  if (plan.robber_lines) text += "; the robber uses " + counted(plan.robber_lines->count(), "line");
  if (plan.strip_words > 0) {
    text += fmt::format("; in strips of {} columns", plan.strip_words * word_bits);
  }
  if (plan.processes > 1) {
    text += fmt::format("; {} processes, each with that memory", plan.processes);
  }
  if (plan.renumber) text += "; vertices renumbered";
  if (plan.worklist_rows > 0) {
    text +=
        fmt::format("; only changed rows are spread if there are at most {}", plan.worklist_rows);
  }
  return fmt::format("{}; {}, {} code", text, counted(plan.threads, "thread"),
                     name_of(vector_level()));
}

TablePlan make_plan(const Game& game, std::size_t cops, Keep keep, Control& control) {
  std::vector<TablePlan> tables = Planner(game, cops, keep, false, control).list();
  const Peers* const peers = control.means().peers;
  if (peers != nullptr && keep == Keep::verdict && !game.variant &&
      tables.front().work >= small_round) {
    tables.insert(tables.begin(), in_strips(game, tables.front(), peers->count()));
  }
  // Rows and strips have the same work, and the same least empty row. Rows come first, for their
  // worklist, unless they are so large that memory matters more.
  std::ranges::stable_sort(tables, {}, [](const TablePlan& table) {
    const bool is_wasteful = table.strip_words == 0 && table.keep == Keep::verdict &&
                             table.row_words > 1 && table.table_bytes > large_table_bytes;
    return std::pair(table.work, is_wasteful);
  });
  const auto fitting = std::ranges::find_if(
      tables, [&](const TablePlan& table) { return control.memory().allows(table.bytes); });
  if (fitting == tables.end()) return *std::ranges::min_element(tables, {}, &TablePlan::bytes);
  add_threads(game, *fitting, control);
  return std::move(*fitting);
}

TablePlan shared_plan(const Game& game, const TablePlan& order, Control& control) {
  TablePlan plan = in_strips(game, order, control.means().peers->count());
  add_threads(game, plan, control);
  return plan;
}

}  // namespace cornered::core::cops
