#include "games/geography/engine/search/lookahead.hpp"

#include <algorithm>
#include <limits>

namespace cornered::core::geography {
namespace {

constexpr std::size_t work_per_expansion = 1024;
// The positions of the expected proof for each expansion that it is worth.
constexpr float positions_per_expansion = 64;
// One expansion is that of the position itself, so less effort than this looks no further.
constexpr float least_effort = 2;
// Siblings' outcomes are not independent, so their combined odds are drawn towards even.
constexpr float confidence = 0.9F;
// How much more effort a reply gets for being sure to refute the move before it.
constexpr float refutation_bonus = 4;
// A position leaves most of the free nodes to those below it.
constexpr std::size_t free_nodes_per_expansion = 6;

float rough_win_chance(const Estimate& estimate) { return 1 / (1 + rough_exp2(-estimate.odds)); }

// The order of the moves matters only if the position is won.
float worth_of(const Estimate& estimate) {
  return rough_exp2(estimate.win_cost) * std::min(1.0F, 2 * rough_win_chance(estimate)) /
         positions_per_expansion;
}

}  // namespace

Lookahead::Lookahead(const Region& region, Space& space, Ordering& ordering,
                     const TranspositionTable& table, Pacer& pacer)
    : space_(space),
      ordering_(ordering),
      table_(table),
      pacer_(pacer),
      key_words_(2 * set_words(region.size())),
      found_(std::min<std::size_t>(region.successors().max_degree(), max_bitboard_vertices)) {}

bool Lookahead::widen(std::size_t bytes) {
  const std::size_t room = bytes / node_bytes();
  if (room <= room_) return false;
  WordBuffer keys(room * key_words_);
  std::copy_n(keys_.data(), std::min(nodes_.size(), room_) * key_words_, keys.data());
  nodes_.reserve(room);
  found_keys_.resize(found_.size() * key_words_);
  keys_ = std::move(keys);
  room_ = room;
  return std::exchange(fell_short_, false);
}

void Lookahead::adopt(Node& node, std::span<const Child> children) {
  node.first_child = static_cast<std::uint32_t>(nodes_.size());
  node.children = static_cast<std::uint16_t>(children.size());
  for (const Child& child : children) {
    std::copy_n(child.key, key_words_, keys_.data() + (nodes_.size() * key_words_));
    nodes_.push_back(
        {.estimate = ordering_.estimate(child), .move = child.move, .flipped = child.flipped});
  }
}

void Lookahead::expand(Node& node) {
  ++expansions_;
  pacer_.tick(work_per_expansion);
  const auto [outcome, count] = space_.expand(keys_.data() + (index_of(node) * key_words_),
                                              found_.data(), found_keys_.data());
  if (outcome != Outcome::open) return node.decide(outcome == Outcome::won);
  const std::span children = std::span(found_).first(count);
  for (Child& child : children) {
    child.hash = table_.hash(child.key);
    table_.prefetch(child.hash);
  }
  adopt(node, children);
  for (std::size_t n = 0; n < count; ++n) {
    const Outcome known = table_.find(children[n].key, children[n].hash);
    if (known != Outcome::open) children_of(node)[n].decide(known == Outcome::won);
  }
  back_up(node);
}

void Lookahead::back_up(Node& node) {
  open_.clear();
  for (const Node& child : children_of(node)) {
    if (child.outcome == Outcome::lost) return node.decide(true);
    if (child.outcome == Outcome::open) open_.push_back(child.estimate);
  }
  if (open_.empty()) return node.decide(false);
  std::ranges::sort(open_, {}, [](const Estimate& child) { return price(child); });
  BackUp sum;
  for (const Estimate& child : open_) {
    sum.add(rough_win_chance(child), rough_exp2(child.win_cost), rough_exp2(child.loss_cost));
  }
  const Estimate found{.odds = std::clamp(confidence * rough_log2(sum.odds()), -max_odds, max_odds),
                       .win_cost = std::min(rough_log2(sum.win_cost()), max_cost),
                       .loss_cost = std::min(rough_log2(sum.loss_cost()), max_cost)};
  node.estimate = node.flipped ? opposite(found) : found;
}

// If the position is won, the effort belongs to the cheapest moves. If it is lost, all moves are
// needed, and the effort belongs to the costly ones and to those that may win after all.
void Lookahead::grow(Node& node, float effort) {
  if (node.outcome != Outcome::open || effort < std::max(1.0F, node.effort) || is_full()) return;
  if (node.children == 0) expand(node);
  node.effort = effort;
  if (node.outcome != Outcome::open || effort < least_effort) return;

  float cheapest = std::numeric_limits<float>::max();
  for (const Node& child : children_of(node)) {
    if (child.outcome == Outcome::open) cheapest = std::min(cheapest, price(child.estimate));
  }
  const auto weights_of = [&](const Estimate& child) {
    const float ratio = cheapest / price(child);
    return std::pair(ratio * ratio, rough_exp2(child.win_cost) *
                                        (1 + (refutation_bonus * (1 - rough_win_chance(child)))));
  };
  float all_if_won = 0;
  float all_if_lost = 0;
  for (const Node& child : children_of(node)) {
    if (child.outcome != Outcome::open) continue;
    const auto [if_won, if_lost] = weights_of(child.estimate);
    all_if_won += if_won;
    all_if_lost += if_lost;
  }
  const float wins = rough_win_chance(node.flipped ? opposite(node.estimate) : node.estimate);
  for (Node& child : children_of(node)) {
    if (child.outcome != Outcome::open) continue;
    const auto [if_won, if_lost] = weights_of(child.estimate);
    grow(child,
         (effort - 1) * ((wins * if_won / all_if_won) + ((1 - wins) * if_lost / all_if_lost)));
  }
  back_up(node);
}

// The effort doubles from pass to pass, so that each pass is guided by the one before.
void Lookahead::deepen(Node& root, float allowance) {
  constexpr float least_gain = 1.25F;
  const float limit = root.effort + allowance;
  for (back_up(root); root.outcome == Outcome::open;) {
    const float least = std::max(least_effort, root.effort * least_gain);
    const float worth = worth_of(root.estimate);
    if (worth < least) return;
    if (limit < least || is_full()) {
      fell_short_ = true;
      return;
    }
    grow(root, std::min({worth, limit, std::max(least_effort, 2 * root.effort)}));
  }
}

bool Lookahead::rate(const Child& position, std::span<Child> children, std::uint64_t allowance) {
  if (is_full()) {
    fell_short_ = true;
    return false;
  }
  Node root = nodes_[position.node];
  root.flipped = false;
  root.outcome = Outcome::open;
  if (root.children == 0) adopt(root, children);
  // The search has dropped the moves that the table or a symmetry makes needless.
  auto next = children.begin();
  for (Node& child : children_of(root)) {
    if (next != children.end() && next->move == child.move) {
      (next++)->node = static_cast<std::uint32_t>(index_of(child));
    } else {
      child.outcome = Outcome::won;
    }
  }
  if (children.size() > 1) {
    const std::uint64_t fitting = (room_ - nodes_.size()) / free_nodes_per_expansion;
    deepen(root, static_cast<float>(std::min(allowance, fitting)));
  }
  for (Child& child : children) {
    const Node& node = nodes_[child.node];
    rate_by(node.estimate, child);
    if (node.outcome == Outcome::open) continue;
    // The table's results decide this move, and only the full search reads those.
    child.looks_small = false;
    child.likely_fails = node.outcome == Outcome::won;
    child.price = child.likely_fails ? std::numeric_limits<float>::max() : 0;
  }
  return true;
}

}  // namespace cornered::core::geography
