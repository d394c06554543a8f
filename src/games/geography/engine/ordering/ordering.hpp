#pragma once

// Move ordering: by the network where that pays, and otherwise by the fewest replies.

#include <span>

#include "games/geography/engine/ordering/network.hpp"
#include "games/geography/engine/positions/space.hpp"

namespace cornered::core::geography {

/// Whether the network speeds up the search. On a graph with many short cycles, trying the move
/// with the fewest replies first gives so many transpositions that it is the faster order.
bool suits_network(const Region& region);

/// Sets a child's `price`, `likely_fails` and `looks_small`.
void rate_by(const Estimate& estimate, Child& child);

void sort_by_price(std::span<Child> children);

/// Decides which moves to try first, which decides the size of the search.
class Ordering {
 public:
  /// Without a network, the move that leaves the fewest replies comes first.
  Ordering(Space& space, const Network* network) : space_(space), network_(network) {}

  /// Sets what `rate_by` sets.
  void rate(Child& child);

  /// The network's estimate, for the player who did not make the move. There must be a network.
  Estimate estimate(const Child& child);

 private:
  Space& space_;
  const Network* network_;
  Evaluate evaluate_ = best_evaluate();
  Inputs inputs_;
};

}  // namespace cornered::core::geography
