#pragma once

#include <array>
#include <span>

#include "games/geography/engine/ordering/inputs.hpp"
#include "weights.hpp"

namespace cornered::train {

/// A move in an endgame, with the result and the cost of searching it.
struct Trial {
  core::geography::Sketch sketch;
  bool flipped;
  bool wins;
  float cost;
};

/// Learns the endgame's move ordering by pairwise ranking. Each pair of moves is weighted by the
/// positions that the better order would have saved.
class SketchLearner {
 public:
  explicit SketchLearner(test::Random& random);

  /// Adds the moves of one position to the batch.
  void study(std::span<const Trial> trials);

  /// Takes one gradient step on the batch, and starts an empty batch.
  void update(float rate);

  void round_into(core::geography::SketchWeights& stored) const;

 private:
  using Hidden = std::array<float, core::geography::SketchNetwork::width>;

  [[nodiscard]] Hidden hidden_layer(const Trial& trial) const;
  [[nodiscard]] float price_of(const Trial& trial) const;
  void backpropagate(const Trial& trial, float error);

  Weights rows_;
  Weights outputs_;
};

}  // namespace cornered::train
