#include "games/geography/engine/search/engine.hpp"

#include <algorithm>
#include <new>
#include <utility>

namespace cornered::core::geography {
namespace {

constexpr std::uint64_t positions_per_slice = 1 << 16;

// The table starts small, so that a small game pays for no more than it uses.
constexpr std::size_t first_table_bytes = 8 << 10;
constexpr std::size_t growth = 4;
// Beyond this size a larger table gains little until the table has been filled many times over.
constexpr std::size_t ample_table_bytes = std::size_t{2} << 30;
constexpr std::uint64_t positions_per_ample_entry = 32;
constexpr std::size_t ample_lookahead_bytes = 64 << 20;
// The look-aheads together take at most one part in this many of the free memory.
constexpr std::size_t memory_per_lookahead = 16;

TranspositionTable first_table(std::size_t key_words, const Tuning& tuning) {
  const std::size_t buckets =
      divide_up(first_table_bytes, TranspositionTable::bucket_bytes(key_words));
  return {key_words, std::min(buckets, tuning.max_buckets)};
}

std::uint64_t positions_to_outgrow(const TranspositionTable& table) {
  return table.buckets() * TranspositionTable::entries_per_bucket *
         (table.bytes() > ample_table_bytes / 2 ? positions_per_ample_entry : 1);
}

// An allocation within the memory limit may still fail, since the limit was computed before other
// threads took their share of the address space. Any table size is correct, so smaller sizes are
// tried.
bool try_to_grow(TranspositionTable& table, std::size_t buckets, Control& control) {
  while (buckets >= table.buckets() + divide_up(table.buckets(), 2)) {
    try {
      table = table.grown(buckets, control);
      return true;
    } catch (const std::bad_alloc&) {
      buckets /= 2;
    }
  }
  return false;
}

}  // namespace

Engine::Engine(Region region, bool misere, const Tuning& tuning, std::size_t other_bytes,
               Control& control)
    : region_(std::move(region)),
      misere_(misere),
      tuning_(tuning),
      other_bytes_(other_bytes + static_cast<std::size_t>(2 * region_.successors().bytes())),
      control_(control),
      root_(2 * set_words(region_.size())),
      table_(first_table(root_.size(), tuning)),
      grow_at_(positions_to_outgrow(table_)) {
  if (region_.size() >= tuning.symmetry_from && region_.size() <= max_bitboard_vertices) {
    region_.find_symmetry(control);
  }
  searchers_.push_back(std::make_unique<Searcher>(region_, tuning_, table_, control_));
}

std::uint64_t Engine::positions() const {
  std::uint64_t sum = 0;
  for (const auto& searcher : searchers_) sum += searcher->positions();
  return sum;
}

std::uint64_t Engine::all_positions() const {
  std::uint64_t sum = 0;
  for (const auto& searcher : searchers_) sum += searcher->all_positions();
  return sum;
}

Reduced Engine::reduce(std::span<const Vertex> played) {
  const std::size_t words = root_.size() / 2;
  Word* const live = root_.data();
  std::ranges::fill(root_, 0);
  for (Vertex vertex = 0; vertex < region_.size(); ++vertex) set_bit(live, vertex);
  for (const Vertex vertex : played) {
    if (const auto here = region_.find(vertex)) clear_bit(live, *here);
  }
  if (!misere_) std::copy_n(live, words, live + words);
  set_bit(live + words, region_.find(played.back()).value_or(0));
  return searchers_.front()->space().reduce(live, !misere_);
}

// Assigns lines to searchers. Threads that share a position repeat some of each other's work, so
// they share one only when every line has been started.
class Engine::Batch {
 public:
  Batch(Engine& engine, std::span<const Line> lines,
        const std::function<void(std::size_t, bool)>& report)
      : engine_(engine), lines_(lines), report_(report) {}

  // Gives work to each of the first `count` searchers. Returns false if no work is left.
  bool assign_tasks(std::size_t count) {
    task_of_.resize(count);
    for (std::size_t index = 0; index < count; ++index) {
      if (task_of_[index]) continue;
      task_of_[index] = begin_next();
      if (task_of_[index]) engine_.searchers_[index]->begin(task_of_[index]->key.data());
    }
    if (std::ranges::all_of(task_of_, std::logical_not())) return false;
    for (std::size_t index = 0; index < count; ++index) {
      if (task_of_[index]) continue;
      task_of_[index] = task_with_fewest_searchers();
      engine_.searchers_[index]->begin(task_of_[index]->key.data());
    }
    return true;
  }

  void collect() {
    for (std::size_t index = 0; index < task_of_.size(); ++index) {
      const Outcome outcome = engine_.searchers_[index]->outcome();
      if (!task_of_[index] || outcome == Outcome::open) continue;
      const std::shared_ptr<const Task> task = task_of_[index];
      std::ranges::replace(task_of_, task, nullptr);
      report_(task->line, (outcome == Outcome::won) != task->flipped);
    }
  }

 private:
  struct Task {
    std::size_t line;
    bool flipped;
    std::vector<Word> key;
  };

  std::shared_ptr<const Task> begin_next() {
    while (next_ < lines_.size()) {
      const std::size_t line = next_++;
      engine_.control_.poll();
      const Reduced root = engine_.reduce(lines_[line]);
      if (root.outcome == Outcome::open) {
        engine_.table_.age();
        return std::make_shared<const Task>(
            Task{.line = line, .flipped = root.flipped, .key = engine_.root_});
      }
      report_(line, root.outcome == Outcome::won);
    }
    return nullptr;
  }

  [[nodiscard]] std::shared_ptr<const Task> task_with_fewest_searchers() const {
    return *std::ranges::min_element(task_of_, {}, [&](const auto& task) {
      return task ? std::ranges::count(task_of_, task) : std::ssize(task_of_);
    });
  }

  Engine& engine_;
  std::span<const Line> lines_;
  const std::function<void(std::size_t, bool)>& report_;
  std::size_t next_ = 0;
  std::vector<std::shared_ptr<const Task>> task_of_;  // For each searcher.
};

void Engine::solve(std::span<const Line> lines,
                   const std::function<void(std::size_t, bool)>& report) {
  Batch batch(*this, lines, report);
  for (const std::uint64_t began_at = positions();; batch.collect()) {
    const bool is_alone = positions() - began_at < tuning_.positions_alone;
    if (!is_alone && !team_) add_helpers();
    if (!batch.assign_tasks(is_alone ? 1 : searchers_.size())) return;
    run_slice(is_alone);
  }
}

Outcome Engine::recall(std::span<const Vertex> played) {
  const Reduced root = reduce(played);
  if (root.outcome != Outcome::open) return root.outcome;
  const Outcome known = table_.find(root_.data(), table_.hash(root_.data()));
  if (known == Outcome::open || !root.flipped) return known;
  return known == Outcome::won ? Outcome::lost : Outcome::won;
}

float Engine::price_of_last(std::span<const Vertex> played) {
  const Reduced root = reduce(played);
  if (root.outcome != Outcome::open) return 0;
  Child child{.key = root_.data(), .moves = root.moves, .flipped = root.flipped};
  searchers_.front()->ordering().rate(child);
  return child.price;
}

void Engine::run_slice(bool is_alone) {
  const std::uint64_t before = positions();
  const std::uint64_t all_before = all_positions();
  make_room();
  if (before >= grow_at_) {
    widen_lookaheads();
    grow_table();
  }
  const std::uint64_t slice =
      std::min(is_alone ? tuning_.positions_alone : positions_per_slice, grow_at_ - before);
  if (is_alone || searchers_.size() == 1) {
    searchers_.front()->run(slice, nullptr);
  } else {
    team_->pausing = false;
    threads_->for_each(searchers_.size(), [&](std::size_t index, unsigned /*slot*/) {
      searchers_[index]->run(slice, team_.get());
      team_->pausing = true;
    });
  }
  control_.count_positions(all_positions() - all_before, bytes());
}

void Engine::add_helpers() {
  const unsigned wanted = tuning_.searchers.value_or(
      control_.thread_limit() == 1 ? 1 : std::min(control_.thread_limit(), available_cores()));
  // Where memory is short, one searcher's stack matters more than a second searcher.
  constexpr std::size_t margin = 4;
  const std::size_t needed = wanted * margin * searchers_.front()->bytes();
  const unsigned count =
      control_.memory().allows(static_cast<double>(other_bytes_ + needed)) ? wanted : 1;
  team_ = std::make_unique<Teamwork>();
  threads_ = std::make_unique<ThreadPool>(count);
  while (searchers_.size() < count) {
    searchers_.push_back(std::make_unique<Searcher>(region_, tuning_, table_, control_));
  }
}

std::size_t Engine::bytes_beside_table() const {
  std::size_t sum = other_bytes_;
  for (const auto& searcher : searchers_) sum += searcher->bytes();
  return sum;
}

// Grows the searchers' stacks. If memory is short the table is discarded first, since the search
// can do without its entries but not without its stacks.
void Engine::make_room() {
  for (const auto& searcher : searchers_) {
    if (!searcher->needs_room()) continue;
    const auto needed = [&] {
      return static_cast<double>(bytes_beside_table() + searcher->room_bytes() + table_.bytes());
    };
    if (!control_.memory().allows(needed())) {
      table_ = first_table(root_.size(), tuning_);
      grow_at_ = positions() + positions_to_outgrow(table_);
    }
    control_.memory().require(needed(), "the search");
    searcher->make_room();
  }
}

// The look-aheads grow with the table, so that a small game pays little for them.
void Engine::widen_lookaheads() {
  const std::size_t spare =
      control_.memory().bytes() - std::min(control_.memory().bytes(), bytes());
  const std::size_t each = std::min({2 * table_.bytes(), ample_lookahead_bytes,
                                     spare / memory_per_lookahead / searchers_.size()});
  for (const auto& searcher : searchers_) searcher->widen_lookahead(each);
}

// The old and the new table must fit in memory together. So the last growth step is taken early and
// is large, and the final table fills at least four fifths of the available memory.
void Engine::grow_table() {
  const std::size_t old_bytes = table_.bytes();
  const std::size_t reserved = bytes_beside_table() + searchers_.front()->room_bytes();
  std::size_t bytes = old_bytes * growth;
  if (!control_.memory().allows(static_cast<double>(reserved + (bytes * (growth + 1))))) {
    const std::size_t room = control_.memory().bytes();
    bytes = room - std::min(room, reserved + old_bytes);
  }
  if (old_bytes <= ample_table_bytes / 2) bytes = std::min(bytes, ample_table_bytes);
  const std::size_t buckets =
      std::min(bytes / TranspositionTable::bucket_bytes(root_.size()), tuning_.max_buckets);
  const bool has_grown = try_to_grow(table_, buckets, control_);
  grow_at_ =
      positions() + std::max(positions_to_outgrow(table_), has_grown ? 0 : positions_per_slice);
}

}  // namespace cornered::core::geography
