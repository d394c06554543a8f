#include "text_table.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace cornered::app {

std::string draw_table(const TextTable& table) {
  std::vector<std::size_t> widths;
  for (const auto& row : table) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].size());
    }
  }
  std::string text;
  for (const auto& row : table) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      text += fmt::format("  {:<{}}", row[column], column + 1 == row.size() ? 1 : widths[column]);
    }
    text += '\n';
  }
  return text;
}

}  // namespace cornered::app
