// The Shifts layout: a torus as seen by the first cop, who is always on square 0. When that cop
// moves, every other piece slides the opposite way. The first cop's move and the robber's are thus
// both slides of whole rows. There is one table, which is Alive between rounds, and each move is
// made within it.
//
// New captures tend to spread from the placements whose cops are close together. So a round leaves
// out a slab if nothing that it reads has changed since round 1.

#include <algorithm>
#include <atomic>

#include "games/cops/engine/table/layout.hpp"
#include "games/cops/engine/turns/fibres.hpp"
#include "games/cops/engine/turns/passes.hpp"
#include "games/cops/engine/turns/uncovered.hpp"

namespace cornered::core::cops {
namespace {

class Shifts final : public Layout {
 public:
  Shifts(const Game& game, const Addresses& addresses, Workspace& workspace)
      : addresses_(addresses),
        grid_(addresses.plan().torus()),
        workspace_(workspace),
        words_(addresses.row_words()),
        table_(addresses, addresses.plan().shared_slab ? 1 : addresses.plan().threads),
        unguarded_(game, addresses, workspace, Uncovered::Cover::guarded),
        passes_(game, addresses, workspace),
        fibres_(game, addresses, table_, workspace),
        weights_(addresses.anchors()),
        has_changed_(addresses.anchors()) {
    for (const Vertex move : in_sliding_order(grid_, game.robber_moves()[0])) {
      robber_slides_.push_back(slide_of(grid_, move));
    }
  }

  // A slab's weight is the sum of its bytes. Alive only shrinks, so any change lowers the weight.
  bool play(Round& round) override {
    const AnchorList active = active_anchors(round);
    std::vector<std::uint64_t> weights;
    if (round.number() == 1) {
      weights = begin(active, round);
    } else {
      const AnchorList read = fibres_.sources(Fibres::Mover::anchor, active);
      fibres_.move(Fibres::Mover::origin, read);
      fibres_.move(Fibres::Mover::anchor, active);
      weights = finish(active, round);
      // The slabs that were only read hold half a move, and must again be what round 1 made them.
      AnchorList spoilt;
      std::ranges::set_difference(read, active, std::back_inserter(spoilt));
      Round first(1, addresses_, nullptr);
      begin(spoilt, first);
    }
    bool changed = false;
    for (std::size_t n = 0; n < active.size(); ++n) {
      if (std::exchange(weights_[active[n]], weights[n]) == weights[n]) continue;
      changed = true;
      has_changed_[active[n]] = round.number() > 1;
    }
    return changed;
  }

  void resume() override { has_changed_.assign(has_changed_.size(), true); }

  std::vector<std::span<char>> state() override {
    std::vector<std::span<char>> slabs;
    slabs.reserve(addresses_.anchors());
    for (std::size_t anchor = 0; anchor < addresses_.anchors(); ++anchor) {
      slabs.push_back(bytes_of(table_.slab(anchor), table_.slab_words()));
    }
    return slabs;
  }

 private:
  // Ranks are counted from every row of each round.
  [[nodiscard]] AnchorList active_anchors(const Round& round) const {
    const bool takes_all = round.number() <= 2 || addresses_.plan().keep == Keep::ranks;
    const AnchorList changed = addresses_.anchors_where(
        [&](std::size_t anchor) { return takes_all || has_changed_[anchor]; });
    return fibres_.readers(Fibres::Mover::anchor, fibres_.readers(Fibres::Mover::origin, changed));
  }

  // Makes these slabs of Alive anew, and returns their weights. `list_safe(anchor, crew, receiver)`
  // gives the rows of Safe.
  template <class ListSafe>
  std::vector<std::uint64_t> rewrite(const AnchorList& anchors, Round& round, ListSafe list_safe) {
    std::vector<std::uint64_t> weights(anchors.size());
    workspace_.for_each_anchor(anchors.size(), [&](std::size_t n, const Crew& crew) {
      const std::size_t spare = workspace_.thread_of(crew.leader());
      list_safe(anchors[n], crew, [&](const RowBlock& block, Scratch& scratch) {
        round.record(block, true);
        Word* const alive =
            table_.spare(spare) + (block.first_row % addresses_.slab_rows() * words_);
        std::atomic_ref(weights[n])
            .fetch_add(move_robber(block, alive, scratch), std::memory_order_relaxed);
      });
      table_.replace(anchors[n], spare);
    });
    return weights;
  }

  std::vector<std::uint64_t> begin(const AnchorList& anchors, Round& round) {
    return rewrite(anchors, round,
                   [&](std::size_t anchor, const Crew& crew, const Receiver& receiver) {
                     unguarded_.list(anchor * addresses_.slab_rows(), addresses_.slab_rows(), crew,
                                     round, receiver);
                   });
  }

  std::vector<std::uint64_t> finish(const AnchorList& anchors, Round& round) {
    return rewrite(anchors, round,
                   [&](std::size_t anchor, const Crew& crew, const Receiver& receiver) {
                     passes_.move_followers(anchor, table_.slab(anchor), crew, round, receiver);
                   });
  }

  // Writes these rows of Alive, and returns the sum of their bytes.
  std::uint64_t move_robber(const RowBlock& safe, Word* out, Scratch& scratch) {
    scratch.pacer.tick(safe.count * words_ * robber_slides_.size());
    scratch.slid = robber_slides_;
    for (SlidRows& slide : scratch.slid) slide.table = safe.words;
    Word* const alive = scratch.batch.data();
    workspace_.kernels().or_slid(alive, scratch.slid, safe.count, grid_);

    Word* row = alive;
    const Vertex* const bits = addresses_.bits().data();
    addresses_.index().for_each_stretch(
        safe.first_row, safe.count,
        [&, words = words_](std::span<const Vertex> cops, std::size_t length) {
          const auto clear = [&](auto bit_of) {
            for (std::size_t n = 0; n < length; ++n) clear_bit(row + (n * words), bit_of(n));
          };
          const auto clear_square = [&](Vertex square) {
            clear([bit = bits[square]](std::size_t /*n*/) { return bit; });
          };
          const std::size_t last = cops.size() - 1;
          clear_square(0);
          for (std::size_t level = 0; level < last; ++level) {
            clear_square(addresses_.state_at(cops, level));
          }
          clear(
              [first = bits + addresses_.state_at(cops, last)](std::size_t n) { return first[n]; });
          row += length * words;
        });
    std::copy_n(alive, safe.count * words_, out);
    return workspace_.kernels().sum_bytes(alive, safe.count * words_);
  }

  const Addresses& addresses_;
  const TorusGrid& grid_;
  Workspace& workspace_;
  std::size_t words_;
  SlabStore table_;
  Uncovered unguarded_;
  Passes passes_;
  Fibres fibres_;
  std::vector<SlidRows> robber_slides_;
  // For each slab, its weight if that is known, and whether it has changed since round 1.
  std::vector<std::optional<std::uint64_t>> weights_;
  std::vector<bool> has_changed_;
};

}  // namespace

std::unique_ptr<Layout> make_shifts(const Game& game, const Addresses& addresses,
                                    Workspace& workspace) {
  return std::make_unique<Shifts>(game, addresses, workspace);
}

}  // namespace cornered::core::cops
