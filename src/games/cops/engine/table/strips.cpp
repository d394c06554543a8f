// The Strips layout. The cops' turn treats each vertex of the robber by itself, so the table is cut
// into strips of columns, which take that turn one after another through one spare strip. So there
// is one table, which is Alive between rounds, and its strips may lie in several processes. For the
// robber's step, each process puts together the whole rows of one part of the placements.

#include <atomic>
#include <cstring>

#include "base/peers.hpp"
#include "games/cops/engine/table/layout.hpp"
#include "games/cops/engine/table/sharing.hpp"
#include "games/cops/engine/turns/passes.hpp"
#include "games/cops/engine/turns/uncovered.hpp"

namespace cornered::core::cops {
namespace {

// Some bytes of each of a run of rows.
struct Columns {
  char* data;
  std::size_t stride;
};

void copy_columns(Columns out, Columns in, std::size_t bytes, std::size_t rows) {
  const auto copy = [=](auto length) {
    for (std::size_t row = 0; row < rows; ++row) {
      std::memcpy(out.data + (row * out.stride), in.data + (row * in.stride), length);
    }
  };
  // A short copy is quick only if the compiler knows its length.
  const bool is_short = [&]<std::size_t... Less>(std::index_sequence<Less...>) {
    return ((bytes == Less + 1 && (copy(std::integral_constant<std::size_t, Less + 1>()), true)) ||
            ...);
  }(std::make_index_sequence<sizeof(Word)>());
  if (!is_short) copy(bytes);
}

char* chars_of(const Word* words) { return reinterpret_cast<char*>(const_cast<Word*>(words)); }

Addresses strip_addresses(const Game& game, TablePlan plan) {
  plan.row_words = plan.strip_words;
  return {game.cop_states(), std::move(plan), {}};
}

class Strips final : public Layout {
 public:
  Strips(const Game& game, const Addresses& addresses, Workspace& workspace, Peers* peers)
      : game_(game),
        addresses_(addresses),
        workspace_(workspace),
        peers_(peers),
        rank_(peers == nullptr ? 0 : peers->rank()),
        rows_(addresses.rows()),
        words_(addresses.row_words()),
        narrow_(strip_addresses(game, addresses.plan())),
        passes_(game, narrow_, workspace),
        spare_(rows_ * narrow_.row_words()),
        unguarded_(game, addresses, workspace, Uncovered::Cover::guarded),
        unoccupied_(game, addresses, workspace, Uncovered::Cover::occupied) {
    for (unsigned process = 0; process < addresses.plan().processes; ++process) {
      cuts_.push_back(strips_of(game, addresses.plan(), process));
    }
    for (const Strip strip : cuts_[rank_]) {
      strips_.emplace_back(divide_up(rows_ * strip.bytes, sizeof(Word)));
    }
  }

  // Alive only shrinks, so it has changed exactly if its bytes have a smaller sum.
  bool play(Round& round) override {
    for (std::size_t strip = 0; strip < strips_.size() && round.number() > 1; ++strip) {
      move_cops(strip);
    }
    std::uint64_t alive = 0;
    const std::size_t part = peers_ == nullptr ? rows_ : rows_in_message(addresses_.plan());
    for (std::size_t first = 0; first < rows_; first += part * cuts_.size()) {
      alive += move_robber(round, first, part);
    }
    if (peers_ != nullptr) {
      const auto all = gather(*peers_, {alive, round.empty_row().value_or(rows_)});
      alive = 0;
      for (const std::vector<std::uint64_t>& each : all) {
        alive += each[0];
        if (each[1] < rows_) round.note_empty(each[1]);
      }
    }
    return std::exchange(alive_, alive) != alive;
  }

  std::vector<std::span<char>> state() override {
    std::vector<std::span<char>> parts;
    parts.reserve(strips_.size());
    for (std::size_t n = 0; n < strips_.size(); ++n) {
      parts.emplace_back(own(n, 0).data, rows_ * cuts_[rank_][n].bytes);
    }
    return parts;
  }

 private:
  // Where one strip of some rows lies, in the table or in a message.
  struct Piece {
    Strip strip;
    char* data;
  };

  Columns own(std::size_t strip, std::size_t row) {
    const std::size_t bytes = cuts_[rank_][strip].bytes;
    return {chars_of(strips_[strip].data()) + (row * bytes), bytes};
  }

  void move_cops(std::size_t strip) {
    constexpr std::size_t rows_per_task = 1 << 16;
    const std::size_t bytes = cuts_[rank_][strip].bytes;
    const std::size_t full = narrow_.row_words() * sizeof(Word);
    if (bytes == full) {
      std::swap(strips_[strip], spare_);
    } else {
      workspace_.everyone().for_each_part(
          rows_, rows_per_task, [&](std::size_t from, std::size_t to, Scratch& scratch) {
            scratch.pacer.tick(to - from);
            copy_columns({chars_of(spare_.data()) + (from * full), full}, own(strip, from), bytes,
                         to - from);
          });
    }
    passes_.move_team(spare_.data(), Round(0, narrow_, nullptr),
                      [&](const RowBlock& block, Scratch& /*scratch*/) {
                        if (bytes == full) {
                          std::memcpy(own(strip, block.first_row).data, block.words,
                                      block.count * full);
                        } else {
                          copy_columns(own(strip, block.first_row), {chars_of(block.words), full},
                                       bytes, block.count);
                        }
                      });
  }

  // Process p takes the `part` rows from `first + p * part` on. Sums the bytes of our rows of
  // Alive.
  std::uint64_t move_robber(Round& round, std::size_t first, std::size_t part) {
    const auto start_of = [&](std::size_t process) {
      return std::min(rows_, first + (process * part));
    };
    const auto count_of = [&](std::size_t process) {
      return start_of(process + 1) - start_of(process);
    };
    const auto for_each_sent = [&](const auto& visit) {
      for (std::size_t process = 0; process < cuts_.size(); ++process) {
        for (std::size_t strip = 0, at = 0; strip < strips_.size() && process != rank_; ++strip) {
          const std::size_t length = count_of(process) * cuts_[rank_][strip].bytes;
          sent_[process].resize(std::max(sent_[process].size(), at + length));
          visit(own(strip, start_of(process)).data, sent_[process].data() + at, length);
          at += length;
        }
      }
    };
    sent_.resize(cuts_.size());
    received_.resize(cuts_.size());
    // The first round makes its own Safe.
    if (peers_ != nullptr && round.number() > 1) {
      for_each_sent([](const char* table, char* message, std::size_t length) {
        std::memcpy(message, table, length);
      });
      peers_->exchange(sent_, received_);
    }
    std::vector<Piece> pieces;
    for (std::size_t process = 0; process < cuts_.size(); ++process) {
      std::size_t at = 0;
      for (const Strip strip : cuts_[process]) at += count_of(rank_) * strip.bytes;
      if (process != rank_) received_[process].resize(at);
      at = 0;
      for (std::size_t n = 0; n < cuts_[process].size(); ++n) {
        pieces.push_back({cuts_[process][n], process == rank_ ? own(n, start_of(rank_)).data
                                                              : received_[process].data() + at});
        at += count_of(rank_) * cuts_[process][n].bytes;
      }
    }

    std::atomic<std::uint64_t> alive = 0;
    workspace_.everyone().for_each_part(
        count_of(rank_), 16 * batch_rows, [&](std::size_t from, std::size_t to, Scratch& scratch) {
          for (; from < to; from += batch_rows) {
            alive += move_batch(round, pieces, start_of(rank_), from,
                                std::min(batch_rows, to - from), scratch);
          }
        });
    if (peers_ != nullptr) {
      peers_->exchange(received_, sent_);
      for_each_sent([](char* table, const char* message, std::size_t length) {
        std::memcpy(table, message, length);
      });
    }
    return alive;
  }

  // The pieces begin with the table's row `start`, and the batch lies `offset` rows into them.
  std::uint64_t move_batch(Round& round, std::span<const Piece> pieces, std::size_t start,
                           std::size_t offset, std::size_t count, Scratch& scratch) {
    const std::size_t stride = words_ * sizeof(Word);
    Word* const safe = scratch.batch.data();
    Word* const alive = scratch.spare.data();
    scratch.pacer.tick(game_.robber_moves().arc_count() + (8 * count * words_));
    if (round.number() == 1) unguarded_.write(start + offset, count, safe);
    for (const auto [strip, data] : pieces.first(round.number() == 1 ? 0 : pieces.size())) {
      copy_columns({chars_of(safe) + strip.first_byte, stride},
                   {data + (offset * strip.bytes), strip.bytes}, strip.bytes, count);
    }
    round.record({.first_row = start + offset, .count = count, .words = safe}, true);

    unoccupied_.write(start + offset, count, alive);
    std::iota(scratch.rows.begin(), scratch.rows.end(), 0);
    workspace_.kernels().and_image({.out = alive,
                                    .in = safe,
                                    .out_rows = std::span(scratch.rows).first(count),
                                    .relation = &game_.robber_moves(),
                                    .row_words = words_,
                                    .planes = scratch.planes.data()});
    for (const auto [strip, data] : pieces) {
      copy_columns({data + (offset * strip.bytes), strip.bytes},
                   {chars_of(alive) + strip.first_byte, stride}, strip.bytes, count);
    }
    return workspace_.kernels().sum_bytes(alive, count * words_);
  }

  const Game& game_;
  const Addresses& addresses_;
  Workspace& workspace_;
  Peers* peers_;
  std::size_t rank_;
  std::size_t rows_;
  std::size_t words_;
  Addresses narrow_;
  Passes passes_;
  // `cuts_` lists every process's strips. `strips_` holds ours, each with its rows packed tightly.
  std::vector<std::vector<Strip>> cuts_;
  std::vector<WordBuffer> strips_;
  WordBuffer spare_;
  Uncovered unguarded_;
  Uncovered unoccupied_;
  std::vector<std::string> sent_;
  std::vector<std::string> received_;
  std::optional<std::uint64_t> alive_;
};

}  // namespace

std::unique_ptr<Layout> make_strips(const Game& game, const Addresses& addresses,
                                    Workspace& workspace, Peers* peers) {
  return std::make_unique<Strips>(game, addresses, workspace, peers);
}

}  // namespace cornered::core::cops
