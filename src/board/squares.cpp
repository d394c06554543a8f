#include "board/squares.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "board/surface.hpp"
#include "cornered/errors.hpp"

namespace cornered::core {
namespace {

constexpr std::uint64_t letters = 26;

}  // namespace

std::string column_name(std::uint32_t column) {
  std::string name;
  for (std::uint64_t rest = std::uint64_t{column} + 1; rest > 0; rest = (rest - 1) / letters) {
    name.insert(name.begin(), static_cast<char>('a' + ((rest - 1) % letters)));
  }
  return name;
}

std::string square_name(const Board& board, Vertex square) {
  return column_name(square % board.columns) + std::to_string((square / board.columns) + 1);
}

Vertex parse_square(const Board& board, std::string_view name) {
  const Vertex last = square_count(board) - 1;
  const std::string text = lower_case(trim(name));
  std::uint64_t column = 0;
  std::size_t length = 0;
  for (; length < text.size() && text[length] >= 'a' && text[length] <= 'z'; ++length) {
    const auto letter = static_cast<std::uint64_t>(text[length] - 'a');
    column = std::min((column * letters) + letter + 1, std::uint64_t{board.columns} + 1);
  }
  const std::uint64_t row = parse_digits(text.substr(length)).value_or(0);
  if (column < 1 || column > board.columns || row < 1 || row > board.rows) {
    throw InputError(fmt::format("'{}' is not a square of this board, which runs from a1 to {}",
                                 name, square_name(board, last)));
  }
  return static_cast<Vertex>(((row - 1) * board.columns) + column - 1);
}

}  // namespace cornered::core
