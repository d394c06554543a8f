#pragma once

// The interface between the driver and the three ways to store a table: Rows, Shifts and Strips.

#include <memory>

#include "games/cops/engine/game.hpp"
#include "games/cops/engine/table/addresses.hpp"
#include "games/cops/engine/table/round.hpp"
#include "games/cops/engine/table/workspace.hpp"

namespace cornered::core::cops {

/// Holds the tables between rounds. The game, addresses and workspace must outlive the layout.
class Layout {
 public:
  Layout() = default;
  Layout(const Layout&) = delete;
  Layout& operator=(const Layout&) = delete;
  virtual ~Layout() = default;

  /// Reports the rows of Safe[t] to the round, and works out Alive[t].
  /// Returns whether that differs from Alive[t - 1].
  virtual bool play(Round& round) = 0;

  /// All that the next round needs. A new layout may have it filled in, and then `resume`.
  virtual std::vector<std::span<char>> state() = 0;
  virtual void resume() {}

 protected:
  static std::span<char> bytes_of(Word* words, std::size_t count) {
    return {reinterpret_cast<char*>(words), count * sizeof(Word)};
  }
};

/// For any game.
std::unique_ptr<Layout> make_rows(const Game& game, const Addresses& addresses,
                                  Workspace& workspace);

/// For a torus.
std::unique_ptr<Layout> make_shifts(const Game& game, const Addresses& addresses,
                                    Workspace& workspace);

/// For the ordinary turns, without a group. `peers` is null unless the plan has several processes.
std::unique_ptr<Layout> make_strips(const Game& game, const Addresses& addresses,
                                    Workspace& workspace, Peers* peers);

}  // namespace cornered::core::cops
