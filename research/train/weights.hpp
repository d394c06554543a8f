#pragma once

#include <vector>

#include "support/random.hpp"

namespace cornered::train {

/// Parameters that Adam trains.
struct Weights {
  /// They start at random within `spread`. `bound` keeps a weight within its stored type.
  Weights(std::size_t count, float spread, float bound, test::Random& random);

  /// Takes one step against `gradients`, and clears them.
  void update(float rate);

  float limit;
  std::vector<float> values;
  std::vector<float> gradients;
  std::vector<float> momenta;
  std::vector<float> variances;
};

template <std::size_t Count>
void add_scaled(float* __restrict sum, const float* __restrict terms, float factor) {
  for (std::size_t i = 0; i < Count; ++i) sum[i] += factor * terms[i];
}

/// Adding and subtracting 1.5 * 2^23 rounds to an integer. Unlike std::round, this vectorises.
inline float round_to_integer(float value) { return (value + 0x1.8p23F) - 0x1.8p23F; }

/// Quantises `count` weights, so that `unit` represents 1.
template <class Stored>
void store(Stored& to, const float* from, float unit, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    to[i] = static_cast<typename Stored::value_type>(round_to_integer(from[i] * unit));
  }
}

}  // namespace cornered::train
