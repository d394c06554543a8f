#pragma once

#include <cstddef>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>

#include "cornered/arena.hpp"
#include "cornered/graph_format.hpp"

namespace cornered {

/// Whatever is not set here is found from the content.
struct GraphReadOptions {
  std::optional<GraphFormat> format{};
  /// True makes arcs of edges whose direction the file does not state. False ignores all
  /// directions.
  std::optional<bool> directed{};
  /// Whether the first row of an edge list is a header, and not an edge.
  std::optional<bool> header{};
  /// Told of what was dropped, and of each choice between two readings, with the source and line.
  std::function<void(const std::string&)> on_warning{};
  /// Called many times a second during a long read. Whatever it throws comes out of `next`.
  std::function<void()> poll{};
};

/// Reads graphs one at a time, without their loops and repeated edges. A stream of graph6, sparse6
/// or digraph6 is read line by line and may be of any length. Other formats are read whole.
class GraphReader {
 public:
  /// `source` is what messages call the input, which must outlive the reader.
  GraphReader(std::istream& input, std::string source, GraphReadOptions options = {});

  /// The next graph, or nothing at the end. Throws InputError and TooLargeError, with the line.
  std::optional<EdgeList> next();

  /// The line that the last graph began on, counted from 1.
  [[nodiscard]] std::size_t line() const;

  /// The last graph as it was written, in graph6, sparse6 or digraph6. Empty for other formats.
  [[nodiscard]] const std::string& text() const;

  /// That of the last graph.
  [[nodiscard]] GraphFormat format() const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace cornered
