#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "cornered/arena.hpp"
#include "cornered/graph_format.hpp"

namespace cornered::app {

/// Where in a file a graph stood.
struct GraphSource {
  std::string file;
  std::size_t line;
  /// Its line in one of nauty's formats, and empty in any other.
  std::string text;
  /// What followed that code.
  std::string name{};
  GraphFormat format = GraphFormat::graph6;
  bool is_first = true;
};

/// Where one game of a command is played.
struct Place {
  Arena arena;
  std::optional<GraphSource> source{};
};

/// What comes before an answer. On a board that is a line, which ends in `pieces`.
std::string heading(const Place& place, std::string_view pieces);

/// "a1, c3". A label that could be taken for several, or for a range, is in quotes.
std::string list_names(const Arena& arena, std::span<const Vertex> vertices);

/// The labels of a graph that has them, and otherwise none.
std::span<const std::string> labels_of(const Arena& arena);

}  // namespace cornered::app
