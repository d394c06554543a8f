#pragma once

// Better estimates for the moves whose proofs are long.

#include <utility>
#include <vector>

#include "games/geography/engine/ordering/ordering.hpp"
#include "games/geography/engine/search/table.hpp"

namespace cornered::core::geography {

/// A tree of estimates below the positions on one searcher's path. It grows where the proof is
/// likely to go, in proportion to the cost of that proof. Its leaves hold the network's estimates
/// or the table's results. It orders moves and never decides a game.
///
/// The nodes form a stack. Those that are added while a position is open lie below that position,
/// so they are dropped when it closes.
class Lookahead {
 public:
  /// All the arguments must outlive this. It has no room at first.
  Lookahead(const Region& region, Space& space, Ordering& ordering, const TranspositionTable& table,
            Pacer& pacer);

  /// Rates the children of a position, with at most about `allowance` expansions. They must be in
  /// the order of `Space::expand`. False if the tree has no room for them.
  bool rate(const Child& position, std::span<Child> children, std::uint64_t allowance);

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  void truncate(std::size_t size) { nodes_.resize(size); }

  /// Lets the tree take this much memory. Returns whether that is more than before, and some
  /// position has had less effort than it was worth.
  bool widen(std::size_t bytes);
  [[nodiscard]] std::size_t bytes() const { return room_ * node_bytes(); }

  [[nodiscard]] std::uint64_t expansions() const { return expansions_; }

 private:
  struct Node {
    // This and the outcome are for the player who did not make the move.
    Estimate estimate{};
    // The expansions that have been granted to this subtree.
    float effort = 0;
    std::uint32_t first_child = 0;
    Vertex move = 0;
    std::uint16_t children = 0;
    Outcome outcome = Outcome::open;
    bool flipped = false;

    void decide(bool is_won) { outcome = is_won != flipped ? Outcome::won : Outcome::lost; }
  };

  [[nodiscard]] std::size_t node_bytes() const {
    return sizeof(Node) + (key_words_ * sizeof(Word));
  }
  [[nodiscard]] std::size_t index_of(const Node& node) const {
    return static_cast<std::size_t>(&node - nodes_.data());
  }
  [[nodiscard]] std::span<Node> children_of(const Node& node) {
    return std::span(nodes_).subspan(node.first_child, node.children);
  }
  [[nodiscard]] bool is_full() const { return nodes_.size() + found_.size() > room_; }

  void adopt(Node& node, std::span<const Child> children);
  void expand(Node& node);
  void back_up(Node& node);
  void grow(Node& node, float effort);
  void deepen(Node& root, float allowance);

  Space& space_;
  Ordering& ordering_;
  const TranspositionTable& table_;
  Pacer& pacer_;
  std::size_t key_words_;
  std::size_t room_ = 0;
  // The capacity is `room_`, so references stay valid as the tree grows. Node 0 has no children.
  std::vector<Node> nodes_{1};
  WordBuffer keys_;
  std::vector<Child> found_;
  std::vector<Word> found_keys_;
  std::vector<Estimate> open_;
  std::uint64_t expansions_ = 0;
  bool fell_short_ = false;
};

}  // namespace cornered::core::geography
