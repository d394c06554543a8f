#include "formats/graph_stream.hpp"

#include <utility>

#include "base/memory_limit.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/detect.hpp"
#include "formats/fault.hpp"
#include "formats/format_table.hpp"
#include "formats/recoder.hpp"
#include "formats/simplify.hpp"
#include "formats/words.hpp"

namespace cornered::core::formats {
namespace {

// Spreadsheets on Windows save in this encoding unless they are told otherwise.
std::string from_windows_text(std::string_view bytes) {
  std::string text;
  if (Recoder("CP1252").convert(bytes, text) < bytes.size()) {
    refuse_line(count_breaks(text) + 1,
                "the text is neither UTF-8 nor Windows-1252; save it as UTF-8");
  }
  return text;
}

std::optional<std::size_t> first_line_not_utf8(std::string_view text) {
  for (std::size_t line = 1; !text.empty(); ++line) {
    if (!is_utf8(take_line(text))) return line;
  }
  return std::nullopt;
}

}  // namespace

GraphStream::GraphStream(std::istream& input, std::string source, GraphReadOptions options,
                         std::size_t largest)
    : lines_(input), source_(std::move(source)), options_(std::move(options)), largest_(largest) {}

std::optional<EdgeList> GraphStream::next() {
  try {
    if (mode_ == Mode::unopened) open();
    return mode_ == Mode::lines ? next_of_lines() : next_of_document();
  } catch (const Fault& fault) {
    throw InputError(located(fault.line(), fault.what()));
  } catch (const InputError& error) {
    throw InputError(located(lines_.number(), error.what()));
  } catch (const TooLargeError& error) {
    throw TooLargeError(located(lines_.number(), error.what()), error.needed_bytes());
  }
}

void GraphStream::open() {
  mode_ = Mode::document;  // One that is refused has no graphs to give.
  if (options_.format ? is_nauty(*options_.format) : begins_with_nauty_lines()) {
    mode_ = Mode::lines;
    held_left_ = held_;
  } else {
    read_whole();
  }
}

// A good first line settles it without waiting for another. So does a good second line after a
// single word, which is then a damaged graph.
bool GraphStream::begins_with_nauty_lines() {
  bool is_second = false;
  while (hold_line()) {
    if (read_signature(last_line_)) return false;
    const std::string_view code = nauty_code(last_line_);
    if (trim(last_line_).starts_with(">>") && code != trim(last_line_)) return true;
    if (code.empty()) continue;
    if (is_nauty_code(code)) return true;
    if (std::exchange(is_second, true) || !could_be_damaged_code(code)) return false;
  }
  return true;
}

bool GraphStream::hold_line() {
  if (!lines_.next(last_line_)) return false;
  const std::size_t size = held_.size() + last_line_.size() + 1;
  if (size > largest_) {
    throw InputError(
        fmt::format("the text is larger than the limit of {}, which only streams of graph6, "
                    "sparse6 and digraph6 may pass",
                    format_bytes(static_cast<double>(largest_))));
  }
  if (size > held_.capacity()) {
    MemoryLimit().require(static_cast<double>(size) * memory_per_byte, "reading this far");
  }
  held_.append(last_line_).push_back('\n');
  return true;
}

void GraphStream::read_whole() {
  while (hold_line()) {
  }
  std::string text = std::exchange(held_, {});
  last_line_ = std::string();
  MemoryLimit().require(static_cast<double>(text.size()) * memory_per_byte, "reading this file");
  const auto foreign_line = first_line_not_utf8(text);
  if (foreign_line) text = from_windows_text(text);

  Document document{.text = text, .options = options_};
  if (foreign_line) document.warn(*foreign_line, "this is not UTF-8; read it as Windows-1252");
  format_ = read_document(document);
  found_ = std::move(document.graphs);
  for (const auto& [line, message] : document.warnings) warn(line, message);
}

std::optional<EdgeList> GraphStream::next_of_lines() {
  std::string_view line;
  std::string_view code;
  while (code.empty()) {
    if (held_left_.empty() && !lines_.next(last_line_)) return std::nullopt;
    line = held_left_.empty() ? last_line_ : take_line(held_left_);
    code = nauty_code(line);
    ++line_;
  }
  format_ = nauty_format(code);
  if (options_.format.value_or(format_) != format_) {
    refuse_line(line_, "this is not {}, which --format asks for",
                row_of(options_.format.value_or(format_)).name);
  }
  EdgeList graph;
  try {
    graph = nauty_.parse(code, static_cast<std::size_t>(code.data() - line.data()) + 1);
  } catch (const InputError& error) {
    throw Fault(line_, error.what());
  }
  graph.directed = settle_direction(options_, graph.directed, line_);
  if (format_ == GraphFormat::graph6) return graph;
  const Dropped dropped = graph.directed ? drop_loops(graph) : drop_loops_and_repeats(graph);
  if (dropped.any() && !std::exchange(warned_of_drops_, true)) warn(line_, dropped.sentence());
  return graph;
}

std::optional<EdgeList> GraphStream::next_of_document() {
  if (found_.empty()) return std::nullopt;
  auto [graph, line, counts_from_one] = std::move(found_.front());
  found_.pop_front();
  line_ = line;
  if (counts_from_one) {
    graph.labels.reserve(graph.vertex_count);
    for (Vertex vertex = 1; vertex <= graph.vertex_count; ++vertex) {
      graph.labels.push_back(std::to_string(vertex));
    }
  }
  return std::move(graph);
}

std::string GraphStream::located(std::size_t line, std::string_view message) const {
  return fmt::format("{}, line {}: {}", source_, line, message);
}

void GraphStream::warn(std::size_t line, std::string_view message) const {
  if (options_.on_warning) options_.on_warning(located(line, message));
}

}  // namespace cornered::core::formats
