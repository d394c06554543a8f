#pragma once

// The small quantised neural network that estimates positions for the move ordering.

#include <array>
#include <cstdint>
#include <type_traits>

#include "games/geography/engine/ordering/estimate.hpp"
#include "games/geography/engine/ordering/inputs.hpp"
#include "games/geography/engine/search/region.hpp"

namespace cornered::core::geography {

/// Evaluation uses integers, so that every processor orders moves alike. The bytes of this struct
/// are also the file format, which is little-endian.
struct alignas(64) Network {
  static constexpr std::size_t first_width = 32;
  static constexpr std::size_t second_width = 32;
  static constexpr std::size_t outputs = 3;

  // Fixed-point scales: the stored integer that represents 1.
  static constexpr float first_unit = 64;
  static constexpr float second_weight_unit = 8192;
  static constexpr float second_unit = 512;
  static constexpr float output_weight_unit = 512;
  /// The first layer's outputs are clipped to lie from 0 to this value. The second is a plain ReLU.
  static constexpr std::int16_t first_ceiling = 1023;

  std::array<std::array<std::int8_t, first_width>, Inputs::row_count> first;
  std::array<std::array<std::int16_t, second_width>, first_width> second;
  std::array<std::int16_t, second_width> second_bias;
  std::array<std::array<std::int16_t, second_width>, outputs> output;
  /// Scaled by `second_unit`. Entries past `outputs` are padding.
  std::array<std::int16_t, second_width> output_bias;

  SketchWeights endgame;
};

static_assert(std::has_unique_object_representations_v<Network>);

using Evaluate = Estimate (*)(const Network& network, const Inputs& inputs);

/// The evaluation function compiled for this processor's best instruction set.
Evaluate best_evaluate();

/// The network that `./dev train` made, or null if the file's size or byte order does not fit this
/// build.
const Network* stored_network(Family family);

}  // namespace cornered::core::geography
