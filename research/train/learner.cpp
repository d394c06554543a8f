#include "learner.hpp"

#include <algorithm>
#include <cmath>

namespace cornered::train {
namespace {

constexpr float first_ceiling = Network::first_ceiling / Network::first_unit;
// The weight of an error in a cost, relative to an error in the odds.
constexpr float cost_weight = 0.1F;

}  // namespace

Learner::Learner(test::Random& random)
    : first_(Inputs::row_count * first_width, 0.1F, 127 / Network::first_unit, random),
      second_(first_width * second_width, 0.2F, 32767 / Network::second_weight_unit, random),
      second_bias_(second_width, 0.1F, 16, random),
      output_(Network::outputs * second_width, 0.1F, 2047 / Network::output_weight_unit, random),
      output_bias_(Network::outputs, 0, 16, random),
      first_as_stored_(first_.values.size()),
      second_transposed_(second_.values.size()) {
  // Only the size rows start at random, which is enough to break the symmetry between units. The
  // others start at zero, so an input that training never meets has no effect.
  std::fill_n(first_.values.begin(), Inputs::first_size_row * first_width, 0.0F);
  refresh();
}

void Learner::refresh() {
  std::ranges::transform(first_.values, first_as_stored_.begin(), [](float value) {
    return round_to_integer(value * Network::first_unit) / Network::first_unit;
  });
  for (std::size_t from = 0; from < first_width; ++from) {
    for (std::size_t to = 0; to < second_width; ++to) {
      second_transposed_[(to * first_width) + from] = second_.values[(from * second_width) + to];
    }
  }
}

Learner::First Learner::first_layer(const Inputs& inputs) const {
  First first{};
  for (const std::size_t row : inputs) {
    add_scaled<first_width>(first.data(), &first_as_stored_[row * first_width], 1);
  }
  for (float& value : first) value = std::clamp(value, 0.0F, first_ceiling);
  return first;
}

Learner::Second Learner::second_layer(const First& first) const {
  Second second{};
  std::ranges::copy(second_bias_.values, second.begin());
  for (std::size_t unit = 0; unit < first_width; ++unit) {
    add_scaled<second_width>(second.data(), &second_.values[unit * second_width], first[unit]);
  }
  for (float& value : second) value = std::max(value, 0.0F);
  return second;
}

// Returns the gradient at the second layer. The loss is cross-entropy for the odds, plus the
// squared error of each cost, weighted by the probability of its outcome.
Learner::Second Learner::backpropagate_outputs(const Second& second, const Estimate& target) {
  std::array<float, Network::outputs> out{};
  for (std::size_t index = 0; index < out.size(); ++index) {
    out[index] = output_bias_.values[index];
    for (std::size_t unit = 0; unit < second_width; ++unit) {
      out[index] += second[unit] * output_.values[(index * second_width) + unit];
    }
  }
  const float chance = win_chance(target);
  const std::array errors{win_chance(Estimate{.odds = out[0]}) - chance,
                          cost_weight * chance * (out[1] - target.win_cost),
                          cost_weight * (1 - chance) * (out[2] - target.loss_cost)};
  Second delta{};
  for (std::size_t index = 0; index < out.size(); ++index) {
    output_bias_.gradients[index] += errors[index];
    add_scaled<second_width>(&output_.gradients[index * second_width], second.data(),
                             errors[index]);
    add_scaled<second_width>(delta.data(), &output_.values[index * second_width], errors[index]);
  }
  for (std::size_t unit = 0; unit < second_width; ++unit) {
    delta[unit] = second[unit] > 0 ? delta[unit] : 0;
  }
  return delta;
}

void Learner::study(const Inputs& inputs, const Estimate& target) {
  const First first = first_layer(inputs);
  const Second second_delta = backpropagate_outputs(second_layer(first), target);
  add_scaled<second_width>(second_bias_.gradients.data(), second_delta.data(), 1);
  First delta{};
  for (std::size_t unit = 0; unit < second_width; ++unit) {
    add_scaled<first_width>(delta.data(), &second_transposed_[unit * first_width],
                            second_delta[unit]);
  }
  for (std::size_t unit = 0; unit < first_width; ++unit) {
    add_scaled<second_width>(&second_.gradients[unit * second_width], second_delta.data(),
                             first[unit]);
  }
  for (std::size_t unit = 0; unit < first_width; ++unit) {
    delta[unit] = first[unit] > 0 && first[unit] < first_ceiling ? delta[unit] : 0;
  }
  for (const std::size_t row : inputs) {
    add_scaled<first_width>(&first_.gradients[row * first_width], delta.data(), 1);
  }
}

void Learner::update(float rate) {
  for (Weights* weights : {&first_, &second_, &second_bias_, &output_, &output_bias_}) {
    weights->update(rate);
  }
  refresh();
}

void Learner::round_into(Network& network) const {
  for (std::size_t row = 0; row < network.first.size(); ++row) {
    store(network.first[row], &first_.values[row * first_width], Network::first_unit, first_width);
  }
  for (std::size_t unit = 0; unit < first_width; ++unit) {
    store(network.second[unit], &second_.values[unit * second_width], Network::second_weight_unit,
          second_width);
  }
  store(network.second_bias, second_bias_.values.data(), Network::second_unit, second_width);
  for (std::size_t index = 0; index < Network::outputs; ++index) {
    store(network.output[index], &output_.values[index * second_width], Network::output_weight_unit,
          second_width);
  }
  store(network.output_bias, output_bias_.values.data(), Network::second_unit, Network::outputs);
}

}  // namespace cornered::train
