#include "trial_command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "command.hpp"
#include "cornered/cops_trial.hpp"
#include "json_answer.hpp"
#include "text_table.hpp"

namespace cornered::app {
namespace {

// Best play by a team of that size is only for comparison, so it may not take all the memory.
CopsResult best_play(const CopsGame& game, unsigned cops, RunOptions options) {
  constexpr std::uint64_t usual_bytes = std::uint64_t{1} << 30;
  options.memory_bytes = options.memory_bytes.value_or(usual_bytes);
  try {
    return solve_cops(game, {.cop_count = cops}, options);
  } catch (const TooLargeError&) {
    return {};
  }
}

std::string trial_json(const core::CopsRequest& request, const CopsTrial& trial,
                       const CopsResult& best) {
  const auto or_null = [](const auto& value) { return value ? Json(*value) : Json(); };
  Json json = begin_answer("cops", {.arena = request.arena});
  json["request"].update({{"cops", request.cops},
                          {"robber", request.robber},
                          {"k", trial.cop_count},
                          {"strategy", request.strategy.value_or("")}});
  json["succeeds"] = or_null(trial.succeeds);
  json["worst_time"] = or_null(trial.worst_time);
  json["line"] = Json::array();
  for (const auto& [cops, robber] : trial.line) {
    json["line"].push_back({{"cops", json_names(request.arena, cops)},
                            {"robber", vertex_name(request.arena, robber)}});
  }
  json["repeats"] = or_null(trial.repeats);
  json["winner"] =
      std::array{"cops", "robber", "unknown"}.at(static_cast<std::size_t>(best.winner));
  json["capture_time"] = or_null(best.capture_time);
  if (const auto stopped = trial.stopped ? trial.stopped : best.stopped) {
    json["stopped"] = json_name(*stopped);
  }
  return json_line(json);
}

std::string best_text(const CopsResult& best, const std::string& cops) {
  if (best.capture_time) {
    return fmt::format("With best play {} win{} in {}.\n", cops, best.cop_count == 1 ? "s" : "",
                       core::counted(*best.capture_time, "turn"));
  }
  if (best.winner == CopsWinner::robber) {
    return fmt::format("With best play the robber escapes {}.\n", cops);
  }
  return fmt::format(
      "Best play by {} is unknown: {}.\n", cops,
      best.stopped ? core::lower_case(describe(*best.stopped)) : "it needs more --memory");
}

std::string trial_text(const core::CopsRequest& request, const CopsTrial& trial,
                       const CopsResult& best) {
  std::string text = fmt::format(
      "{} torus; cops: {}; robber: {}; strategy: {}\n", json_size(std::get<Board>(request.arena)),
      fmt::join(request.cops, ", "), request.robber, request.strategy.value_or(""));
  if (trial.stopped) return text + describe(*trial.stopped) + ". Whether it works is unknown.\n";
  text += fmt::format(
      "{} strategy always {}{}.\n", trial.succeeds == true ? "The" : "It is false that the",
      trial.aim,
      trial.worst_time ? ", in at most " + core::counted(*trial.worst_time, "turn") : "");
  text += best_text(best, core::counted(trial.cop_count, "cop"));
  if (trial.line.empty()) return text;
  TextTable table{{"before turn", "cops", "robber"}};
  for (const auto& [cops, robber] : trial.line) {
    table.push_back({std::to_string(table.size()), list_names(request.arena, cops),
                     vertex_name(request.arena, robber)});
  }
  text +=
      fmt::format("\n{}:\n{}", trial.succeeds == true ? "The longest game" : "A line that beats it",
                  draw_table(table));
  return trial.repeats ? fmt::format("{}That is the position before turn {} again.\n", text,
                                     *trial.repeats + 1)
                       : text;
}

}  // namespace

Status run_trial(const core::CopsRequest& request, const Output& output) {
  Command command(request, output);
  const CopsGame game = request.game_on(request.arena);
  const CopsTrial trial = try_cops_strategy(game, request.strategy.value_or(""),
                                            request.query.cop_count, command.run_options());
  const CopsResult best =
      trial.stopped ? CopsResult{} : best_play(game, trial.cop_count, command.run_options());
  command.print(output.json ? trial_json(request, trial, best) : trial_text(request, trial, best));
  return status_for(trial.stopped ? trial.stopped : best.stopped);
}

}  // namespace cornered::app
