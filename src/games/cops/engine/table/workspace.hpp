#pragma once

// The threads and the scratch memory with which one table is computed.

#include <cstddef>
#include <functional>
#include <vector>

#include "base/control.hpp"
#include "base/thread_pool.hpp"
#include "base/word_buffer.hpp"
#include "games/cops/engine/game.hpp"
#include "games/cops/engine/kernels/kernels.hpp"
#include "games/cops/engine/planning/table_plan.hpp"
#include "games/cops/engine/table/round.hpp"

namespace cornered::core::cops {

inline constexpr std::size_t spare_batches = 5;

/// Work is handed out, and the limits are checked, in pieces of about this many words.
inline constexpr std::size_t task_words = 1 << 14;

/// One thread's memory. Aligned so that two threads never write to the same cache line.
struct alignas(128) Scratch {
  Pacer pacer;
  /// For each level, the table of the later cops once the cops up to that level have moved.
  std::vector<WordBuffer> slabs{};
  /// For each level that starts a run with lines, the slab before it with that run on its lines.
  std::vector<WordBuffer> on_lines{};
  WordBuffer block{};
  WordBuffer batch{};
  WordBuffer planes{};
  /// For a variant, room for `spare_batches` batches of rows, and for strips one.
  WordBuffer spare{};
  std::vector<std::ptrdiff_t> offsets{};
  std::vector<std::size_t> rows{};
  std::vector<SlidRows> slid{};
};

/// Receives finished rows, on any thread. Their buffer has a slide margin.
using Receiver = std::function<void(const RowBlock& block, Scratch& scratch)>;

/// The threads that run a task: either the whole pool, or the one thread that owns a Scratch.
class Crew {
 public:
  explicit Crew(Scratch& alone) : scratch_(&alone) {}
  Crew(Scratch* scratch, ThreadPool& pool) : scratch_(scratch), pool_(&pool) {}

  /// Calls `task(index, scratch)` for each index below `count`.
  template <class Task>
  void for_each(std::size_t count, Task task) const {
    if (pool_ != nullptr) {
      pool_->for_each(count,
                      [&](std::size_t index, unsigned slot) { task(index, scratch_[slot]); });
    } else {
      for (std::size_t index = 0; index < count; ++index) task(index, *scratch_);
    }
  }

  /// Calls `task(from, to, scratch)` for parts of `part` indices that make up those below `count`.
  template <class Task>
  void for_each_part(std::size_t count, std::size_t part, Task task) const {
    if (count <= part) return task(0, count, *scratch_);
    for_each(divide_up(count, part), [&](std::size_t index, Scratch& scratch) {
      task(index * part, std::min(count, (index + 1) * part), scratch);
    });
  }

  /// Scratch space that the caller may use between tasks.
  [[nodiscard]] Scratch& leader() const { return *scratch_; }

 private:
  Scratch* scratch_;
  ThreadPool* pool_ = nullptr;
};

/// The threads of one table, with their memory and kernels.
class Workspace {
 public:
  Workspace(const Game& game, const TablePlan& plan, Control& control);

  /// The memory that the constructor and the threads' stacks will take.
  static double bytes(const Game& game, const TablePlan& plan);

  [[nodiscard]] const Kernels& kernels() const { return *kernels_; }

  /// The number of rows that `Scratch::block` holds. With a group, `Scratch::batch` holds at least
  /// as many.
  [[nodiscard]] std::size_t block_rows() const { return block_rows_; }

  [[nodiscard]] Crew everyone() { return {scratch_.data(), pool_}; }

  [[nodiscard]] std::size_t thread_of(const Scratch& scratch) const {
    return static_cast<std::size_t>(&scratch - scratch_.data());
  }

  /// Calls `task(anchor, crew)` for each anchor. The crew's leader has a slab for level 0.
  template <class Task>
  void for_each_anchor(std::size_t anchors, Task task) {
    for (Scratch& scratch : scratch_) scratch.pacer.restart();
    if (shared_slab_) {
      for (std::size_t anchor = 0; anchor < anchors; ++anchor) task(anchor, everyone());
    } else {
      everyone().for_each(anchors,
                          [&](std::size_t anchor, Scratch& own) { task(anchor, Crew(own)); });
    }
  }

 private:
  const Kernels* kernels_ = &best_kernels();
  ThreadPool pool_;
  bool shared_slab_;
  std::size_t block_rows_;
  std::vector<Scratch> scratch_;
};

}  // namespace cornered::core::cops
