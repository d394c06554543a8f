#pragma once

// An incremental cops' turn, which visits only the predecessors of rows that changed.

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "games/cops/engine/table/addresses.hpp"
#include "games/cops/engine/table/workspace.hpp"

namespace cornered::core::cops {

/// The cops' turn for a round in which few rows of Alive have shrunk. Alive never grows, so it is
/// enough to AND each such row into Safe for the placements that can move to it.
/// It serves plans without a schedule, and with a group only those without a Relay.
class Worklist {
 public:
  Worklist(const Game& game, const Addresses& addresses, Workspace& workspace);

  /// Adds `rows[i]` to the list if `shrank[i]` is set. Thread-safe.
  void note(std::span<const std::size_t> rows, const std::uint8_t* shrank);

  /// Whether the plan has a worklist, and all noted rows fit in it.
  [[nodiscard]] bool is_small() const { return !rows_.empty() && noted_ <= rows_.size(); }

  /// ANDs each noted row of `alive` into its predecessors in `safe`, and flags the rows that
  /// change.
  void propagate(const Word* alive, Word* safe, std::uint8_t* changed) const;

  void clear() { noted_ = 0; }

 private:
  // An anchor who reads a stored slab, and the carrier of the vertex that he moves to for that.
  struct Reader {
    Orbits::Carrier carrier;
    std::size_t anchor;

    auto operator<=>(const Reader&) const = default;
  };
  class Spreader;

  void find_readers(const Adjacency& moves);

  const Addresses& addresses_;
  Workspace& workspace_;
  std::vector<const Adjacency*> origins_;  // The reversed steps of each level's cop.
  // With a group, the readers of each slab in order, and the inverses of their carriers.
  std::vector<std::vector<Reader>> readers_;
  std::vector<Permutation> inverses_;
  std::vector<std::size_t> rows_;
  std::atomic<std::size_t> noted_ = 0;
};

}  // namespace cornered::core::cops
