#include "games/geography/engine/ordering/ordering.hpp"

namespace cornered::core::geography {

// Counts 4-cycles, as pairs of two-move paths with the same ends. The knight's 8x8 board has 4
// through an average edge, and the king's 6x6 has 9.
bool suits_network(const Region& region) {
  if (region.size() > max_bitboard_vertices) return false;
  constexpr std::size_t max_cycles_per_arc = 7;
  const Adjacency& arcs = region.successors();
  std::size_t cycles = 0;
  for (Vertex from = 0; from < region.size(); ++from) {
    std::array<std::uint8_t, max_bitboard_vertices> ways{};
    for (const Vertex via : arcs[from]) {
      for (const Vertex to : arcs[via]) {
        if (to != from) cycles += std::size_t{2} * ways.at(to)++;
      }
    }
    if (cycles > max_cycles_per_arc * arcs.arc_count()) return false;
  }
  return true;
}

void Ordering::rate(Child& child) {
  if (network_ == nullptr) {
    child.price = child.flipped ? 1 : static_cast<float>(child.moves);
    child.likely_fails = false;
    child.looks_small = false;
    return;
  }
  rate_by(estimate(child), child);
}

Estimate Ordering::estimate(const Child& child) {
  space_.describe(child.key, inputs_);
  const Estimate found = evaluate_(*network_, inputs_);
  return child.flipped ? opposite(found) : found;
}

void rate_by(const Estimate& estimate, Child& child) {
  child.price = price(estimate);
  child.likely_fails = estimate.odds > 0;
  child.looks_small = is_small(estimate);
}

// An insertion sort, as the lists are short. It is stable, so equal prices stay in vertex order.
void sort_by_price(std::span<Child> children) {
  for (std::size_t sorted = 1; sorted < children.size(); ++sorted) {
    const Child child = children[sorted];
    std::size_t at = sorted;
    for (; at > 0 && children[at - 1].price > child.price; --at) children[at] = children[at - 1];
    children[at] = child;
  }
}

}  // namespace cornered::core::geography
