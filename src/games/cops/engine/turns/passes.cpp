#include "games/cops/engine/turns/passes.hpp"

#include <algorithm>

namespace cornered::core::cops {

// A step makes a level's slab from the previous level's, or at the last level a block of finished
// rows. MoveStep is the step for cops who move independently.
class Passes::MoveStep {
 public:
  explicit MoveStep(const Passes& passes)
      : passes_(passes),
        index_(passes.read_.index()),
        kernels_(passes.workspace_.kernels()),
        words_(passes.read_.row_words()) {}

  void make_slab(std::size_t level, Vertex cop, const Word* in, Word* out, const Crew& crew) const {
    fold(level, cop, (*passes_.levels_[level].moves)[cop], in, out, crew);
  }

  // Makes the slab for a subset of the cop's moves.
  void fold(std::size_t level, Vertex cop, std::span<const Vertex> moves, const Word* in, Word* out,
            const Crew& crew) const {
    if (level == 0 && passes_.anchoring_) {
      return fold_anchor(*passes_.anchoring_, moves, in, out, crew);
    }
    passes_.slabs_.fold(level, moves, passes_.levels_[level].limits[cop], in, out, crew);
  }

  // What the cop of `level` reads, given the slab before him.
  const Word* enter(std::size_t level, const Word* slab, const Crew& crew) const {
    const Level& next = passes_.levels_[level];
    if (next.lines == nullptr) return slab;
    Word* const on_lines = crew.leader().on_lines[level].data();
    passes_.slabs_.put_on_lines(level, *next.lines, next.line_limits, next.lines->count(), slab,
                                on_lines, crew);
    return on_lines;
  }

  void make_block(const Word* in, Vertex from, Vertex to, Scratch& scratch) const {
    kernels_.and_neighbours(scratch.block.data(), in, *passes_.levels_.back().moves, from, to,
                            words_);
  }

 private:
  void fold_anchor(const Anchoring& anchoring, std::span<const Vertex> moves, const Word* table,
                   Word* slab, const Crew& crew) const {
    const Orbits& group = *passes_.read_.plan().group;
    anchoring.fold(moves, slab, crew,
                   [&](std::span<const Vertex> targets, std::size_t from, std::size_t to, Word* out,
                       Scratch& scratch) {
                     passes_.slabs_.and_entries(
                         targets, [&](Vertex target) { return group.orbit_of(target); },
                         index_.inner(0) * words_, table + (from * words_), out,
                         (to - from) * words_, scratch);
                   });
  }

  const Passes& passes_;
  const PlacementIndex& index_;
  const Kernels& kernels_;
  std::size_t words_;
};

// The step for a game with tiers. A level's buffer holds the slabs of its schedule one after
// another, and then one slab of scratch space.
class Passes::TierStep {
 public:
  explicit TierStep(const Passes& passes)
      : passes_(passes),
        plain_(passes),
        schedule_(*passes.read_.plan().schedule),
        index_(passes.read_.index()),
        kernels_(passes.workspace_.kernels()),
        words_(passes.read_.row_words()) {}

  void make_slab(std::size_t level, Vertex cop, const Word* in, Word* out, const Crew& crew) const {
    const std::size_t rows = index_.later(level, passes_.levels_[level].limits[cop]);
    Word* const spare = out + start(level, schedule_.levels[level].size());
    for (const Schedule::Slab& terms : schedule_.levels[level]) {
      for (const auto& [number, source] : terms) {
        const Tier& tier = tier_of(level, number);
        if (!tier.is_needed[cop]) continue;
        const bool fills = number == 0 && tier.barred.empty();
        plain_.fold(level, cop, tier.steps[cop], level == 0 ? in : in + start(level - 1, source),
                    fills ? out : spare, crew);
        if (fills) continue;
        crew.for_each_part(rows, divide_up(task_words, words_),
                           [&](std::size_t from, std::size_t to, Scratch& /*scratch*/) {
                             merge(level, number, cop, 0, out + (from * words_),
                                   spare + (from * words_), to - from);
                           });
      }
      out += start(level, 1);
    }
  }

  void make_block(const Word* in, Vertex from, Vertex to, Scratch& scratch) const {
    const std::size_t level = index_.levels() - 1;
    for (const auto& [number, source] : schedule_.levels[level].front()) {
      const Tier& tier = tier_of(level, number);
      const bool fills = number == 0 && tier.barred.empty();
      kernels_.and_neighbours(fills ? scratch.block.data() : scratch.spare.data(),
                              in + start(level - 1, source), tier.steps, from, to, words_);
      scratch.pacer.tick((to - from) * words_);
      if (fills) continue;
      merge(level, number, from, words_, scratch.block.data(), scratch.spare.data(), to - from);
    }
  }

 private:
  [[nodiscard]] const Tier& tier_of(std::size_t level, std::size_t number) const {
    return passes_.game_.class_of(passes_.levels_[level].cop).tiers[number];
  }

  [[nodiscard]] std::size_t start(std::size_t level, std::size_t slab) const {
    return slab * index_.later(level, passes_.read_.cop_state_count()) * words_;
  }

  // ANDs one tier's rows into `out`. Tier 0, which every cop state needs, initialises `out`.
  void merge(std::size_t level, std::size_t number, Vertex state, std::size_t stride, Word* out,
             const Word* in, std::size_t rows) const {
    const Tier& tier = tier_of(level, number);
    if (number == 0) std::fill_n(out, rows * words_, ~Word{0});
    if (tier.barred.empty()) {
      kernels_.and_into(out, in, rows * words_);
    } else {
      kernels_.and_sparing(out, in, &tier.barred[state * words_], stride, rows, words_);
    }
  }

  const Passes& passes_;
  MoveStep plain_;
  const Schedule& schedule_;
  const PlacementIndex& index_;
  const Kernels& kernels_;
  std::size_t words_;
};

// Visits the placements in the order of their rows.
template <class Step>
class Passes::Traversal {
 public:
  Traversal(const Passes& passes, const Step& step, const Round& round, const Receiver& receiver)
      : passes_(passes),
        index_(passes.written_.index()),
        step_(step),
        round_(round),
        receiver_(receiver) {}

  void run(const Word* table) const {
    const Addresses& addresses = passes_.written_;
    passes_.workspace_.for_each_anchor(
        addresses.anchors(), [&](std::size_t anchor, const Crew& crew) {
          visit(0, addresses.anchor_vertex(anchor), table, index_.offset(0, anchor), crew);
        });
  }

  // Goes on from the slab of the cop of `level`, who stands on `cop`. Its rows start at `row`.
  void descend(std::size_t level, Vertex cop, const Word* slab, std::size_t row,
               const Crew& crew) const {
    const std::size_t next = level + 1;
    if (next == index_.levels()) {
      return deliver({.first_row = row, .count = 1, .words = slab}, crew.leader());
    }
    if constexpr (std::is_same_v<Step, MoveStep>) slab = step_.enter(next, slab, crew);
    const std::size_t choices =
        index_.followers(level) > 0 ? cop + 1 : passes_.written_.cop_state_count();
    if (next + 1 == index_.levels()) {
      crew.for_each_part(
          choices, passes_.workspace_.block_rows(),
          [&](std::size_t from, std::size_t to, Scratch& scratch) {
            step_.make_block(slab, static_cast<Vertex>(from), static_cast<Vertex>(to), scratch);
            deliver({.first_row = row + from, .count = to - from, .words = scratch.block.data()},
                    scratch);
          });
    } else {
      crew.for_each(choices, [&](std::size_t choice, Scratch& scratch) {
        visit(next, static_cast<Vertex>(choice), slab, row + index_.offset(next, choice),
              Crew(scratch));
      });
    }
  }

 private:
  void visit(std::size_t level, Vertex cop, const Word* in, std::size_t row,
             const Crew& crew) const {
    if (round_.can_skip(row)) return;
    Word* const slab = crew.leader().slabs[level].data();
    step_.make_slab(level, cop, in, slab, crew);
    descend(level, cop, slab, row, crew);
  }

  void deliver(const RowBlock& block, Scratch& scratch) const {
    receiver_(block, scratch);
    scratch.pacer.advance(block.count);
    scratch.pacer.tick(block.count * passes_.written_.row_words() *
                       passes_.levels_.back().moves->max_degree());
  }

  const Passes& passes_;
  const PlacementIndex& index_;
  const Step& step_;
  const Round& round_;
  const Receiver& receiver_;
};

Passes::Passes(const Game& game, const Addresses& addresses, Workspace& workspace)
    : game_(game),
      read_(addresses),
      written_(addresses),
      workspace_(workspace),
      slabs_(addresses, workspace.kernels()) {
  const TablePlan& plan = addresses.plan();
  for (const std::size_t cop : std::span(plan.order).subspan(plan.first_level())) {
    const std::size_t level = levels_.size();
    const Lines* const lines = plan.lines_at(level);
    const Adjacency& moves = lines != nullptr ? lines->through : game.steps(cop);
    levels_.push_back({.cop = cop, .moves = &moves, .limits = follower_limits(moves)});
    if (lines == nullptr || addresses.index().followers(level - 1) > 0) continue;
    levels_.back().lines = lines;
    levels_.back().line_limits = follower_limits(lines->members);
  }
  if (!plan.cop_lines && !plan.grid) prepare_anchors();
}

Passes::Passes(const Game& game, const Addresses& read, const Addresses& written,
               const Adjacency& moves, Workspace& workspace)
    : game_(game),
      read_(read),
      written_(written),
      workspace_(workspace),
      slabs_(read, workspace.kernels()) {
  for (const std::size_t cop : read.plan().order) {
    levels_.push_back({.cop = cop, .moves = &moves, .limits = follower_limits(moves)});
  }
  prepare_anchors();
}

void Passes::prepare_anchors() {
  if (!read_.plan().group) return;
  Anchoring& anchoring = anchoring_.emplace(read_, workspace_);
  for (std::size_t anchor = 0; anchor < written_.anchors(); ++anchor) {
    anchoring.prepare((*levels_.front().moves)[written_.anchor_vertex(anchor)]);
  }
}

void Passes::move_team(const Word* table, const Round& round, const Receiver& receiver) const {
  if (written_.plan().schedule) {
    const TierStep step(*this);
    Traversal(*this, step, round, receiver).run(table);
  } else {
    const MoveStep step(*this);
    Traversal(*this, step, round, receiver).run(table);
  }
}

void Passes::move_followers(std::size_t anchor, const Word* slab, const Crew& crew,
                            const Round& round, const Receiver& receiver) const {
  const std::size_t row = written_.index().offset(0, anchor);
  if (round.can_skip(row)) return;
  const MoveStep step(*this);
  Traversal(*this, step, round, receiver)
      .descend(0, written_.anchor_vertex(anchor), slab, row, crew);
}

}  // namespace cornered::core::cops
