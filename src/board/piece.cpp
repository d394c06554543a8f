#include "board/piece.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>

#include "base/text.hpp"
#include "cornered/errors.hpp"

namespace cornered::core {
namespace {

constexpr std::uint32_t max_number = 1'000'000'000;

enum class Range : std::uint8_t { one_leap, optional, required };

struct Kind {
  std::string_view name;
  std::string_view leaps;  // Empty if the user gives the leap.
  Range range;
};

constexpr auto kinds = std::to_array<Kind>({
    {"wazir", "1x0", Range::one_leap},
    {"foot", "1x0", Range::one_leap},
    {"ferz", "1x1", Range::one_leap},
    {"king", "1x0,1x1", Range::one_leap},
    {"knight", "1x2", Range::one_leap},
    {"camel", "1x3", Range::one_leap},
    {"zebra", "2x3", Range::one_leap},
    {"rook", "1x0", Range::optional},
    {"speedy", "1x0", Range::required},
    {"bishop", "1x1", Range::optional},
    {"queen", "1x0,1x1", Range::optional},
    {"chief", "1x0,1x1", Range::optional},
    {"nightrider", "1x2", Range::optional},
    {"leaper", "", Range::one_leap},
    {"rider", "", Range::optional},
});

// Adds the leap "AxB" in all eight orientations.
void add_leap(Piece& piece, std::string_view text, std::uint32_t range) {
  const std::string lowered = lower_case(text);
  const auto sides = split(lowered, 'x');
  if (sides.size() != 2) throw InputError(fmt::format("'{}' is not a leap such as 1x2", text));
  const std::int64_t a = parse_number(sides[0], 0, max_number, "each side of a leap");
  const std::int64_t b = parse_number(sides[1], 0, max_number, "each side of a leap");
  if (a == 0 && b == 0) throw InputError("a leap of 0x0 goes nowhere");

  for (const std::int64_t first : {a, -a}) {
    for (const std::int64_t second : {b, -b}) {
      for (const Ray ray : {Ray{first, second, range}, Ray{second, first, range}}) {
        if (std::ranges::count(piece.rays, ray) == 0) piece.rays.push_back(ray);
      }
    }
  }
}

void add_moves(Piece& piece, const Kind& kind, std::span<const std::string_view> parameters) {
  std::vector<std::string_view> leaps = split(kind.leaps, ',');
  if (kind.leaps.empty()) {
    if (parameters.empty()) throw InputError(fmt::format("give the leap, as in {}:1x2", kind.name));
    leaps = {parameters.front()};
    parameters = parameters.subspan(1);
  }
  if (kind.range == Range::one_leap && !parameters.empty()) {
    throw InputError("it makes one leap and takes no range; rook, bishop, queen and riders do");
  }
  if (kind.range == Range::required && parameters.empty()) {
    throw InputError(fmt::format("give the range, as in {}:3", kind.name));
  }
  if (parameters.size() > 1) throw InputError("it takes one range only");

  std::uint32_t range = kind.range == Range::one_leap ? 1 : Ray::unlimited;
  if (!parameters.empty()) range = parse_number(parameters.front(), 1, max_number, "the range");
  for (const std::string_view leap : leaps) add_leap(piece, leap, range);
}

}  // namespace

Piece parse_piece(std::string_view text) {
  Piece piece;
  for (const std::string_view part : split(text, '+')) {
    const auto words = split(part, ':');
    if (words.front().empty()) {
      throw InputError(fmt::format("a piece's name is missing in '{}'", text));
    }
    const Kind& kind = find_by_name(kinds, "piece", words.front());
    try {
      add_moves(piece, kind, std::span(words).subspan(1));
    } catch (const InputError& error) {
      throw InputError(fmt::format("piece '{}': {}", part, error.what()));
    }
  }
  return piece;
}

std::string letter_of(const std::string& piece) {
  return {piece.starts_with("knight") ? 'N' : static_cast<char>(piece.front() - 'a' + 'A')};
}

}  // namespace cornered::core
