// The Rows layout: a table of Safe and one of Alive, with a row for each placement and a bit for
// each vertex. Between rounds, Alive is the robber's step applied to Safe.

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <numeric>

#include "games/cops/engine/table/layout.hpp"
#include "games/cops/engine/turns/passes.hpp"
#include "games/cops/engine/turns/relay.hpp"
#include "games/cops/engine/turns/robber_turn.hpp"
#include "games/cops/engine/turns/uncovered.hpp"
#include "games/cops/engine/turns/worklist.hpp"

namespace cornered::core::cops {
namespace {

class Rows final : public Layout {
 public:
  Rows(const Game& game, const Addresses& addresses, Workspace& workspace)
      : game_(game),
        addresses_(addresses),
        workspace_(workspace),
        rows_(addresses.rows()),
        words_(addresses.row_words()),
        safe_(rows_ * words_),
        alive_(rows_ * words_),
        free_(game.mechanics.reply_length > 1 ? rows_ * words_ : 0),
        changed_(divide_up(rows_, sizeof(Word))),
        passes_(game, addresses, workspace),
        worklist_(game, addresses, workspace),
        robber_(game, addresses, workspace.kernels(),
                {.safe = safe_.data(), .free = free_.data(), .alive = alive_.data()}) {
    if (addresses.plan().cop_lines) relay_.emplace(game, addresses, workspace);
  }

  bool play(Round& round) override {
    if (round.number() == 0) return begin_variant(round);
    if (round.number() == 1 && !game_.variant) {
      list_uncovered(Uncovered::Cover::occupied, round,
                     [&](const RowBlock& block, Scratch& /*scratch*/) {
                       std::copy_n(block.words, block.count * words_,
                                   alive_.data() + (block.first_row * words_));
                     });
      list_uncovered(Uncovered::Cover::guarded, round,
                     [&](const RowBlock& block, Scratch& /*scratch*/) {
                       std::copy_n(block.words, block.count * words_,
                                   safe_.data() + (block.first_row * words_));
                       std::fill_n(flags() + block.first_row, block.count, 1);
                       round.record(block, true);
                     });
    } else if (round.number() > 1 && !is_resumed_ && worklist_.is_small()) {
      worklist_.propagate(alive_.data(), safe_.data(), flags());
      record_all(round);
    } else {
      move_team(round);
    }
    is_resumed_ = false;
    return round.is_last() || move_robber();
  }

  // In the ordinary game Safe serves only to find the rows that change.
  std::vector<std::span<char>> state() override {
    const std::size_t size = rows_ * words_;
    return {bytes_of(alive_.data(), size), bytes_of(safe_.data(), game_.variant ? size : 0),
            bytes_of(free_.data(), game_.mechanics.reply_length > 1 ? size : 0)};
  }

  void resume() override {
    if (!game_.variant) std::fill_n(safe_.data(), rows_ * words_, ~Word{0});
    is_resumed_ = true;
  }

 private:
  std::uint8_t* flags() { return reinterpret_cast<std::uint8_t*>(changed_.data()); }

  void list_uncovered(Uncovered::Cover cover, const Round& round, const Receiver& receiver) {
    Uncovered(game_, addresses_, workspace_, cover)
        .list(0, rows_, workspace_.everyone(), round, receiver);
  }

  void move_team(Round& round) {
    const auto receive = [&](const RowBlock& block, Scratch& scratch) {
      store(block, round, scratch);
    };
    if (relay_) return relay_->move_team(alive_.data(), round, receive);
    passes_.move_team(alive_.data(), round, receive);
  }

  void store(RowBlock block, Round& round, Scratch& scratch) {
    Word* const safe = safe_.data() + (block.first_row * words_);
    if (game_.variant) {
      std::copy_n(block.words, block.count * words_, scratch.spare.data());
      workspace_.kernels().and_into(scratch.spare.data(), safe, block.count * words_);
      block.words = scratch.spare.data();
    }
    round.record(block, workspace_.kernels().store_rows(safe, block.words, block.count, words_,
                                                        flags() + block.first_row));
  }

  // Round 0 of a variant, which fills Safe[0] and Alive[0]. In the surrounding game the robber may
  // share a vertex with a cop, so Alive starts full and loses only the surrounded vertices.
  bool begin_variant(Round& round) {
    const bool surrounds = game_.mechanics.wins_by_exits;
    list_uncovered(Uncovered::Cover::occupied, round,
                   [&](const RowBlock& block, Scratch& /*scratch*/) {
                     const std::size_t first = block.first_row * words_;
                     const std::size_t size = block.count * words_;
                     std::copy_n(block.words, size, safe_.data() + first);
                     if (game_.mechanics.reply_length > 1) {
                       std::copy_n(block.words, size, free_.data() + first);
                     }
                     if (surrounds) {
                       std::fill_n(alive_.data() + first, size, ~Word{0});
                     } else {
                       std::copy_n(block.words, size, alive_.data() + first);
                     }
                     std::fill_n(flags() + block.first_row, block.count, 1);
                     round.record(block, true);
                   });
    if (round.is_last()) return true;
    if (surrounds) {
      workspace_.everyone().for_each_part(
          rows_, batch_rows, [&](std::size_t from, std::size_t to, Scratch& scratch) {
            const auto rows = std::span(scratch.rows).first(to - from);
            std::iota(rows.begin(), rows.end(), from);
            robber_.rule_out_surrounded(rows, scratch);
          });
    }
    move_robber();
    return true;
  }

  // Reports all of Safe to the round, in blocks of the eight rows that share a word of flags.
  void record_all(Round& round) {
    constexpr std::size_t words_per_task = 1 << 13;
    workspace_.everyone().for_each_part(divide_up(rows_, sizeof(Word)), words_per_task,
                                        [&](std::size_t from, std::size_t to, Scratch& scratch) {
                                          scratch.pacer.tick((to - from) * words_ * sizeof(Word));
                                          for (std::size_t word = from; word < to; ++word) {
                                            const std::size_t row = word * sizeof(Word);
                                            round.record(
                                                {.first_row = row,
                                                 .count = std::min(sizeof(Word), rows_ - row),
                                                 .words = safe_.data() + (row * words_)},
                                                changed_.data()[word] != 0);
                                          }
                                        });
  }

  // Alive only shrinks, so ANDing into it keeps the cops' own vertices out.
  bool move_robber() {
    constexpr std::size_t tasks = 128;
    const std::size_t part = divide_up(rows_, tasks * batch_rows) * batch_rows;
    std::atomic<bool> changed = false;
    worklist_.clear();
    if (robber_.reads_other_rows()) std::fill_n(flags(), rows_, 1);
    const auto move_part = [&](std::size_t from, std::size_t to, Scratch& scratch) {
      while (from < to) {
        const auto rows = take_changed(from, to, scratch.rows);
        scratch.pacer.tick(batch_rows);
        if (rows.empty()) continue;
        std::array<std::uint8_t, batch_rows> which{};
        if (!robber_.apply(rows, scratch, which.data())) continue;
        worklist_.note(rows, which.data());
        if (!changed) changed = true;
      }
    };
    workspace_.everyone().for_each_part(rows_, part, move_part);
    return changed;
  }

  // Lists flagged rows and clears their flags, a word of flags at a time, while `room` lasts.
  std::span<const std::size_t> take_changed(std::size_t& from, std::size_t to,
                                            std::span<std::size_t> room) {
    std::size_t count = 0;
    std::size_t row = from;
    for (; row < to && count + sizeof(Word) <= room.size(); row += sizeof(Word)) {
      Word& word = changed_.data()[row / sizeof(Word)];
      if (word == 0) continue;
      for (std::size_t i = 0; i < sizeof(Word); ++i) {
        room[count] = row + i;
        count += (word >> (8 * i)) & 1U;
      }
      word = 0;
    }
    from = row;
    return room.first(count);
  }

  const Game& game_;
  const Addresses& addresses_;
  Workspace& workspace_;
  std::size_t rows_;
  std::size_t words_;
  WordBuffer safe_;
  WordBuffer alive_;
  WordBuffer free_;
  WordBuffer changed_;  // A byte for each row of Safe, so that threads never share a flag.
  Passes passes_;
  std::optional<Relay> relay_;
  Worklist worklist_;
  RobberTurn robber_;
  // The worklist does not know what changed in the last round.
  bool is_resumed_ = false;
};

}  // namespace

std::unique_ptr<Layout> make_rows(const Game& game, const Addresses& addresses,
                                  Workspace& workspace) {
  return std::make_unique<Rows>(game, addresses, workspace);
}

}  // namespace cornered::core::cops
