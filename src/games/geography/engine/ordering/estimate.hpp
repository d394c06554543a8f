#pragma once

// Estimates of who wins a position and of how long the proof takes, from which the move ordering is
// derived.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

namespace cornered::core::geography {

/// A guess about a position, for the player to move. It orders moves and never decides a game. All
/// three fields are logarithms to base 2. A cost is a time, whose unit is one position of the full
/// search.
struct Estimate {
  float odds = 0;       ///< The odds of a win against a loss.
  float win_cost = 0;   ///< The cost of the proof if the position is won.
  float loss_cost = 0;  ///< The cost of the proof if the position is lost.
};

/// Without these caps, training the network on its own estimates can diverge.
inline constexpr float max_odds = 12;
inline constexpr float max_cost = 40;

/// The same position, with the other player to move.
constexpr Estimate opposite(const Estimate& estimate) {
  return {.odds = -estimate.odds, .win_cost = estimate.loss_cost, .loss_cost = estimate.win_cost};
}

/// 2^x within 7%, and the same on every processor.
inline float rough_exp2(float x) {
  return std::bit_cast<float>(static_cast<std::int32_t>((x + 127) * 0x1p23F));
}

/// The inverse of `rough_exp2`, for x > 0.
inline float rough_log2(float x) {
  return (static_cast<float>(std::bit_cast<std::int32_t>(x)) / 0x1p23F) - 127;
}

/// The expected cost of a move into this position, divided by its chance to win. Trying moves in
/// increasing order of price gives the least expected cost.
inline float price(const Estimate& child) {
  return rough_exp2(child.loss_cost) + rough_exp2(child.win_cost + child.odds);
}

/// Whether the endgame search should take the position. The expected cost is a sum of a term for a
/// win and a term for a loss, and is approximated by the larger term.
inline bool is_small(const Estimate& estimate) {
  constexpr float max_small_cost = 3.8F;
  return std::max(estimate.win_cost + std::min(estimate.odds, 0.0F),
                  estimate.loss_cost - std::max(estimate.odds, 0.0F)) < max_small_cost;
}

float win_chance(const Estimate& estimate);

/// The estimate of a position from those of its children, whose outcomes count as independent.
/// Nothing here is a logarithm.
class BackUp {
 public:
  /// The children come in the order in which they are tried. `fails` is the chance that the child's
  /// player wins, and the costs are that player's.
  void add(float fails, float win_cost, float loss_cost) {
    const float first_to_win = all_fail_ * (1 - fails);
    some_wins_ += first_to_win;
    cost_of_wins_ += first_to_win * (spent_ + loss_cost);
    spent_ += win_cost;
    all_fail_ *= fails;
  }

  [[nodiscard]] float odds() const { return some_wins_ / all_fail_; }
  [[nodiscard]] float win_cost() const { return cost_of_wins_ / some_wins_; }
  [[nodiscard]] float loss_cost() const { return spent_; }

 private:
  float all_fail_ = 1;
  float some_wins_ = 0;
  float spent_ = 1;
  float cost_of_wins_ = 0;
};

/// The exact BackUp of `children`, which must not be empty. Sorts them by price.
Estimate back_up(std::span<Estimate> children);

/// The estimates of a position that is decided without search.
inline constexpr Estimate immediate_win{.odds = max_odds};
inline constexpr Estimate immediate_loss{.odds = -max_odds};

}  // namespace cornered::core::geography
