#include "formats/table_text.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/text.hpp"
#include "formats/fault.hpp"
#include "formats/literal.hpp"
#include "formats/row_scanner.hpp"
#include "formats/words.hpp"

namespace cornered::core::formats {
namespace {

constexpr std::size_t sampled_rows = 100;

// How well one separator suits the first rows.
struct Fit {
  char separator;
  std::size_t score = 0;
  std::size_t first_line = 1;
  std::vector<std::size_t> filled_cells{};
};

constexpr std::size_t clean_row = 2;

std::size_t score_of(const std::vector<Cell>& cells, char separator) {
  if (cells.size() < 2 || cells[0].is_badly_split() || cells[1].is_badly_split()) return 0;
  const auto has_mark = [](const Cell& cell) {
    return !cell.quoted && !cell.is_group() &&
           cell.text.find_first_of(",;\t") != std::string_view::npos;
  };
  const auto is_word = [](const Cell& cell) { return !cell.number() && !cell.is_group(); };
  const bool is_doubtful =
      has_mark(cells[0]) || has_mark(cells[1]) ||
      (separator == ' ' && std::any_of(cells.begin() + 2, cells.end(), is_word));
  return is_doubtful ? 1 : clean_row;
}

Fit fit_of(std::string_view text, char separator) {
  Fit fit{.separator = separator};
  Table scratch;
  RowScanner scanner(text, separator, scratch);
  std::vector<Cell> cells;
  while (fit.filled_cells.size() < sampled_rows && scanner.find_row()) {
    if (fit.filled_cells.empty()) fit.first_line = scanner.line();
    cells.clear();
    try {
      scanner.take_cells(cells);
    } catch (const Fault&) {
      cells.clear();
    }
    std::erase_if(cells, [](const Cell& cell) { return cell.text.empty(); });
    fit.score += score_of(cells, separator);
    fit.filled_cells.push_back(cells.size());
  }
  return fit;
}

char choose_separator(std::string_view text) {
  Fit best = fit_of(text, '\t');
  for (const char separator : {';', ','}) {
    if (Fit fit = fit_of(text, separator); fit.score > best.score) best = std::move(fit);
  }
  const Fit blanks = fit_of(text, ' ');
  if (blanks.score > best.score || best.score == 0) return ' ';
  if (blanks.filled_cells == best.filled_cells) {
    // Several tabs in a row may only be lining up the columns.
    const auto& widths = best.filled_cells;
    const bool is_even = std::ranges::count(widths, widths.front()) == std::ssize(widths);
    return best.separator == '\t' && is_even ? ' ' : best.separator;
  }
  if (blanks.score == clean_row * blanks.filled_cells.size()) {
    refuse_line(blanks.first_line,
                "the columns could be parted by spaces or by {}; put the names in quotes",
                best.separator == '\t' ? "tabs" : shown({&best.separator, 1}));
  }
  return best.separator;
}

// Whether most rows begin as "1: 2 3" does. In "GO:1 GO:2" the colons belong to the names.
bool has_heads(std::string_view text) {
  Table scratch;
  RowScanner scanner(text, ' ', scratch);
  std::size_t rows = 0;
  std::size_t heads = 0;
  for (; rows < sampled_rows && scanner.find_row(); ++rows) {
    const auto head = scanner.take_head();
    const std::string_view rest = scanner.skip_row();
    if (!head) continue;
    const bool is_apart = rest.empty() || is_blank(rest.front()) || Cell{rest}.is_group();
    if (is_apart || (parse_digits(head->text) && rest.find(':') == std::string_view::npos)) ++heads;
  }
  return 2 * heads > rows;
}

// "1: [2, 3]" has its neighbours in one cell.
void open_brackets(std::vector<Cell>& cells, std::size_t line, Table& table) {
  if (cells.size() != 2 || !cells[1].is_group() || cells[1].text.starts_with('(')) return;
  const std::string_view group = cells[1].text;
  cells.pop_back();
  append_items(group, line, table, cells);
}

// Once any list has commas, a space is part of a name.
char list_separator(std::string_view text) {
  Table scratch;
  RowScanner scanner(text, ',', scratch);
  std::vector<Cell> cells;
  while (scanner.find_row()) {
    const bool has_head = scanner.take_head().has_value();
    cells.clear();
    try {
      scanner.take_cells(cells);
    } catch (const Fault&) {
      return ' ';
    }
    if (has_head && cells.size() > 1) return ',';
  }
  return ' ';
}

Table split_after_heads(Document& document) {
  Table table;
  table.has_heads = true;
  RowScanner scanner(document.text, document.is_signed ? ' ' : list_separator(document.text), table,
                     document.first_line);
  std::vector<Cell> cells;
  while (scanner.find_row()) {
    document.tick();
    const std::size_t line = scanner.line();
    if (const auto head = scanner.take_head()) {
      cells = {*head};
      scanner.take_cells(cells);
      open_brackets(cells, line, table);
      table.add_row(line, cells);
      continue;
    }
    // nauty's showg puts such a title before each graph.
    const std::string_view title = trim(scanner.skip_row());
    if ((table.size() > 0 && !title.starts_with("Graph ")) || document.is_signed) {
      refuse_line(line, "{} does not begin with a vertex and a colon, as the other lines do",
                  shown(title));
    }
    document.skip_title(line, title);
  }
  return table;
}

Table split_columns(Document& document) {
  Table table;
  RowScanner scanner(document.text, document.is_signed ? ' ' : choose_separator(document.text),
                     table, document.first_line);
  for (std::vector<Cell> cells; scanner.find_row(); cells.clear()) {
    document.tick();
    const std::size_t line = scanner.line();
    scanner.take_cells(cells);
    table.add_row(line, cells);
  }
  table.drop_margin();
  return table;
}

// If "#b" is a vertex, the line "#b c" may be meant as an edge.
void refuse_comments_that_are_edges(const Table& table) {
  if (table.comments.empty()) return;
  std::unordered_set<std::string_view> names;
  for (std::size_t row = 0; row < table.size(); ++row) {
    for (const Cell& cell : table[row].cells) {
      if (!cell.quoted && cell.text.size() > 1 && is_comment(cell.text)) names.insert(cell.text);
    }
  }
  for (const auto& [line, word] : table.comments) {
    if (!names.contains(word)) continue;
    refuse_line(line,
                "this could be a comment, or begin with the vertex {}; put that name in quotes",
                shown(word));
  }
}

}  // namespace

Table split_table(Document& document) {
  if (!document.is_signed && is_literal(document.text)) return split_literal(document.text);
  const bool may_have_heads =
      document.options.format.value_or(GraphFormat::adjlist) == GraphFormat::adjlist;
  Table table = may_have_heads && (document.is_signed || has_heads(document.text))
                    ? split_after_heads(document)
                    : split_columns(document);
  refuse_comments_that_are_edges(table);
  return table;
}

}  // namespace cornered::core::formats
