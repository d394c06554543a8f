#include "census_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "census/stored_json.hpp"
#include "status.hpp"
#include "text_table.hpp"

namespace cornered::app {
namespace {

using core::census::Listed;
using core::census::Question;
using core::census::Report;
using core::census::Tally;

std::string many(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

// A bad line may have any bytes, and they must not reach a terminal.
std::string show_listed(const Listed& listed) {
  constexpr std::size_t longest = 100;
  std::string code = listed.code;
  if (listed.line > 0 && code.size() > longest) code.replace(longest / 2, code.size(), "...");
  std::ranges::replace_if(code, [](char byte) { return byte < ' ' || byte > '~'; }, '.');
  return listed.line == 0 ? code : fmt::format("line {}: {}", listed.line, code);
}

std::string show_unknown(const Listed& listed) {
  const std::string bound =
      listed.least_cops > 1 ? fmt::format("; needs {} cops or more", listed.least_cops) : "";
  return fmt::format("{} ({} limit{})", show_listed(listed),
                     listed.cause == "time_limit" ? "time" : "memory", bound);
}

std::string show_bad(const Listed& listed) {
  return fmt::format("{} ({})", show_listed(listed), listed.cause);
}

std::string listing(std::string_view title, const std::vector<Listed>& list,
                    std::string (*show)(const Listed&)) {
  if (list.empty()) return "";
  std::string text = fmt::format("\n{}:\n", title);
  for (const Listed& listed : list) text += fmt::format("  {}\n", show(listed));
  return text;
}

std::string census_heading(const Report& report, const Question& question) {
  std::vector<std::string> parts;
  if (!report.file.empty()) parts.push_back(report.file == "-" ? "standard input" : report.file);
  if (const std::string job = core::census::describe_job(report.job); !job.empty()) {
    parts.push_back(job);
  }
  if (question.team) parts.push_back(core::counted(*question.team, "cop"));
  if (report.shard.count > 1) {
    parts.push_back(fmt::format("shard {}/{}", report.shard.number, report.shard.count));
  }
  const std::string graphs = many(report.tally.graphs(), "graph");
  return fmt::format(
      "{}\n{}\n", fmt::join(parts, "; "),
      report.stopped ? fmt::format("{}, after {}", describe(*report.stopped), graphs) : graphs);
}

std::string count_table(const Tally& tally, const Question& question) {
  if (tally.graphs() == 0) return "";
  const std::size_t width = std::max<std::size_t>(with_commas(tally.graphs()).size(), 6);
  const auto right = [&](std::uint64_t count) {
    return fmt::format("{:>{}}", with_commas(count), width);
  };
  std::map<unsigned, std::uint64_t> totals;
  for (const auto& [outcome, group] : tally.groups) totals[outcome.cops] += group.count;

  TextTable table{
      {question.team ? "winner" : "cop number", fmt::format("{:>{}}", "graphs", width)}};
  if (question.times) {
    table[0].insert(table[0].end(),
                    {question.rules.drunk ? "expected time" : "capture time", table[0][1]});
  }
  for (const auto& [outcome, group] : tally.groups) {
    std::vector<std::string>& row = table.emplace_back(2);
    if (const auto total = totals.extract(outcome.cops)) {
      const std::string winner = outcome.cops > 0 ? "cops" : "robber";
      row = {question.team ? winner : std::to_string(outcome.cops), right(total.mapped())};
    }
    if (!question.times || outcome.cops == 0) continue;
    row.insert(row.end(), {core::census::turns_text(outcome.turns, question), right(group.count)});
  }
  if (!tally.unknown.empty()) table.push_back({"unknown", right(tally.unknown.size())});
  return '\n' + draw_table(table);
}

// The groups are in order of cops, and then of turns.
std::string extremes(const Tally& tally, const Question& question) {
  std::string text;
  for (auto at = tally.groups.begin(); at != tally.groups.end(); ++at) {
    const auto& [outcome, group] = *at;
    const bool is_last = std::next(at) == tally.groups.end();
    if (!is_last && std::next(at)->first.cops == outcome.cops) continue;
    std::string title;
    if (outcome.cops == 0) {
      title = "The robber wins on";
    } else if (question.times) {
      title = fmt::format("Slowest for {}, at time {}", core::counted(outcome.cops, "cop"),
                          core::census::turns_text(outcome.turns, question));
    } else if (is_last && !question.team) {
      title = fmt::format("Cop number {}", outcome.cops);
    } else {
      continue;
    }
    if (group.count > group.examples.size()) title += ", for example";
    text += listing(title, group.examples, show_listed);
  }
  return text;
}

}  // namespace

std::string with_commas(std::uint64_t number) { return fmt::to_string(fmt::group_digits(number)); }

std::string census_text(const Report& report) {
  const Question question = core::census::question_from_json(report.job);
  const Tally& tally = report.tally;
  return census_heading(report, question) + count_table(tally, question) +
         extremes(tally, question) + listing("Unknown", tally.unknown, show_unknown) +
         listing(many(tally.bad.size(), "bad line"), tally.bad, show_bad);
}

std::vector<std::string> filter_remarks(const Report& report) {
  std::vector<std::string> remarks;
  remarks.reserve(report.tally.unknown.size());
  for (const Listed& listed : report.tally.unknown) {
    remarks.push_back("unknown: " + show_unknown(listed));
  }
  for (const Listed& listed : report.tally.bad) remarks.push_back("bad: " + show_bad(listed));
  if (!report.tally.bad.empty()) {
    remarks.push_back(many(report.tally.bad.size(), "bad line") + " in all");
  }
  if (report.stopped) {
    remarks.push_back(fmt::format("{}, after {}", core::lower_case(describe(*report.stopped)),
                                  many(report.tally.graphs(), "graph")));
  }
  return remarks;
}

}  // namespace cornered::app
