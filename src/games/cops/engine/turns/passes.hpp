#pragma once

// The cops' half of a round, which computes Safe[t + 1] from Alive[t].

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "games/cops/engine/table/addresses.hpp"
#include "games/cops/engine/table/round.hpp"
#include "games/cops/engine/table/workspace.hpp"
#include "games/cops/engine/turns/anchoring.hpp"
#include "games/cops/engine/turns/slabs.hpp"

namespace cornered::core::cops {

/// The cops' turn, one cop at a time and depth first. Fixing where a level's cop starts, and ANDing
/// over that cop's moves, reduces a table to a slab: the table of the later cops. The last slab is
/// the finished row. So a row costs a multiple of the degree, and not a power of it.
class Passes {
 public:
  Passes(const Game& game, const Addresses& addresses, Workspace& workspace);

  /// A leg of a Relay. `moves` lead from the cop states of `written` to those of `read`.
  Passes(const Game& game, const Addresses& read, const Addresses& written, const Adjacency& moves,
         Workspace& workspace);

  /// For each placement, the AND of the rows of `table` over the placements that it can move to.
  void move_team(const Word* table, const Round& round, const Receiver& receiver) const;

  /// The same for one slab, in which the anchor has moved already.
  void move_followers(std::size_t anchor, const Word* slab, const Crew& crew, const Round& round,
                      const Receiver& receiver) const;

 private:
  class MoveStep;
  class TierStep;
  template <class Step>
  class Traversal;

  struct Level {
    std::size_t cop;
    const Adjacency* moves;
    std::vector<Vertex> limits;
    // Set for the first cop of a run that moves through lines. `moves` then lead to the lines.
    const Lines* lines = nullptr;
    std::vector<Vertex> line_limits{};
  };

  void prepare_anchors();

  const Game& game_;
  const Addresses& read_;  // Also the shape of the slabs.
  const Addresses& written_;
  Workspace& workspace_;
  Slabs slabs_;
  std::vector<Level> levels_;
  std::optional<Anchoring> anchoring_;
};

}  // namespace cornered::core::cops
