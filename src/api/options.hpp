#pragma once

// From options as text to a request. Every front end that takes text shares these tables.

#include <fmt/format.h>

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cornered/arena.hpp"
#include "cornered/errors.hpp"
#include "cornered/graph_reader.hpp"
#include "cornered/run.hpp"

namespace cornered::core {

/// The text given for each option, by name. A flag's is empty.
using Settings = std::map<std::string, std::string, std::less<>>;

/// What a request for any game has.
struct Request {
  /// If set, the game is played on each graph in this file, and `arena` means nothing.
  std::optional<std::string> file{};
  Arena arena{};
  RunOptions run{};
  /// Where to keep the proofs of the answers.
  std::optional<std::string> certificate{};
  /// For every file of graphs that the command reads.
  GraphReadOptions reading{};
  bool verbose = false;
};

struct OptionHelp {
  std::string_view name;   ///< As on the command line. In capitals if it goes by position.
  std::string_view value;  ///< Empty for a flag.
  std::string_view group;
  std::string_view text;

  [[nodiscard]] constexpr bool is_flag() const { return value.empty() && name.starts_with('-'); }
};

template <class Target>
struct Option {
  OptionHelp help;
  void (*apply)(Target& request, std::string_view text);
};

inline constexpr std::string_view where_to_play = "Where to play";
inline constexpr std::string_view how_to_read = "Reading a file";
inline constexpr std::string_view what_to_ask = "What to ask";

/// FILE and how to read it, --graph, --board and, last, --surface.
std::span<const Option<Request>> arena_options();

/// --threads, --memory, --time-limit and --seed.
std::span<const Option<Request>> limit_options();

/// --certificate.
std::span<const Option<Request>> proof_options();

/// The options of the command that checks a certificate, and its request. Throws InputError.
std::vector<OptionHelp> check_options();
Request read_check_request(const Settings& settings);

/// Throws InputError unless exactly one place to play is given.
void require_one_arena(const Settings& settings);

/// A piece's name in its plain form. Throws InputError if it is none, or there is no board.
std::string checked_piece(const Request& request, std::string_view text);

/// The trimmed names in a list of vertices. A separator inside brackets or double quotes is part of
/// a name. The quotes stay, and `find_vertex` understands them.
std::vector<std::string_view> split_names(std::string_view text, char separator);

/// Runs `action`, and puts the option's name before any InputError.
template <class Action>
auto blaming(std::string_view option, Action action) {
  try {
    return action();
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", option, error.what()));
  }
}

/// In the order of the table, so a later option may rely on or refine an earlier one.
template <class Table, class Target>
void apply_options(const Table& table, const Settings& settings, Target& request) {
  for (const auto& option : table) {
    if (const auto setting = settings.find(option.help.name); setting != settings.end()) {
      blaming(option.help.name, [&] { option.apply(request, setting->second); });
    }
  }
}

template <class... Tables>
std::vector<OptionHelp> help_of(const Tables&... tables) {
  std::vector<OptionHelp> help;
  const auto add = [&](const auto& table) {
    for (const auto& option : table) help.push_back(option.help);
  };
  (add(tables), ...);
  return help;
}

}  // namespace cornered::core
