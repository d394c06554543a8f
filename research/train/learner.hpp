#pragma once

#include <array>
#include <vector>

#include "games/geography/engine/ordering/network.hpp"
#include "weights.hpp"

namespace cornered::train {

using core::geography::Estimate;
using core::geography::Inputs;
using core::geography::Network;

/// A floating-point copy of a Network, trained by Adam.
class Learner {
 public:
  explicit Learner(test::Random& random);

  /// Adds one example to the batch.
  void study(const Inputs& inputs, const Estimate& target);

  /// Takes one gradient step on the batch, and starts an empty batch.
  void update(float rate);

  /// Quantises the weights. The result is not returned, as GCC 12 can misalign a temporary Network.
  void round_into(Network& network) const;

 private:
  static constexpr std::size_t first_width = Network::first_width;
  static constexpr std::size_t second_width = Network::second_width;
  using First = std::array<float, first_width>;
  using Second = std::array<float, second_width>;

  void refresh();
  [[nodiscard]] First first_layer(const Inputs& inputs) const;
  [[nodiscard]] Second second_layer(const First& first) const;
  Second backpropagate_outputs(const Second& second, const Estimate& target);

  Weights first_;
  Weights second_;
  Weights second_bias_;
  Weights output_;
  Weights output_bias_;
  // The first layer is stored in 8 bits, so the forward pass uses its quantised weights.
  std::vector<float> first_as_stored_;
  std::vector<float> second_transposed_;
};

}  // namespace cornered::train
