#include "games/cops/engine/turns/worklist.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace cornered::core::cops {

Worklist::Worklist(const Game& game, const Addresses& addresses, Workspace& workspace)
    : addresses_(addresses), workspace_(workspace), rows_(addresses.plan().worklist_rows) {
  if (rows_.empty()) return;
  for (const std::size_t cop : addresses.plan().order) {
    origins_.push_back(game.variant ? &game.class_of(cop).origins
                                    : &game.origins(game.relation_of(cop)));
  }
  if (addresses.plan().group) find_readers(game.steps(addresses.plan().order.front()));
}

void Worklist::find_readers(const Adjacency& moves) {
  const Orbits& group = *addresses_.plan().group;
  readers_.resize(addresses_.anchors());
  inverses_.resize(group.carrier_count());
  for (std::size_t anchor = 0; anchor < addresses_.anchors(); ++anchor) {
    for (const Vertex target : moves[addresses_.anchor_vertex(anchor)]) {
      const Orbits::Carrier carrier = group.carrier_of(target);
      readers_[group.orbit_of(target)].push_back({carrier, anchor});
      if (inverses_[carrier].empty()) inverses_[carrier] = inverse(group.permutation(carrier));
    }
  }
  for (std::vector<Reader>& readers : readers_) std::ranges::sort(readers);
}

void Worklist::note(std::span<const std::size_t> rows, const std::uint8_t* shrank) {
  if (!is_small()) return;
  const auto count = static_cast<std::size_t>(std::count(shrank, shrank + rows.size(), 1));
  std::size_t place = noted_.fetch_add(count);
  if (place + count > rows_.size()) return;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (shrank[i] != 0) rows_[place++] = rows[i];
  }
}

// One thread's share of `propagate`.
class Worklist::Spreader {
 public:
  Spreader(const Worklist& list, Word* safe, std::uint8_t* changed, Pacer& pacer)
      : list_(list),
        index_(list.addresses_.index()),
        words_(list.addresses_.row_words()),
        safe_(safe),
        changed_(changed),
        pacer_(pacer),
        stored_(index_.levels()),
        target_(stored_.size()),
        digits_(stored_.size()),
        origin_(stored_.size()),
        image_(words_) {}

  // With a group, each reader sees the row as the passes would: with the later cops and the robber
  // taken back by his carrier.
  void spread(std::size_t row, const Word* alive) {
    if (list_.readers_.empty()) {
      index_.unrank(row, target_);
      return and_origins(0, 0, alive);
    }
    index_.unrank(row, stored_);
    const Permutation* applied = nullptr;
    for (const auto [carrier, anchor] : list_.readers_[stored_.front()]) {
      const Permutation& map = list_.inverses_[carrier];
      if (std::exchange(applied, &map) != &map) {
        std::ranges::transform(stored_, target_.begin(), [&](Vertex state) { return map[state]; });
        if (carrier != Orbits::identity) permute(alive, map);
      }
      and_origins(1, index_.offset(0, anchor), carrier == Orbits::identity ? alive : image_.data());
    }
  }

 private:
  void permute(const Word* row, const Permutation& map) {
    const std::size_t vertices = list_.addresses_.bits().size();
    pacer_.tick(vertices);
    std::ranges::fill(image_, ~Word{0});
    for (std::size_t word = 0; word < words_; ++word) {
      for (Word lost = ~row[word]; lost != 0; lost &= lost - 1) {
        const std::size_t bit =
            (word * word_bits) + static_cast<std::size_t>(std::countr_zero(lost));
        if (bit < vertices) clear_bit(image_.data(), map[bit]);
      }
    }
  }

  // ANDs `mask` into each row, from `base` on, whose cops from level `first` on can move to
  // `target_`. It may come to a row more than once.
  void and_origins(std::size_t first, std::size_t base, const Word* mask) {
    const std::size_t levels = target_.size();
    const auto origins = [&](std::size_t level) {
      return (*list_.origins_[level])[target_[level]];
    };
    for (std::size_t level = first; level < levels; ++level) {
      if (origins(level).empty()) return;
    }
    for (std::size_t digit = first;;) {
      for (std::size_t level = first; level < levels; ++level) {
        origin_[level] = origins(level)[digits_[level]];
      }
      and_row(base + index_.rank(std::span(origin_).subspan(first)), mask);
      for (digit = first; digit < levels && ++digits_[digit] == origins(digit).size(); ++digit) {
        digits_[digit] = 0;
      }
      if (digit == levels) return;
    }
  }

  void and_row(std::size_t row, const Word* mask) {
    constexpr std::size_t work_per_origin = 32;
    pacer_.tick(work_per_origin + words_);
    for (std::size_t i = 0; i < words_; ++i) {
      const std::atomic_ref word(safe_[(row * words_) + i]);
      if ((word.load(std::memory_order_relaxed) & ~mask[i]) == 0) continue;
      word.fetch_and(mask[i], std::memory_order_relaxed);
      std::atomic_ref(changed_[row]).store(1, std::memory_order_relaxed);
    }
  }

  const Worklist& list_;
  const PlacementIndex& index_;
  std::size_t words_;
  Word* safe_;
  std::uint8_t* changed_;
  Pacer& pacer_;
  std::vector<Vertex> stored_;
  std::vector<Vertex> target_;
  // Which of its origins each cop has come to. All are 0 between calls.
  std::vector<Vertex> digits_;
  std::vector<Vertex> origin_;
  std::vector<Word> image_;
};

void Worklist::propagate(const Word* alive, Word* safe, std::uint8_t* changed) const {
  // Rows near each other write to the same cache lines, so each thread takes a long run of them.
  const std::size_t rows_per_task =
      std::max<std::size_t>(8, noted_ / (std::size_t{8} * addresses_.plan().threads));
  workspace_.everyone().for_each_part(
      noted_, rows_per_task, [&](std::size_t from, std::size_t to, Scratch& scratch) {
        Spreader spreader(*this, safe, changed, scratch.pacer);
        for (const std::size_t row : std::span(rows_).subspan(from, to - from)) {
          spreader.spread(row, alive + (row * addresses_.row_words()));
        }
      });
}

}  // namespace cornered::core::cops
