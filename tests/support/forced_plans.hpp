#pragma once

// Every way to run a table, and the comparison of its result with an oracle's.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/cops/engine/planning/plan.hpp"
#include "games/cops/engine/table/driver.hpp"
#include "support/random_games.hpp"
#include "support/vector_targets.hpp"

namespace cornered::core::test {
using namespace cops;

// A plan for each layout and group, with and without the optimisations that the planner would
// choose only for a large game.
inline std::vector<TablePlan> forced_plans(const Game& game, std::size_t cops, Control& control) {
  std::vector<TablePlan> plans;
  for (TablePlan plan : table_plans(game, cops, Keep::ranks, control)) {
    plan.renumber = false;
    if (plan.group) plan.worklist_rows = 0;
    plans.push_back(plan);
    plan.renumber = !plan.group && !plan.cop_lines && !plan.robber_lines && plan.run_lines.empty();
    plan.worklist_rows = 0;
    if (!plan.group) plans.push_back(plan);
    if (!plan.may_have_worklist()) continue;
    // This uses the worklist in every round of a small table, and in the later rounds of a large
    // one.
    plan.worklist_rows = 256;
    plans.push_back(plan);
  }
  return plans;
}

inline std::string describe(const TablePlan& plan) {
  return fmt::format("{}; cops in order {}", summarise(plan), fmt::join(plan.order, ","));
}

inline TableResult run(const Game& game, const TablePlan& plan) {
  Control control;
  unsigned least_turns = 0;
  return run_table(game, plan, control, least_turns);
}

inline std::optional<unsigned> turns_of(const TeamResult& verdict) {
  const auto* capture = std::get_if<Capture>(&verdict);
  return capture != nullptr ? std::optional(capture->turns) : std::nullopt;
}

inline Placement placement_of(const TeamResult& verdict) {
  const auto* capture = std::get_if<Capture>(&verdict);
  return capture != nullptr ? capture->placement : Placement();
}

// Checks every position, or an even spread of them if there are very many.
template <class Oracle>
std::string compare(const TableResult& result, const Oracle& book, Vertex vertices) {
  if (turns_of(result.verdict) != book.capture_time()) {
    return fmt::format("{}, but the textbook says {}", show(turns_of(result.verdict)),
                       show(book.capture_time()));
  }
  if (book.capture_time() && book.time_from(placement_of(result.verdict)) != book.capture_time()) {
    return fmt::format("{} is not a best placement", fmt::join(placement_of(result.verdict), ","));
  }
  if (!result.solution) return "no solution was kept";
  const std::size_t positions = std::size_t{book.placements().size()} * vertices;
  for (std::size_t index = 0; index < positions; index += 1 + (positions / 20'000 * 2)) {
    const Placement& cops = book.placements()[index / vertices];
    const auto robber = static_cast<Vertex>(index % vertices);
    if (result.solution->rank(cops, robber) != book.rank(cops, robber)) {
      return fmt::format("{}/{} takes {}, but the textbook says {}", fmt::join(cops, ","), robber,
                         show(result.solution->rank(cops, robber)), show(book.rank(cops, robber)));
    }
  }
  return "";
}

template <class Oracle>
std::string every_plan_matches(const Sample& sample, const Oracle& book) {
  Control control;
  const Game game = compile(sample.spec(), control);
  for (TablePlan plan : forced_plans(game, sample.cops, control)) {
    const TableResult result = run(game, plan);
    if (const std::string fault = compare(result, book, game.vertex_count()); !fault.empty()) {
      return describe(plan) + ": " + fault;
    }
    plan.keep = Keep::verdict;
    const TeamResult early = run(game, plan).verdict;
    if (turns_of(early) != book.capture_time() ||
        placement_of(early) != placement_of(result.verdict)) {
      return describe(plan) + ": stopping at the first win changes the answer";
    }
  }
  return "";
}

template <class Oracle>
std::string every_target_matches(const Sample& sample, const Oracle& book) {
  std::string faults;
  cornered::test::for_each_vector_target([&](const char* target) {
    if (const std::string fault = every_plan_matches(sample, book); !fault.empty()) {
      faults += target + (": " + fault);
    }
  });
  return faults;
}

template <class Oracle>
std::string every_thread_count_matches(const Sample& sample, const Oracle& book) {
  Control control;
  const Game game = compile(sample.spec(), control);
  for (TablePlan plan : forced_plans(game, sample.cops, control)) {
    const Placement alone = placement_of(run(game, plan).verdict);
    for (const auto& [threads, shared] : {std::pair{2U, false}, {2, true}, {5, false}, {3, true}}) {
      plan.threads = threads;
      plan.shared_slab = shared;
      plan.keep = Keep::ranks;
      std::string fault = compare(run(game, plan), book, game.vertex_count());
      plan.keep = Keep::verdict;
      if (placement_of(run(game, plan).verdict) != alone) fault += "the placement differs";
      if (!fault.empty()) {
        return fmt::format("{} on {} threads, shared {}: {}", describe(plan), threads, shared,
                           fault);
      }
    }
  }
  return "";
}

}  // namespace cornered::core::test
