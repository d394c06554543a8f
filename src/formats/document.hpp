#pragma once

#include <fmt/format.h>

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cornered/graph_reader.hpp"

namespace cornered::core::formats {

struct FoundGraph {
  EdgeList graph;
  std::size_t line;
  /// Its labels are 1, 2, 3 and so on. They are made only when it is handed out, since a few bytes
  /// can declare millions.
  bool counts_from_one = false;
};

struct Warning {
  std::size_t line;
  std::string text;
};

/// A file that is read whole, and what its reader finds. Readers throw Fault.
struct Document {
  /// UTF-8, in which every line ends with a line feed.
  std::string_view text;
  GraphReadOptions options;
  /// Whether it begins with the comment of `signature`, so that nothing need be guessed.
  bool is_signed = false;
  /// The number of the first line of `text`, which is a part of the file if that has
  /// signatures.
  std::size_t first_line = 1;
  /// What a comment says of the edges.
  std::optional<bool> said_to_be_directed{};

  std::deque<FoundGraph> graphs{};
  std::vector<Warning> warnings{};
  std::set<const char*> warned_of{};

  std::size_t ticks = 0;

  /// For each small step of a reader. Throws whatever the options' `poll` does.
  void tick() {
    if (++ticks % 4096 == 0 && options.poll) options.poll();
  }

  /// Only the first warning of each kind is kept.
  template <class... Values>
  void warn(std::size_t line, fmt::format_string<Values...> kind, Values&&... values) {
    if (!warned_of.insert(fmt::string_view(kind).data()).second) return;
    warnings.push_back({line, fmt::format(kind, std::forward<Values>(values)...)});
  }

  void skip_title(std::size_t line, std::string_view title);

  /// From the options, or else from a comment.
  [[nodiscard]] std::optional<bool> direction() const {
    return options.directed ? options.directed : said_to_be_directed;
  }
};

/// Whether a graph is directed, given what its file states. Throws Fault if the options cannot
/// hold.
bool settle_direction(const GraphReadOptions& options, std::optional<bool> stated,
                      std::size_t line);

/// The first line that is written in the formats that could be taken for each other.
std::string signature(GraphFormat format, bool directed);

struct Signature {
  GraphFormat format;
  bool directed;
};

/// Of the first line of `text`.
std::optional<Signature> read_signature(std::string_view text);

}  // namespace cornered::core::formats
