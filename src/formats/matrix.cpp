#include "formats/matrix.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <unordered_set>

#include "base/text.hpp"
#include "formats/fault.hpp"
#include "formats/graph_builder.hpp"
#include "formats/labels.hpp"
#include "formats/limits.hpp"
#include "formats/words.hpp"

namespace cornered::core::formats {
namespace {

bool is_packed_row(const Row& row) {
  return row.size() == 1 && row[0].find_first_not_of("01") == std::string_view::npos;
}

// "5" or "5 5", before rows of that length.
bool states_order(const Row& row, const Row& next) {
  const std::size_t length = is_packed_row(next) ? next[0].size() : next.size();
  return parse_digits(row[0]) == length && !row[0].starts_with('0') &&
         (row.size() == 1 || (row.size() == 2 && row[0] == row[1] && length > 2));
}

// As a data frame has over its columns.
bool counts_columns(const Row& row) {
  std::size_t number = row[0] == "0" ? 0 : 1;
  return row.size() > 2 && std::ranges::all_of(row.cells, [&](const Cell& cell) {
           return parse_digits(cell.text) == number++;
         });
}

// A sheet that has the same names along its top and its side is a matrix, whatever is wrong inside.
bool is_framed_by_names(const Table& table, std::size_t at) {
  const Row names = table[at];
  const Row next = table[at + 1];
  if (names.size() <= 3 || table.size() - at != names.size()) return false;
  // In a list of neighbours a name is followed by another.
  const bool has_entry = next.size() > 1 && (next[1].empty() || next.cells[1].number());
  if (!names[0].empty() && (next.cells[0].number() || !has_entry)) return false;
  std::unordered_set<std::string_view> side;
  for (std::size_t row = at + 1; row < table.size(); ++row) side.insert(table[row][0]);
  return std::ranges::all_of(names.cells.subspan(1),
                             [&](const Cell& name) { return side.contains(name.text); });
}

std::optional<MatrixLayout> matrix_under_names(const Table& table, std::size_t at) {
  const Row names = table[at];
  const Row next = table[at + 1];
  if (is_framed_by_names(table, at)) {
    return MatrixLayout{.first_row = at + 1,
                        .order = names.size() - 1,
                        .column_names = names.cells.subspan(1),
                        .has_row_names = true};
  }
  if (!next.has_numbers_from(1)) return std::nullopt;
  const std::size_t order = next.size() - 1;
  const bool has_corner = names.size() == order + 1 && !names.cells[0].number();
  if (order > 0 && (has_corner || names.size() == order) &&
      names.cells.last(order)[0].text == next[0]) {
    return MatrixLayout{.first_row = at + 1,
                        .order = order,
                        .column_names = names.cells.last(order),
                        .has_row_names = true};
  }
  const bool are_names = !names.has_numbers_from(1) ||
                         (counts_columns(names) && table.size() - at == names.size() + 1);
  if (are_names && names.size() == next.size() && next.cells[0].number()) {
    return MatrixLayout{.first_row = at + 1, .order = next.size(), .column_names = names.cells};
  }
  return std::nullopt;
}

struct Entry {
  Vertex from;
  Vertex to;
  double value;

  auto operator<=>(const Entry&) const = default;
};

std::vector<Entry> filled_entries(const Table& table, const MatrixLayout& layout) {
  std::vector<Entry> filled;
  for (Vertex from = 0; from < layout.order; ++from) {
    if (layout.first_row + from == table.size()) {
      refuse_line(table[table.size() - 1].line,
                  "the matrix has {} columns but ends after {}, so the file may be cut off",
                  layout.order, counted(from, "row"));
    }
    const Row row = table[layout.first_row + from];
    const auto entries = matrix_entries(row, layout);
    if (!entries) {
      refuse_line(row.line, "a row of this matrix must be {}, with 0 for no edge",
                  counted(layout.order, "number"));
    }
    for (Vertex to = 0; to < layout.order; ++to) {
      const double value = (*entries)[to];
      if (value < 0) {
        refuse_line(row.line, "an adjacency matrix has no negative entry such as {}", value);
      }
      if (value > 0) filled.push_back({from, to, value});
    }
  }
  return filled;
}

void name_vertices(const Table& table, const MatrixLayout& layout, GraphBuilder& builder) {
  if (!layout.has_row_names && layout.column_names.empty()) {
    return builder.number_vertices(layout.order, false);
  }
  for (std::size_t vertex = 0; vertex < layout.order; ++vertex) {
    const Row row = table[layout.first_row + vertex];
    const std::string_view name =
        layout.column_names.empty() ? row[0] : layout.column_names[vertex].text;
    if (layout.has_row_names && row[0] != name) {
      refuse_line(row.line, "this row is {}, but the column in its place is {}", shown(row[0]),
                  shown(name));
    }
    builder.declare(name, row.line);
  }
}

// For a matrix that is not symmetric. Half of one is a common way to write an undirected graph.
void assume_arcs(const std::vector<Entry>& entries, const Entry& odd, std::size_t line,
                 Document& document) {
  const auto is_above = [](const Entry& entry) { return entry.from < entry.to; };
  const auto is_below = [](const Entry& entry) { return entry.from > entry.to; };
  if (!document.options.format &&
      (std::ranges::none_of(entries, is_above) || std::ranges::none_of(entries, is_below))) {
    refuse_line(line,
                "only one half of the matrix is filled; decide with --directed or --undirected");
  }
  document.warn(line,
                "the matrix is not symmetric in column {}, so it is a digraph; --undirected "
                "ignores the directions",
                odd.to + 1);
}

void read_matrix(const Table& table, const MatrixLayout& layout, Document& document) {
  const std::vector<Entry> entries = filled_entries(table, layout);
  GraphBuilder builder(document,
                       table[layout.first_row - (layout.column_names.empty() ? 0 : 1)].line);
  name_vertices(table, layout, builder);
  const auto line_of = [&](const Entry& entry) {
    return table[layout.first_row + entry.from].line;
  };
  const auto is_mirrored = [&](const Entry& entry) {
    return std::ranges::binary_search(entries, Entry{entry.to, entry.from, entry.value});
  };
  const auto odd = std::ranges::find_if_not(entries, is_mirrored);
  if (odd != entries.end() && !document.direction()) {
    assume_arcs(entries, *odd, line_of(*odd), document);
  }
  const bool directed = document.direction().value_or(odd != entries.end());
  const bool has_weights = std::ranges::any_of(
      entries, [](const Entry& entry) { return entry.value != 1 && entry.from != entry.to; });
  for (const Entry& entry : entries) {
    if (!directed && entry.from > entry.to && is_mirrored(entry)) continue;
    builder.add({.from = entry.from,
                 .to = entry.to,
                 .line = line_of(entry),
                 .weight = has_weights ? std::optional(entry.value) : std::nullopt});
  }
  builder.finish(document.said_to_be_directed.value_or(directed));
}

}  // namespace

std::optional<MatrixLayout> find_matrix(const Table& table, std::size_t row) {
  constexpr std::size_t most_rows_before = 10;
  for (const std::size_t end = std::min(table.size(), row + most_rows_before); row < end; ++row) {
    const Row first = table[row];
    const bool is_last = row + 1 == table.size();
    if (!is_last && states_order(first, table[row + 1]) &&
        (!is_packed_row(first) || first[0].size() > 1)) {
      continue;
    }
    if (const auto layout = is_last ? std::nullopt : matrix_under_names(table, row)) return layout;
    if (is_packed_row(first)) {
      return MatrixLayout{.first_row = row, .order = first[0].size(), .is_packed = true};
    }
    if (first.has_numbers_from(0)) return MatrixLayout{.first_row = row, .order = first.size()};
    if (first.cells[0].number()) break;
    if (first.size() > 2 && first.has_numbers_from(1) && !is_last &&
        table[row + 1].size() == first.size()) {
      return MatrixLayout{.first_row = row, .order = first.size() - 1, .has_row_names = true};
    }
  }
  return std::nullopt;
}

std::optional<std::vector<double>> matrix_entries(const Row& row, const MatrixLayout& layout) {
  std::vector<double> entries;
  if (layout.is_packed) {
    if (!is_packed_row(row)) return std::nullopt;
    for (const char digit : row[0]) entries.push_back(digit - '0');
  } else {
    for (const Cell& cell : row.cells.subspan(layout.has_row_names ? 1 : 0)) {
      const auto number = cell.number();
      if (!number) return std::nullopt;
      entries.push_back(*number);
    }
  }
  return entries.size() == layout.order ? std::optional(std::move(entries)) : std::nullopt;
}

void read_matrices(const Table& table, Document& document) {
  for (std::size_t row = 0; row < table.size();) {
    const auto layout = find_matrix(table, row);
    if (!layout) {
      refuse_line(table[row].line, "expected a square matrix of numbers, not {}",
                  shown(table[row][0]));
    }
    for (; row + (layout->column_names.empty() ? 0 : 1) < layout->first_row; ++row) {
      if (!table[row].cells[0].number()) document.skip_title(table[row].line, table[row][0]);
    }
    read_matrix(table, *layout, document);
    row = layout->first_row + layout->order;
  }
}

std::string write_matrix(const EdgeList& graph) {
  const std::size_t order = graph.vertex_count;
  if (2 * order * order > largest_document) {
    throw InputError(fmt::format("{} vertices are too many for a matrix; try edgelist", order));
  }
  std::vector<std::vector<std::pair<Vertex, double>>> rows(order);
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    const auto [from, to] = graph.edges[i];
    const double weight = graph.weights.empty() ? 1 : graph.weights[i];
    if (weight <= 0) {
      throw InputError(fmt::format("a matrix cannot hold the weight {}; try edgelist", weight));
    }
    rows[from].emplace_back(to, weight);
    if (!graph.directed) rows[to].emplace_back(from, weight);
  }
  std::string text = signature(GraphFormat::matrix, graph.directed);
  const auto name = [&](Vertex vertex) { return cell_text(graph.labels[vertex]); };
  if (!graph.labels.empty()) {
    text += "vertex";
    for (Vertex vertex = 0; vertex < order; ++vertex) text += ' ' + name(vertex);
    text += '\n';
  }
  for (Vertex from = 0; from < order; ++from) {
    if (!graph.labels.empty()) text += name(from) + ' ';
    std::vector<double> entries(order);
    for (const auto& [to, weight] : rows[from]) entries[to] = weight;
    text += fmt::format("{}\n", fmt::join(entries, " "));
  }
  return text;
}

}  // namespace cornered::core::formats
