#include "formats/table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "formats/words.hpp"

namespace cornered::core::formats {
namespace {

// "(0,1)" and "(0, 1)" are one vertex, so a tuple of numbers is spelled as Python does.
std::optional<std::string> respelled_tuple(const Cell& cell) {
  const std::string_view text = cell.text;
  if (!cell.is_group() || text.find(',') == std::string_view::npos ||
      text.find_first_not_of("()0123456789-., \t\n") != std::string_view::npos) {
    return std::nullopt;
  }
  std::string spelled = escaped(text, ", \t\n", {", ", "", "", ""});
  return spelled == text ? std::nullopt : std::optional(std::move(spelled));
}

}  // namespace

bool Cell::is_group() const {
  return !quoted && (text.starts_with('(') || text.starts_with('[') || text.starts_with('{'));
}

std::optional<double> Cell::number() const {
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) return parse_real(text);
  constexpr std::size_t thousands_digits = 3;
  const bool is_fraction = text.starts_with("0,") || text.starts_with("-0,");
  if (text.size() - comma - 1 == thousands_digits && !is_fraction) return std::nullopt;
  return parse_real(escaped(text, ",", {"."}));
}

bool Cell::is_badly_split() const {
  if (quoted || text.empty()) return false;
  const auto is_mark = [](char byte) { return byte == ',' || byte == ';'; };
  return is_mark(text.front()) || is_mark(text.back()) ||
         (text.find_first_not_of("0123456789-.,; \t") == std::string_view::npos &&
          text.find_first_of("; \t") != std::string_view::npos);
}

bool Row::has_numbers_from(std::size_t column) const {
  return std::ranges::all_of(cells.subspan(std::min(column, size())),
                             [](const Cell& cell) { return cell.number().has_value(); });
}

bool Row::has_arrow() const {
  if (size() < 3 || cells[1].quoted || cells[1].text.empty()) return false;
  return std::ranges::all_of(code_points(cells[1].text), [](char32_t code) {
    return std::u32string_view(U"-<>=~|:/–—←→↔⇒⇔⟶⟷").find(code) != std::u32string_view::npos;
  });
}

Row Table::operator[](std::size_t row) const {
  const auto [line, begin, end] = rows_[row];
  return {.line = line, .cells = std::span(cells_).subspan(begin, end - begin)};
}

void Table::add_row(std::size_t line, std::span<const Cell> cells) {
  while (!cells.empty() && cells.back().text.empty()) cells = cells.first(cells.size() - 1);
  if (cells.empty()) return;
  const auto begin = static_cast<std::uint32_t>(cells_.size());
  for (Cell cell : cells) {
    if (auto tuple = respelled_tuple(cell)) cell.text = keep(std::move(*tuple));
    cells_.push_back(cell);
  }
  rows_.push_back({.line = static_cast<std::uint32_t>(line),
                   .begin = begin,
                   .end = static_cast<std::uint32_t>(cells_.size())});
}

void Table::drop_margin() {
  const auto begins_empty = [&](const Extent& row) { return cells_[row.begin].text.empty(); };
  while (!rows_.empty() && std::ranges::all_of(rows_, begins_empty)) {
    for (Extent& row : rows_) ++row.begin;
  }
}

std::string cell_text(std::string_view name) {
  const bool is_plain = std::ranges::all_of(name, [](char byte) {
    return is_letter(byte) || is_digit(byte) || byte == '_' || byte == '.';
  });
  return is_plain ? std::string(name) : fmt::format("\"{}\"", escaped(name, "\"", {"\"\""}));
}

}  // namespace cornered::core::formats
