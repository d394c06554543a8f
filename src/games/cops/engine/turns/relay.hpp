#pragma once

// A quicker cops' turn for pieces whose moves are covered by a few lines.

#include "games/cops/engine/planning/lines.hpp"
#include "games/cops/engine/turns/passes.hpp"

namespace cornered::core::cops {

/// The cops' turn in two legs. The first makes a small table with a row for each way to put the
/// cops on lines: the AND over all placements on those lines. The second ANDs, for each placement,
/// the rows of the lines through its cops. A queen then has 4 choices instead of one for each move.
class Relay {
 public:
  /// The plan of `addresses` must have `cop_lines`.
  Relay(const Game& game, const Addresses& addresses, Workspace& workspace);

  /// Does what `Passes::move_team` does.
  void move_team(const Word* table, const Round& round, const Receiver& receiver);

 private:
  Addresses by_line_;
  WordBuffer table_;
  Passes gather_;
  Passes scatter_;
};

}  // namespace cornered::core::cops
