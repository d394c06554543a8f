#include "games/geography/engine/ordering/estimate.hpp"

#include <cmath>

namespace cornered::core::geography {

float win_chance(const Estimate& estimate) { return 1 / (1 + std::exp2(-estimate.odds)); }

Estimate back_up(std::span<Estimate> children) {
  std::ranges::sort(children, {}, price);
  BackUp sum;
  for (const Estimate& child : children) {
    sum.add(win_chance(child), std::exp2(child.win_cost), std::exp2(child.loss_cost));
  }
  return {.odds = std::clamp(std::log2(sum.odds()), -max_odds, max_odds),
          .win_cost = std::min(std::log2(sum.win_cost()), max_cost),
          .loss_cost = std::min(std::log2(sum.loss_cost()), max_cost)};
}

}  // namespace cornered::core::geography
