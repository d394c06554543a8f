#include "sweep_fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "json_answer.hpp"

namespace cornered::app {
namespace {

// The results that fit in a column, in the order of the columns.
constexpr std::array column_keys{
    "succeeds",         "worst_time",    "winner",        "cop_number",
    "capture_time",     "expected_time", "placement",     "best_cop_move",
    "best_robber_move", "map",           "winning_moves", "best_move",
    "outcome",          "turns",         "stages",        "height"};

const Json& member_or_null(const Json& answer, std::string_view key) {
  static const Json null;
  const auto found = answer.find(key);
  return found == answer.end() ? null : *found;
}

std::string plain_text(const Json& value) {
  if (value.is_null()) return "";
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_array()) return value.dump();
  std::string list;
  for (const Json& item : value) list += (list.empty() ? "" : ", ") + plain_text(item);
  return list;
}

std::vector<std::string> keys_shown(const Json& answer, bool numbered) {
  std::vector<std::string> keys;
  if (numbered) keys.emplace_back("sub_devil");
  for (const char* key : column_keys) {
    if (answer.contains(key)) keys.emplace_back(key);
  }
  // The team's best start says nothing about a given position.
  if (member_or_null(answer, "request").contains("from")) std::erase(keys, "placement");
  return keys;
}

// Bounds are rounded outwards, so that they stay true.
std::string expectation_text(const Json& answer) {
  constexpr double scale = 1000;
  const Json& time = answer.at("expected_time");
  if (time.is_number()) return fmt::format("{:.3f}", time.get<double>());
  const Json& bounds = answer.at("expected_time_bounds");
  if (bounds.at(0).is_null()) return "∞";
  const double low = std::floor(bounds.at(0).get<double>() * scale) / scale;
  if (bounds.at(1).is_null()) return fmt::format("≥{:.3f}", low);
  return fmt::format("{:.3f} to {:.3f}", low,
                     std::ceil(bounds.at(1).get<double>() * scale) / scale);
}

std::string winning_starts_text(const Json& rows) {
  std::string map;
  for (const Json& row : rows) map += row.get<std::string>();
  return fmt::format("{}{} of {}", map.find('?') == std::string::npos ? "" : "≥",
                     std::ranges::count(map, 'A'), map.size());
}

// A plan's numbers can have millions of digits.
std::string short_number(const std::string& digits) {
  constexpr std::size_t longest = 20;
  if (digits.size() <= longest) return digits;
  return fmt::format("about {}.{}e{}", digits[0], digits.substr(1, 3), digits.size() - 1);
}

// What is known of a value that is null.
std::string missing_text(const Json& answer, const std::string& key) {
  if (key == "height" && answer.contains("estimated_digits")) {
    return fmt::format("about {:.6g} digits",
                       std::round(answer.at("estimated_digits").get<double>()));
  }
  if (!answer.contains("stopped")) return key == "cop_number" ? "∞" : "";
  if (key == "succeeds") return "unknown";
  // That bound is for the least team not yet ruled out, and a larger one may be quicker.
  if (key == "capture_time" && answer.contains("cop_number")) return "";
  const Json& bound = member_or_null(answer, key + "_at_least");
  return bound.is_null() || bound == 0 ? "" : "≥" + plain_text(bound);
}

std::string readable_text(const Json& answer, const std::string& key) {
  const Json& value = member_or_null(answer, key);
  if (key == "expected_time") return expectation_text(answer);
  if (value.is_null()) return missing_text(answer, key);
  if (key == "map") return winning_starts_text(value);
  if (key == "stages" || key == "height") return short_number(plain_text(value));
  if (key == "winning_moves" && answer.contains("undecided_moves")) {
    return value.empty() ? "" : plain_text(value) + " and maybe more";
  }
  if (value.is_boolean()) return value == true ? "yes" : "no";
  return plain_text(value);
}

Field readable_field(const Json& answer, const std::string& key) {
  std::string heading = key == "map" ? "winning starts" : key;
  std::ranges::replace(heading, '_', ' ');
  return {heading, readable_text(answer, key)};
}

// Each of these says who wins, too.
bool implies_winner(const Json& answer) {
  return answer.contains("cop_number") || answer.contains("expected_time");
}

}  // namespace

std::vector<Field> readable_fields(std::string_view answer, bool numbered) {
  const Json json = Json::parse(answer);
  std::vector<Field> fields;
  for (const std::string& key : keys_shown(json, numbered)) {
    if (key != "winner" || !implies_winner(json)) fields.push_back(readable_field(json, key));
  }
  return fields;
}

std::vector<Field> data_fields(std::string_view answer, bool numbered) {
  const Json json = Json::parse(answer);
  std::vector<Field> fields;
  const auto add = [&](const std::string& key) {
    fields.push_back({key, plain_text(member_or_null(json, key))});
  };
  for (const std::string& key : keys_shown(json, numbered)) add(key);
  if (json.contains("cop_number")) add("cop_number_at_least");
  if (json.contains("capture_time") && !json.contains("succeeds")) add("capture_time_at_least");
  if (const Json& bounds = member_or_null(json, "expected_time_bounds"); bounds.is_array()) {
    const auto end = [](const Json& turns) { return turns.is_null() ? "inf" : turns.dump(); };
    fields.push_back({"expected_time_low", end(bounds.at(0))});
    fields.push_back({"expected_time_high", end(bounds.at(1))});
  }
  if (json.contains("height")) add("estimated_digits");
  add("stopped");
  return fields;
}

Field summary_field(std::string_view answer) {
  constexpr std::array details{"worst time", "capture time", "winning starts", "turns", "height"};
  const std::vector<Field> fields = readable_fields(answer, false);
  Field summary = fields.at(0);
  if (fields.size() == 1 || std::ranges::count(details, fields[1].heading) == 0) return summary;
  summary.heading += fmt::format(" ({})", fields[1].heading);
  if (!fields[1].text.empty()) summary.text += fmt::format(" ({})", fields[1].text);
  return summary;
}

std::string refusal_json(const char* game, const core::Settings& settings,
                         const std::optional<GraphSource>& source, const std::string& error,
                         bool too_large) {
  Json json = source ? begin_answer(game, {.arena = {}, .source = source}) : begin_answer(game);
  for (const auto& [name, text] : settings) json["request"]["options"][name] = text;
  if (too_large) json["stopped"] = json_name(StopReason::memory_limit);
  json["error"] = error;
  return json_line(json);
}

}  // namespace cornered::app
