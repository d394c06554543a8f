#pragma once

// The input features of the move-ordering network. No feature names a square, so one network serves
// every board. After any change here, run `./dev train`.

#include <array>
#include <cstddef>
#include <cstdint>

namespace cornered::core::geography {

inline constexpr std::size_t max_bitboard_vertices = 256;

/// The active rows of the network's first layer: one for the position's size, and two for each
/// vertex. A vertex's kind and choices select one row together with its surroundings, and another
/// together with its spread.
struct Inputs {
  /// Whether the vertex is marked, and its distance from the token: 0 to 3, or else even or odd.
  static constexpr unsigned kinds = 2 * 6;
  /// The moves open to the next player once the vertex is entered: 1, 2, 3, or more.
  static constexpr unsigned choices = 4;
  /// A corridor is a vertex with one choice, and a fork has two. Among the vertex's neighbours this
  /// counts the forks (0, 1, more), the unmarked corridors (0, more), the marked corridors (0,
  /// more) and the other marked vertices (0, 1, more).
  static constexpr unsigned surroundings = 3 * 2 * 2 * 3;
  /// How many vertices lie two moves from the vertex.
  static constexpr unsigned spreads = 16;
  static constexpr unsigned sizes = 16;

  static constexpr unsigned first_spread_row = kinds * choices * surroundings;
  static constexpr unsigned first_size_row = first_spread_row + (kinds * choices * spreads);
  static constexpr std::size_t row_count = first_size_row + sizes;

  [[nodiscard]] const std::uint16_t* begin() const { return rows.data(); }
  [[nodiscard]] const std::uint16_t* end() const { return rows.data() + count; }

  std::size_t count = 0;
  std::array<std::uint16_t, (2 * max_bitboard_vertices) + 1> rows{};
};

/// The features by which the endgame search orders moves. Four sets each give their numbers of
/// unmarked and of marked vertices: the live vertices at an even distance from the token, the other
/// live vertices, the moves, and the moves into corridors.
using Sketch = std::array<unsigned, 8>;

/// A network with one hidden layer, from a sketch to a move's price. Each count selects a row, and
/// the sum of the rows goes through a ReLU.
struct SketchNetwork {
  static constexpr std::size_t width = 16;
  /// A sketch's counts are capped below this.
  static constexpr unsigned counts = 32;
  using Row = std::array<std::int16_t, width>;

  std::array<std::array<Row, counts>, std::tuple_size_v<Sketch>> rows;
  Row output;
};

/// The second network is for a flipped position.
using SketchWeights = std::array<SketchNetwork, 2>;

}  // namespace cornered::core::geography
