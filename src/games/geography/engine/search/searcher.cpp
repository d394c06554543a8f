// Invariant: every child before a frame's current one is a move that loses. So the frame is won as
// soon as a child is lost, and lost when it runs out of children. Estimates and claims only permute
// the children that are left.

#include "games/geography/engine/search/searcher.hpp"

#include <algorithm>

#include "symmetry/automorphisms.hpp"

namespace cornered::core::geography {
namespace {

constexpr std::size_t work_per_position = 512;
constexpr std::size_t work_per_endgame_position = 64;

std::unique_ptr<Space> make_space(const Region& region, const Tuning& tuning, Pacer& pacer) {
  return region.size() > max_bitboard_vertices || tuning.force_lists
             ? make_list_space(region, tuning.reductions, pacer)
             : make_bitboard_space(region, tuning.reductions);
}

const Network* network_for(const Region& region, const Tuning& tuning) {
  const bool is_wanted = tuning.learned_order && !tuning.force_lists;
  return is_wanted && suits_network(region) ? stored_network(region.family()) : nullptr;
}

}  // namespace

Searcher::Searcher(const Region& region, const Tuning& tuning, TranspositionTable& table,
                   Control& control)
    : region_(region),
      tuning_(tuning),
      table_(table),
      control_(control),
      pacer_(control),
      space_(make_space(region, tuning, pacer_)),
      network_(network_for(region, tuning)),
      ordering_(*space_, network_),
      lookahead_(region, *space_, ordering_, table, pacer_),
      key_words_(2 * set_words(region.size())),
      max_degree_(region.successors().max_degree()),
      children_(1),
      keys_(key_words_) {}

std::size_t Searcher::grown_slots() const {
  constexpr std::size_t first_levels = 8;
  return std::max(2 * children_.size(), 1 + (first_levels * max_degree_));
}

std::size_t Searcher::stack_bytes(std::size_t slots) const {
  return slots * (sizeof(Frame) + sizeof(Child) + (key_words_ * sizeof(Word)));
}

void Searcher::make_room() {
  const std::size_t slots = grown_slots();
  std::vector<Word> keys(slots * key_words_);
  std::ranges::copy(keys_, keys.begin());
  for (Child& child : children_) {
    if (child.key != nullptr) child.key = keys.data() + (child.key - keys_.data());
  }
  keys_ = std::move(keys);
  children_.resize(slots);
  frames_.reserve(slots);
}

void Searcher::widen_lookahead(std::size_t bytes) {
  if (network_ == nullptr || !tuning_.look_ahead || !lookahead_.widen(bytes)) return;
  while (!frames_.empty()) pop();
}

void Searcher::begin(const Word* key) {
  while (!frames_.empty()) pop();
  std::copy_n(key, key_words_, keys_.begin());
  children_[0] = {.key = keys_.data(), .hash = table_.hash(key)};
  ordering_.rate(children_[0]);
  outcome_ = table_.find(key, children_[0].hash);
}

void Searcher::run(std::uint64_t positions, Teamwork* team) {
  team_ = team;
  const std::uint64_t end = positions_ + positions;
  const auto can_go_on = [&] {
    return outcome_ == Outcome::open && !needs_room() && positions_ < end;
  };
  while (can_go_on()) {
    const std::uint64_t next_check = all_positions() + tuning_.positions_per_check;
    while (can_go_on() && all_positions() < next_check) step();
    pacer_.tick(tuning_.positions_per_check * work_per_position);
    if (team == nullptr) continue;
    consult_team();
    if (team->pausing.load(std::memory_order_relaxed)) break;
  }
}

void Searcher::step() {
  if (frames_.empty()) return open(0);
  Frame& frame = frames_.back();
  if (frame.next == frame.end) return close(Outcome::lost);
  if (team_ != nullptr) defer_claimed_moves(frame);
  const std::size_t slot = frame.next++;
  // Searching the earlier siblings may have put this child in the table.
  if (positions_ > frame.opened_at + 1) {
    const Child& child = children_[slot];
    const Outcome known = table_.find(child.key, child.hash);
    if (known != Outcome::open) return propagate(child, known);
  }
  open(slot);
}

void Searcher::open(std::size_t slot) {
  const Child& position = children_[slot];
  const std::size_t first = top();
  Expansion expansion{.outcome = try_endgame(position), .children = 0};
  if (expansion.outcome == Outcome::open) {
    expansion = space_->expand(position.key, &children_[first], &keys_[first * key_words_]);
  }
  auto [outcome, count] = expansion;
  std::span children(&children_[first], count);
  if (outcome == Outcome::open) outcome = look_up(children);
  if (outcome != Outcome::open) {
    ++positions_;
    table_.store(position.key, position.hash, outcome == Outcome::won, 1);
    return propagate(position, outcome);
  }
  const bool may_be_symmetric =
      children.size() > 1 && (frames_.empty() || frames_.back().symmetric);
  const bool symmetric = may_be_symmetric && drop_symmetric(position.key, children);
  const std::size_t nodes = lookahead_.size();
  order(position, children);
  frames_.push_back({.position = slot,
                     .next = first,
                     .end = first + children.size(),
                     .top = first + count,
                     .nodes = nodes,
                     .opened_at = positions_++,
                     .symmetric = symmetric});
  // Where endgame searches dominate, the path is claimed at once. Otherwise the threads fall into
  // step and solve the same endgames.
  if (team_ != nullptr && endgame_positions_ > positions_) claim_path();
}

// On an unfamiliar graph the network may take an easy position for a hard one, so looking ahead is
// limited to a share of the time.
void Searcher::order(const Child& position, std::span<Child> children) {
  const std::uint64_t share = 2 * positions_;
  const std::uint64_t allowance = (share - std::min(share, lookahead_.expansions())) / 2;
  if (!lookahead_.rate(position, children, allowance)) {
    for (Child& child : children) ordering_.rate(child);
  }
  sort_by_price(children);
}

// On an unfamiliar graph the network may often call a large position small, so failed attempts are
// limited to a share of the time.
Outcome Searcher::try_endgame(const Child& position) {
  const std::uint64_t allowance = (endgame_positions_ / 4) + (4 * positions_);
  if (!position.looks_small || wasted_positions_ > allowance) return Outcome::open;
  const Attempt attempt = space_->attempt(position.key, network_->endgame, tuning_.endgame_budget);
  endgame_positions_ += attempt.positions;
  if (attempt.outcome == Outcome::open) wasted_positions_ += attempt.positions;
  pacer_.tick(attempt.positions * work_per_endgame_position);
  return attempt.outcome;
}

// Probes the table for each child, and drops the moves known to lose. The result is open unless the
// probes decide the parent.
Outcome Searcher::look_up(std::span<Child>& children) {
  for (Child& child : children) {
    child.hash = table_.hash(child.key);
    child.node = 0;
    table_.prefetch(child.hash);
  }
  std::size_t kept = 0;
  for (const Child& child : children) {
    const Outcome known = table_.find(child.key, child.hash);
    if (known == Outcome::open) {
      children[kept++] = child;
    } else if (move_wins(known, child.flipped)) {
      return Outcome::won;
    }
  }
  children = children.first(kept);
  return kept == 0 ? Outcome::lost : Outcome::open;
}

bool Searcher::drop_symmetric(const Word* key, std::span<Child>& children) {
  const Word* const marks = key + (key_words_ / 2);
  std::size_t live = 0;
  for (const Word* word = key; word < marks; ++word) {
    live += static_cast<std::size_t>(std::popcount(*word));
  }
  if (live < tuning_.symmetry_from) return false;

  std::vector<std::uint8_t> colours(region_.size());
  for (Vertex vertex = 0; vertex < region_.size(); ++vertex) {
    colours[vertex] = test_bit(key, vertex) ? 1 : 0;
    if (test_bit(marks, vertex)) colours[vertex] |= 2U;
  }
  const std::vector<Vertex> orbit =
      find_automorphisms(region_.successors(), region_.directed(), colours, control_).least_alike;
  std::size_t kept = 0;
  for (const Child& child : children) {
    const auto is_alike = [&](const Child& other) {
      return orbit[other.move] == orbit[child.move];
    };
    if (std::ranges::none_of(children.first(kept), is_alike)) children[kept++] = child;
  }
  const bool dropped = kept < children.size();
  children = children.first(kept);
  return dropped;
}

// Defers a move that another thread has claimed if the move will probably fail, since the later
// moves are then needed too. A move that will probably win is not deferred: all its replies are
// needed, and the threads divide those. It is even preferred, as their look-aheads may disagree.
void Searcher::defer_claimed_moves(Frame& frame) {
  const std::span left = std::span(children_).subspan(frame.next, frame.end - frame.next);
  auto best = std::ranges::find_if(left, [&](const Child& child) {
    return !child.likely_fails && team_->is_claimed(child.hash);
  });
  if (best == left.end()) {
    best = std::ranges::find_if(left, [&](const Child& child) {
      return !child.likely_fails || !team_->is_claimed(child.hash);
    });
  }
  if (best != left.end()) std::rotate(left.begin(), best, best + 1);
}

void Searcher::pop() {
  if (claimed_frames_ == frames_.size()) {
    --claimed_frames_;
    if (team_ != nullptr) team_->release(children_[frames_.back().position].hash);
  }
  lookahead_.truncate(frames_.back().nodes);
  frames_.pop_back();
}

void Searcher::close(Outcome outcome) {
  const Frame& frame = frames_.back();
  const Child& position = children_[frame.position];
  table_.store(position.key, position.hash, outcome == Outcome::won, positions_ - frame.opened_at);
  pop();
  propagate(position, outcome);
}

// Passes a result up the stack. A winning move closes its frame, and forced moves can make that a
// win for the frame above too, so several frames may close.
void Searcher::propagate(const Child& position, Outcome outcome) {
  for (const Child* child = &position; !frames_.empty(); outcome = Outcome::won) {
    if (!move_wins(outcome, child->flipped)) return;
    const Frame& frame = frames_.back();
    child = &children_[frame.position];
    table_.store(child->key, child->hash, true, positions_ - frame.opened_at);
    pop();
  }
  outcome_ = outcome;
}

// Abandons any position that another thread has decided meanwhile, and claims the rest of the path.
void Searcher::consult_team() {
  for (std::size_t depth = 0; depth < frames_.size(); ++depth) {
    const Child& position = children_[frames_[depth].position];
    if (const Outcome known = table_.find(position.key, position.hash); known != Outcome::open) {
      while (frames_.size() > depth) pop();
      return propagate(position, known);
    }
  }
  claim_path();
}

void Searcher::claim_path() {
  for (; claimed_frames_ < frames_.size(); ++claimed_frames_) {
    team_->claim(children_[frames_[claimed_frames_].position].hash);
  }
}

}  // namespace cornered::core::geography
