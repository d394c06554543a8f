#include "games/cops/engine/turns/fibres.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "games/cops/engine/planning/costs.hpp"

namespace cornered::core::cops {
namespace {

// With runs of this many words for each anchor, a ring stays in a core's cache.
constexpr std::size_t run_words = 256;
// No torus has more reflections.
constexpr std::size_t largest_orbit = 8;
// The ghosts of a bundle may take this many words, or this share of the table.
constexpr double ample_ghost_words = 1 << 19;
constexpr double ghost_share = 1.0 / 16;
// So many ghosts are fetched ahead of their use.
constexpr std::size_t ghosts_ahead = 3;

// An odd number of cache lines keeps equal buffers from competing for the same sets of a cache.
std::size_t padded(std::size_t words) {
  return (divide_up(words, cache_line_words) | 1U) * cache_line_words;
}

std::vector<std::vector<std::size_t>> reflect_slab(const Addresses& addresses,
                                                   Workspace& workspace) {
  const Orbits& group = *addresses.plan().group;
  std::vector<std::vector<std::size_t>> maps;
  maps.reserve(group.carrier_count());
  for (Orbits::Carrier carrier = 0; carrier < group.carrier_count(); ++carrier) {
    maps.push_back(map_slab_rows(addresses, group.permutation(carrier), workspace));
  }
  return maps;
}

// For each row of a slab, the squares of its cops.
std::vector<TorusGrid::Offset> offsets_in_slab(const Addresses& addresses) {
  std::vector<Vertex> cops(addresses.index().levels() - 1);
  std::vector<TorusGrid::Offset> offsets;
  offsets.reserve(addresses.slab_rows() * cops.size());
  for (std::size_t row = 0; row < addresses.slab_rows(); ++row, addresses.index().advance(cops)) {
    for (const Vertex cop : cops) offsets.push_back(addresses.plan().torus().offset_of(cop));
  }
  return offsets;
}

}  // namespace

// An anchor is loaded into the ring before he is written, and his place there is reused only after
// his last reader. So each step reads what the table held before the move.
struct Fibres::Sweep {
  // A place in the ring, or among the ghosts.
  struct Source {
    bool is_ghost;
    std::size_t slot;
  };
  struct Step {
    // The anchor's own index among the loads, and how many loads must come before him.
    std::size_t load;
    std::size_t ready = 0;
    // How many ghosts have been read by the end of this step.
    std::size_t ghosts = 0;
    std::vector<Source> sources{};
  };

  Mover mover;
  AnchorList loads{};
  std::vector<Vertex> ghosts{};
  std::vector<Step> steps{};
  std::size_t ring_slots = 1;
};

Fibres::Shape::Shape(const Game& game, const TablePlan& plan) {
  const Orbits& group = *plan.group;
  std::vector<bool> is_ghost(game.vertex_count());
  const auto add = [&](Vertex to) { is_ghost[to] = group.carrier_of(to) != Orbits::identity; };
  for (const Vertex anchor : group.representatives()) {
    for (const Vertex move : game.cop_moves(plan.order[0])[0]) {
      add(plan.torus().seen_from(move, anchor));
    }
    for (const Vertex to : game.cop_moves(plan.order[1])[anchor]) add(to);
  }
  ghosts = static_cast<std::size_t>(std::ranges::count(is_ghost, true));
  // A table with larger slabs is never made, and the cap keeps the sizes from overflowing.
  const double slab = std::min(slab_rows(game, plan), 0x1p40);
  const double room = std::max(ample_ghost_words / static_cast<double>(plan.row_words),
                               ghost_share * plan.anchors * slab);
  const double fitting = std::max<double>(largest_orbit, room / static_cast<double>(ghosts + 1));
  bundle_rows = static_cast<std::size_t>(std::min(slab, fitting));
  run_rows = std::clamp<std::size_t>(run_words / plan.row_words, 1, bundle_rows);
  slot_words = padded(run_rows * plan.row_words);
  ghost_words = padded(bundle_rows * plan.row_words);
}

double Fibres::bytes(const Game& game, const TablePlan& plan) {
  const Shape shape(game, plan);
  const double ghosts = static_cast<double>(shape.ghosts) * static_cast<double>(shape.ghost_words);
  // A ring has a row number beside each row.
  const double ring = plan.anchors * static_cast<double>(shape.slot_words + shape.run_rows);
  // Each reflection has a map of a slab's rows, and one of a bundle's.
  const double slab = slab_rows(game, plan);
  const double maps = static_cast<double>(plan.group->carrier_count()) *
                      (slab + static_cast<double>(shape.bundle_rows));
  // A row has a word for each later cop's square, and takes three to be sorted into a bundle.
  const double lists = slab * static_cast<double>(plan.order.size() - 2 + 3);
  return (ghosts + (ring * plan.threads) + maps + lists) * sizeof(Word);
}

Fibres::Fibres(const Game& game, const Addresses& addresses, SlabStore& table, Workspace& workspace)
    : addresses_(addresses),
      table_(table),
      grid_(addresses.plan().torus()),
      group_(*addresses.plan().group),
      workspace_(workspace),
      anchor_moves_(game.cop_moves(addresses.plan().order[1])),
      words_(addresses.row_words()),
      shape_(game, addresses.plan()),
      offsets_(offsets_in_slab(addresses)),
      row_maps_(reflect_slab(addresses, workspace)),
      bundles_(addresses, row_maps_, shape_.bundle_rows),
      copies_((shape_.ghosts * shape_.ghost_words) +
                  (addresses.plan().threads * addresses.anchors() * shape_.slot_words),
              slide_margin(words_)) {
  const std::vector<Vertex> moves =
      in_sliding_order(grid_, game.cop_moves(addresses.plan().order[0])[0]);
  for (const Vertex move : moves) slides_.push_back(slide_of(grid_, grid_.seen_from(move, 0)));
  for (const Vertex anchor : group_.representatives()) {
    for (const Vertex move : moves) slid_anchors_.push_back(grid_.seen_from(move, anchor));
  }
  for (Orbits::Carrier carrier = 0; carrier < group_.carrier_count(); ++carrier) {
    mirrors_.push_back(grid_.mirror_of(group_.permutation(carrier)));
  }
  Word* ring = copies_.data() + (shape_.ghosts * shape_.ghost_words);
  for (unsigned thread = 0; thread < addresses.plan().threads; ++thread) {
    rings_.push_back({ring, std::vector<std::size_t>(addresses.anchors() * shape_.run_rows)});
    ring += addresses.anchors() * shape_.slot_words;
  }
}

std::span<const Vertex> Fibres::targets(Mover mover, std::size_t anchor) const {
  if (mover == Mover::anchor) return anchor_moves_[addresses_.anchor_vertex(anchor)];
  return std::span(slid_anchors_).subspan(anchor * slides_.size(), slides_.size());
}

AnchorList Fibres::sources(Mover mover, const AnchorList& anchors) const {
  std::vector<bool> is_read(addresses_.anchors());
  for (const std::size_t anchor : anchors) {
    for (const Vertex target : targets(mover, anchor)) is_read[group_.orbit_of(target)] = true;
  }
  return addresses_.anchors_where([&](std::size_t anchor) { return is_read[anchor]; });
}

AnchorList Fibres::readers(Mover mover, const AnchorList& slabs) const {
  std::vector<bool> is_listed(addresses_.anchors());
  for (const std::size_t slab : slabs) is_listed[slab] = true;
  return addresses_.anchors_where([&](std::size_t anchor) {
    return std::ranges::any_of(targets(mover, anchor),
                               [&](Vertex target) { return is_listed[group_.orbit_of(target)]; });
  });
}

// A fibre is named by its row in the slab of an anchor on square 0.
void Fibres::find_rows(Mover mover, std::size_t anchor, std::span<const std::size_t> fibres,
                       std::size_t* rows) const {
  const PlacementIndex& index = addresses_.index();
  const std::size_t later = index.levels() - 1;
  const TorusGrid grid = grid_;
  const TorusGrid::Offset shift = grid.offset_of(addresses_.anchor_vertex(anchor));
  const auto square = [&, offsets = offsets_.data()](std::size_t at) {
    return grid.sum(offsets[at], shift);
  };
  const auto find = [&, slab = table_.first_row(anchor)](auto row_of) {
    std::ranges::transform(fibres, rows, [&](std::size_t fibre) { return slab + row_of(fibre); });
  };
  if (mover == Mover::anchor) return find(std::identity());
  if (later == 1) return find(square);
  if (later == 2 && index.followers(1) > 0) {
    return find([&](std::size_t fibre) {
      const Vertex one = square(2 * fibre);
      const Vertex other = square((2 * fibre) + 1);
      return index.offset(1, std::max(one, other)) + std::min(one, other);
    });
  }
  std::array<Vertex, deepest_table> cops;
  find([&](std::size_t fibre) {
    for (std::size_t cop = 0; cop < later; ++cop) cops[cop] = square((fibre * later) + cop);
    return index.rank(std::span(cops).first(later));
  });
}

// Staying is a move, so each anchor is among his own sources.
Fibres::Sweep Fibres::plan_sweep(Mover mover, const AnchorList& anchors) const {
  Sweep sweep{.mover = mover, .loads = sources(mover, anchors)};
  const auto is_ghost = [&](Vertex square) {
    return group_.carrier_of(square) != Orbits::identity;
  };
  constexpr std::size_t unused = std::numeric_limits<std::size_t>::max();
  std::vector<std::size_t> slots(addresses_.cop_state_count(), unused);
  for (std::size_t load = 0; load < sweep.loads.size(); ++load) {
    slots[addresses_.anchor_vertex(sweep.loads[load])] = load;
  }
  std::size_t ready = 0;
  for (const std::size_t anchor : anchors) {
    Sweep::Step step{.load = slots[addresses_.anchor_vertex(anchor)]};
    std::size_t oldest = step.load;
    for (const Vertex target : targets(mover, anchor)) {
      if (slots[target] == unused) {
        slots[target] = sweep.ghosts.size();
        sweep.ghosts.push_back(target);
      }
      step.sources.push_back({.is_ghost = is_ghost(target), .slot = slots[target]});
      if (is_ghost(target)) continue;
      ready = std::max(ready, slots[target] + 1);
      oldest = std::min(oldest, slots[target]);
    }
    step.ready = ready;
    step.ghosts = sweep.ghosts.size();
    sweep.ring_slots = std::max(sweep.ring_slots, ready - oldest);
    sweep.steps.push_back(std::move(step));
  }
  for (Sweep::Step& step : sweep.steps) {
    for (Sweep::Source& source : step.sources) {
      if (!source.is_ghost) source.slot %= sweep.ring_slots;
    }
  }
  return sweep;
}

// Reflections are linear, so they act on offsets as they do on squares.
void Fibres::make_ghosts(const Sweep& sweep, std::span<const std::size_t> bundle) {
  constexpr std::size_t reflecting_work_per_word = 4;
  // A task reads each row of the table for all of its ghosts, while the row is in the cache.
  std::vector<std::size_t> order(sweep.ghosts.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&](std::size_t slot) { return group_.orbit_of(sweep.ghosts[slot]); });
  std::vector<std::vector<std::size_t>> images(row_maps_.size());
  for (std::size_t carrier = 0; carrier < row_maps_.size(); ++carrier) {
    for (const std::size_t fibre : bundle) images[carrier].push_back(row_maps_[carrier][fibre]);
  }
  const std::size_t part = divide_up(task_words, shape_.ghost_words) * 4;
  workspace_.everyone().for_each_part(
      order.size(), part, [&](std::size_t from, std::size_t to, Scratch& scratch) {
        std::vector<std::size_t> rows(bundle.size());
        for (const std::size_t slot : std::span(order).subspan(from, to - from)) {
          scratch.pacer.tick(reflecting_work_per_word * shape_.ghost_words);
          const Orbits::Carrier carrier = group_.carrier_of(sweep.ghosts[slot]);
          find_rows(sweep.mover, group_.orbit_of(sweep.ghosts[slot]), images[carrier], rows.data());
          workspace_.kernels().reflect_rows(copies_.data() + (slot * shape_.ghost_words),
                                            table_.rows(), rows, mirrors_[carrier], grid_);
        }
      });
}

void Fibres::move_run(const Sweep& sweep, std::span<const std::size_t> fibres, const Word* ghosts,
                      Scratch& scratch) {
  const Kernels& kernels = workspace_.kernels();
  Ring& ring = rings_[workspace_.thread_of(scratch)];
  const std::size_t count = fibres.size();
  const std::span rows = std::span(ring.rows).first(sweep.loads.size() * count);
  for (std::size_t load = 0; load < sweep.loads.size(); ++load) {
    find_rows(sweep.mover, sweep.loads[load], fibres, &rows[load * count]);
  }
  scratch.slid = slides_;
  const auto rows_of = [&](Sweep::Source source) -> const Word* {
    return source.is_ghost ? ghosts + (source.slot * shape_.ghost_words)
                           : ring.words + (source.slot * shape_.slot_words);
  };
  std::size_t loaded = 0;
  std::size_t fetched = 0;
  for (const Sweep::Step& step : sweep.steps) {
    scratch.pacer.tick(count * words_ * step.sources.size());
    for (; loaded < step.ready; ++loaded) {
      kernels.gather_rows(ring.words + (loaded % sweep.ring_slots * shape_.slot_words),
                          table_.rows(), rows.subspan(loaded * count), count, words_);
    }
    for (; fetched < std::min(step.ghosts + ghosts_ahead, sweep.ghosts.size()); ++fetched) {
      prefetch(ghosts, fetched * shape_.ghost_words, count * words_);
    }
    if (sweep.mover == Mover::origin) {
      for (std::size_t n = 0; n < step.sources.size(); ++n) {
        scratch.slid[n].table = rows_of(step.sources[n]);
      }
      kernels.and_slid(scratch.batch.data(), scratch.slid, count, grid_);
    } else {
      std::ranges::transform(step.sources, scratch.offsets.begin(),
                             [&](Sweep::Source source) { return rows_of(source) - ghosts; });
      kernels.and_streams(scratch.batch.data(), ghosts,
                          std::span(scratch.offsets).first(step.sources.size()), count * words_);
    }
    kernels.scatter_rows(table_.rows(), scratch.batch.data(),
                         rows.subspan(step.load * count, count), words_);
  }
}

void Fibres::move(Mover mover, const AnchorList& anchors) {
  const Sweep sweep = plan_sweep(mover, anchors);
  for (std::size_t number = 0; number < bundles_.size(); ++number) {
    const std::span<const std::size_t> bundle = bundles_[number];
    make_ghosts(sweep, bundle);
    workspace_.everyone().for_each_part(bundle.size(), shape_.run_rows,
                                        [&](std::size_t from, std::size_t to, Scratch& scratch) {
                                          move_run(sweep, bundle.subspan(from, to - from),
                                                   copies_.data() + (from * words_), scratch);
                                        });
  }
}

}  // namespace cornered::core::cops
