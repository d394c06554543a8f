#include "sketch_learner.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cornered::train {
namespace {

using core::geography::SketchNetwork;

constexpr std::size_t hidden_units = SketchNetwork::width;
constexpr std::size_t features = std::tuple_size_v<core::geography::Sketch>;
// With these, neither the sum of the rows nor a price can overflow.
constexpr float stored_unit = 256;
constexpr float largest_weight = 3;

std::size_t row_start(bool flipped, std::size_t feature, std::size_t count) {
  return ((((flipped ? features : 0) + feature) * SketchNetwork::counts) + count) * hidden_units;
}

std::size_t output_start(bool flipped) { return flipped ? hidden_units : 0; }

}  // namespace

// The rows start in proportion to their counts, which suits the counts that training seldom meets.
SketchLearner::SketchLearner(test::Random& random)
    : rows_(2 * features * SketchNetwork::counts * hidden_units, 0.05F, largest_weight, random),
      outputs_(2 * hidden_units, 0.3F, largest_weight, random) {
  for (std::size_t first = 0; first < rows_.values.size(); first += row_start(false, 1, 0)) {
    for (std::size_t count = 1; count < SketchNetwork::counts; ++count) {
      for (std::size_t unit = first; unit < first + hidden_units; ++unit) {
        rows_.values[unit + (count * hidden_units)] =
            rows_.values[unit] * static_cast<float>(count);
      }
    }
  }
}

SketchLearner::Hidden SketchLearner::hidden_layer(const Trial& trial) const {
  Hidden hidden{};
  for (std::size_t feature = 0; feature < features; ++feature) {
    add_scaled<hidden_units>(
        hidden.data(), &rows_.values[row_start(trial.flipped, feature, trial.sketch[feature])], 1);
  }
  for (float& value : hidden) value = std::max(value, 0.0F);
  return hidden;
}

float SketchLearner::price_of(const Trial& trial) const {
  const Hidden hidden = hidden_layer(trial);
  return std::inner_product(hidden.begin(), hidden.end(),
                            &outputs_.values[output_start(trial.flipped)], 0.0F);
}

void SketchLearner::backpropagate(const Trial& trial, float error) {
  const std::size_t output = output_start(trial.flipped);
  Hidden delta = hidden_layer(trial);
  add_scaled<hidden_units>(&outputs_.gradients[output], delta.data(), error);
  for (std::size_t unit = 0; unit < hidden_units; ++unit) {
    delta[unit] = delta[unit] > 0 ? outputs_.values[output + unit] : 0;
  }
  for (std::size_t feature = 0; feature < features; ++feature) {
    add_scaled<hidden_units>(
        &rows_.gradients[row_start(trial.flipped, feature, trial.sketch[feature])], delta.data(),
        error);
  }
}

void SketchLearner::study(std::span<const Trial> trials) {
  for (const Trial& better : trials) {
    if (!better.wins) continue;
    for (const Trial& worse : trials) {
      const float saving = worse.wins ? worse.cost - better.cost : worse.cost;
      if (saving <= 0) continue;
      const float error = saving / (1 + std::exp2(price_of(worse) - price_of(better)));
      backpropagate(better, error);
      backpropagate(worse, -error);
    }
  }
}

void SketchLearner::update(float rate) {
  rows_.update(rate);
  outputs_.update(rate);
}

void SketchLearner::round_into(core::geography::SketchWeights& stored) const {
  for (const bool flipped : {false, true}) {
    SketchNetwork& network = stored[flipped ? 1 : 0];
    for (std::size_t feature = 0; feature < features; ++feature) {
      for (std::size_t count = 0; count < SketchNetwork::counts; ++count) {
        store(network.rows[feature][count], &rows_.values[row_start(flipped, feature, count)],
              stored_unit, hidden_units);
      }
    }
    store(network.output, &outputs_.values[output_start(flipped)], stored_unit, hidden_units);
  }
}

}  // namespace cornered::train
