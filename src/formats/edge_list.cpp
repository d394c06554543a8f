#include "formats/edge_list.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/edge_header.hpp"
#include "formats/fault.hpp"
#include "formats/graph_builder.hpp"
#include "formats/labels.hpp"
#include "formats/words.hpp"

namespace cornered::core::formats {
namespace {

// From networkx's "{'weight': 2.5, 'colour': 'red'}".
std::optional<double> weight_in_dictionary(std::string_view text, std::size_t line) {
  const std::size_t key = std::min(text.find("'weight':"), text.find("\"weight\":"));
  if (key == std::string_view::npos) return std::nullopt;
  std::string_view value = text.substr(text.find(':', key) + 1);
  value = value.substr(0, value.find_first_of(",}"));
  // NumPy prints its numbers as np.float64(2.5).
  if (value.ends_with(')')) value = value.substr(0, value.size() - 1).substr(value.find('(') + 1);
  return parse_weight(value, line);
}

bool is_arc(const Row& row) {
  if (is_one_of(row[1], {"->", "-->", "→"})) return true;
  if (is_one_of(row[1], {"-", "--", "---", "<->", "–", "—", "↔"})) return false;
  refuse_line(
      row.line,
      "write '--' or '->' between the ends of an edge, not {}; if it is a vertex, put it in quotes",
      shown(row[1]));
}

class EdgeRows {
 public:
  EdgeRows(const Table& table, Document& document)
      : table_(table),
        document_(document),
        header_(find_edge_header(table, document)),
        builder_(document, header_.vertex_count ? header_.counts_line : table[0].line) {}

  void read() {
    if (header_.vertex_count) number_vertices(*header_.vertex_count);
    if (header_.edge_count) builder_.expect_edges(*header_.edge_count);
    if (header_.first_edge == table_.size() && !header_.vertex_count) {
      refuse_line(table_[table_.size() - 1].line, "no edge follows the header");
    }
    for (std::size_t i = header_.first_edge; i < table_.size(); ++i) {
      const Row row = table_[i];
      if (!header_.names || !have_same_cells(row, *header_.names)) read_row(row);
    }
    if (!document_.is_signed) question_numbers();
    if (!document_.is_signed) question_spaces();
    if (!document_.direction()) question_direction();
    builder_.finish(document_.said_to_be_directed);
  }

 private:
  void number_vertices(std::uint64_t count) {
    first_number_ = 1;
    for (std::size_t i = header_.first_edge; i < table_.size(); ++i) {
      const Row row = table_[i];
      if (parse_digits(row[0]) == 0 || (row.size() > 1 && parse_digits(row[1]) == 0)) {
        first_number_ = 0;
      }
    }
    builder_.number_vertices(count, first_number_ == 1);
  }

  Vertex vertex_of(const Row& row, std::size_t column) {
    if (column >= row.size()) {
      refuse_line(row.line,
                  "an edge needs two ends, but this line has only {}; it may be cut off. Lone "
                  "vertices need --format adjlist",
                  shown(row[0]));
    }
    const Cell& cell = row.cells[column];
    if (cell.is_badly_split()) {
      refuse_line(row.line,
                  "{} seems to be more than one name; part all columns in the same way, or put it "
                  "in quotes",
                  shown(cell.text));
    }
    if (!header_.vertex_count) {
      const Vertex vertex = builder_.mention(cell.text, row.line);
      if (vertex == first_lines_.size()) first_lines_.push_back(row.line);
      return vertex;
    }
    const auto number = parse_digits(cell.text);
    if (!number || *number - first_number_ >= *header_.vertex_count) {
      refuse_line(row.line, "{} is not one of the {} vertices that line {} declares",
                  shown(cell.text), *header_.vertex_count, header_.counts_line);
    }
    return static_cast<Vertex>(*number - first_number_);
  }

  void read_row(const Row& row) {
    if (document_.is_signed && row.size() == 1) {
      if (!builder_.find(row[0])) builder_.declare(row[0], row.line);
      return;
    }
    const bool has_arrow = row.has_arrow();
    const std::size_t shift = has_arrow && !header_.names ? 1 : 0;
    FileEdge edge{.from = vertex_of(row, header_.source),
                  .to = vertex_of(row, header_.target + shift),
                  .line = row.line};
    if (has_arrow && header_.source == 0 && header_.target + shift == 2) {
      edge.directed = is_arc(row);
    }
    if (header_.type && *header_.type < row.size()) {
      const std::string type = lower_case(row[*header_.type]);
      if (is_one_of(type, {"directed", "undirected"})) edge.directed = type == "directed";
    }
    check_width(row, shift);
    if (header_.weight && *header_.weight + shift < row.size()) {
      edge.weight = weight_of(row, *header_.weight + shift);
    }
    builder_.add(edge);
  }

  void check_width(const Row& row, std::size_t shift) {
    if (header_.names && row.size() > header_.names->size()) {
      refuse_line(row.line, "this line has {} columns, but the header has {}", row.size(),
                  header_.names->size());
    }
    if (header_.names || row.size() <= 3 + shift) return;
    if (document_.options.format != GraphFormat::edgelist || document_.is_signed) {
      refuse_line(row.line,
                  "{} columns are too many for an edge and its weight. Name them in a header, put "
                  "names with spaces in quotes, or give --format adjlist, matrix or edgelist",
                  row.size());
    }
    document_.warn(row.line, "ignored all columns after the third");
  }

  static std::optional<double> weight_of(const Row& row, std::size_t column) {
    const Cell& cell = row.cells[column];
    if (is_one_of(cell.text, {"", "None", "NA"})) return std::nullopt;
    if (cell.text.starts_with('{')) return weight_in_dictionary(cell.text, row.line);
    if (const auto weight = cell.number()) return weight;
    if (parse_real(escaped(cell.text, ",", {"."}))) {
      refuse_line(row.line,
                  "the comma in the weight {} could be a decimal point or set off thousands; write "
                  "it without one",
                  shown(cell.text));
    }
    refuse_line(row.line,
                "the weight {} is not a number. If the column is something else, name the columns "
                "in a header; put names with spaces in quotes",
                shown(cell.text));
  }

  // SNAP and KONECT say it in a comment, but SNAP also says it of some graphs that are not.
  void question_direction() {
    std::string_view rest = document_.text;
    for (std::size_t line = 1; line < table_[0].line; ++line) {
      const std::string_view comment = take_line(rest);
      if (!comment.starts_with("# Directed") && !comment.starts_with("% asym")) continue;
      document_.warn(line, "ignored this comment; if the edges are arcs, give --directed");
    }
  }

  // A name that was pasted from a page may look just like one that was typed.
  void question_spaces() {
    const auto& ids = builder_.ids();
    for (std::size_t vertex = 0; vertex < ids.size(); ++vertex) {
      if (ids[vertex].find("\u00A0") == std::string::npos) continue;
      std::string typed;
      for (const char32_t code : code_points(ids[vertex])) {
        typed += utf8_of(code == U'\u00A0' ? U' ' : code);
      }
      if (!builder_.find(typed)) continue;
      document_.warn(first_lines_[vertex],
                     "took {} for another vertex here, where it has a no-break space",
                     shown(typed));
    }
  }

  // Numbers that are spelled in two ways, skipped, or mixed with a stray word are often slips.
  void question_numbers() {
    const auto& ids = builder_.ids();
    std::unordered_map<double, std::size_t> seen;
    std::vector<std::size_t> words;
    std::uint64_t greatest = 0;
    for (std::size_t vertex = 0; vertex < ids.size(); ++vertex) {
      const auto number = parse_real(ids[vertex]);
      if (!number) {
        words.push_back(vertex);
      } else if (const auto [other, is_new] = seen.emplace(*number, vertex); !is_new) {
        document_.warn(first_lines_[vertex], "took {} and {} for different vertices",
                       shown(ids[other->second]), shown(ids[vertex]));
      }
      greatest = std::max(greatest, parse_digits(ids[vertex]).value_or(0));
    }
    if (!words.empty() && words.size() <= 2 && seen.size() > 2 * words.size()) {
      document_.warn(first_lines_[words[0]], "took {} for a vertex, though the others are numbers",
                     shown(ids[words[0]]));
    }
    if (!words.empty() || greatest > 2 * ids.size()) return;
    for (std::uint64_t number = 1; number < greatest; ++number) {
      if (seen.contains(static_cast<double>(number))) continue;
      document_.warn(table_[0].line,
                     "no edge has the number {}, so it is no vertex; to keep lone vertices, begin "
                     "with a line of the numbers of vertices and edges",
                     number);
    }
  }

  const Table& table_;
  Document& document_;
  EdgeHeader header_;
  GraphBuilder builder_;
  std::uint64_t first_number_ = 0;
  std::vector<std::size_t> first_lines_;
};

// Whether reading the edges alone gives every vertex, and in its order.
bool edges_give_vertices(const EdgeList& graph) {
  std::vector<bool> seen(graph.vertex_count);
  Vertex count = 0;
  bool in_order = true;
  for (const auto& [from, to] : graph.edges) {
    for (const Vertex end : {from, to}) {
      if (seen[end]) continue;
      seen[end] = true;
      in_order = in_order && end == count;
      ++count;
    }
  }
  if (count < graph.vertex_count) return false;
  std::vector<double> numbers;
  for (const std::string& label : graph.labels) {
    const auto number = parse_real(label);
    if (!number) return in_order;
    numbers.push_back(*number);
  }
  return std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end();
}

}  // namespace

void read_edge_list(const Table& table, Document& document) { EdgeRows(table, document).read(); }

std::string write_edge_list(const EdgeList& graph) {
  std::string text = signature(GraphFormat::edgelist, graph.directed);
  const auto name = [&](Vertex vertex) { return cell_text(label_of(graph, vertex)); };
  if (!edges_give_vertices(graph)) {
    for (Vertex vertex = 0; vertex < graph.vertex_count; ++vertex) text += name(vertex) + '\n';
  }
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    text += fmt::format("{} {}{}\n", name(graph.edges[i].first), name(graph.edges[i].second),
                        weight_text(graph, i, " "));
  }
  return text;
}

}  // namespace cornered::core::formats
