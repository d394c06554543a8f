#pragma once

// A cop's move within one table, in the Shifts layout.

#include "games/cops/engine/table/slab_store.hpp"
#include "games/cops/engine/turns/anchoring.hpp"
#include "games/cops/engine/turns/bundles.hpp"

namespace cornered::core::cops {

/// The anchor's move leaves the later cops where they are, and the move of the cop on square 0
/// leaves their offsets from the anchor. A fibre is the rows of all anchors for one such set of
/// places or offsets, so either move keeps to it. The exception is a move to a ghost: a square that
/// is no anchor, and whose rows are reflections of other fibres'.
///
/// So the ghosts of a whole bundle are made first. Then a run of a few fibres at a time passes
/// through a ring in the cache, anchor by anchor, and is written back moved.
class Fibres {
 public:
  enum class Mover : std::uint8_t {
    /// table[a, U][r] = AND of table[a - m, U - m][r - m] over the moves m of the cop on square 0.
    origin,
    /// table[a, U] = AND of table[b, U] over the anchor's moves from a to b.
    anchor
  };

  /// The memory that the constructor will take, beside the threads' workspace.
  static double bytes(const Game& game, const TablePlan& plan);

  Fibres(const Game& game, const Addresses& addresses, SlabStore& table, Workspace& workspace);

  /// Makes the move in the slabs of these anchors.
  void move(Mover mover, const AnchorList& anchors);

  /// The anchors whose slabs that move reads.
  [[nodiscard]] AnchorList sources(Mover mover, const AnchorList& anchors) const;

  /// The anchors for which the move reads one of these slabs.
  [[nodiscard]] AnchorList readers(Mover mover, const AnchorList& slabs) const;

 private:
  struct Shape {
    Shape(const Game& game, const TablePlan& plan);

    // The most ghosts of either move, and the most fibres of a bundle and of a run.
    std::size_t ghosts = 0;
    std::size_t bundle_rows = 0;
    std::size_t run_rows = 0;
    // The words from one ghost, or one slot of a ring, to the next.
    std::size_t ghost_words = 0;
    std::size_t slot_words = 0;
  };
  // What one move does for each run of fibres.
  struct Sweep;
  // One thread's memory.
  struct Ring {
    Word* words;
    // The row of the table for each anchor that is read, and each fibre of the run.
    std::vector<std::size_t> rows{};
  };

  // The squares whose rows are ANDed for an anchor.
  [[nodiscard]] std::span<const Vertex> targets(Mover mover, std::size_t anchor) const;

  void find_rows(Mover mover, std::size_t anchor, std::span<const std::size_t> fibres,
                 std::size_t* rows) const;
  [[nodiscard]] Sweep plan_sweep(Mover mover, const AnchorList& anchors) const;
  void make_ghosts(const Sweep& sweep, std::span<const std::size_t> bundle);
  void move_run(const Sweep& sweep, std::span<const std::size_t> fibres, const Word* ghosts,
                Scratch& scratch);

  const Addresses& addresses_;
  SlabStore& table_;
  const TorusGrid& grid_;
  const Orbits& group_;
  Workspace& workspace_;
  const Adjacency& anchor_moves_;
  std::size_t words_;
  Shape shape_;
  // For each move of the cop on square 0, its slide. For each anchor, where those slides take him.
  std::vector<SlidRows> slides_;
  std::vector<Vertex> slid_anchors_;
  // For each row of a slab, the squares of the later cops.
  std::vector<TorusGrid::Offset> offsets_;
  // For each carrier, its reflection, and the row that each row of a slab is stored as.
  std::vector<TorusGrid::Mirror> mirrors_;
  std::vector<std::vector<std::size_t>> row_maps_;
  Bundles bundles_;
  // The rows of each ghost for one bundle, and then the rings.
  WordBuffer copies_;
  std::vector<Ring> rings_;
};

}  // namespace cornered::core::cops
