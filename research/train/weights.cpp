#include "weights.hpp"

#include <algorithm>
#include <cmath>

namespace cornered::train {

Weights::Weights(std::size_t count, float spread, float bound, test::Random& random)
    : limit(bound), values(count), gradients(count), momenta(count), variances(count) {
  for (float& value : values) {
    value = spread * ((static_cast<float>(random.between(0, 2000)) / 1000) - 1);
  }
}

void Weights::update(float rate) {
  // Keeps the averages of unused weights clear of denormal numbers, which are slow.
  constexpr float tiny = 1e-12F;
  const float bound = limit;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const float gradient = gradients[i] + tiny;
    momenta[i] += 0.1F * (gradient - momenta[i]);
    variances[i] += 0.002F * ((gradient * gradient) - variances[i]);
    const float moved = values[i] - (rate * momenta[i] / (std::sqrt(variances[i]) + 0.01F));
    values[i] = moved < -bound ? -bound : moved;
    values[i] = values[i] > bound ? bound : values[i];
  }
  std::ranges::fill(gradients, 0.0F);
}

}  // namespace cornered::train
