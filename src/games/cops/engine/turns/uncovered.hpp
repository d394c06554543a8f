#pragma once

// The rows that the rounds start from.

#include <cstdint>
#include <vector>

#include "games/cops/engine/table/round.hpp"
#include "games/cops/engine/table/workspace.hpp"

namespace cornered::core::cops {

/// For each placement, the vertices that it does not occupy (Alive[0]) or guard (Safe[1]). In a
/// variant, they are the vertices that no cop holds.
class Uncovered {
 public:
  enum class Cover : std::uint8_t { occupied, guarded };

  Uncovered(const Game& game, const Addresses& addresses, const Workspace& workspace, Cover cover);

  /// Writes `count` rows, from `first` on.
  void write(std::size_t first, std::size_t count, Word* out) const;

  /// Hands those rows to `receiver` in blocks, as far as the round needs them.
  void list(std::size_t first, std::size_t count, const Crew& crew, const Round& round,
            const Receiver& receiver) const;

 private:
  void clear(std::size_t cop, Vertex state, Word* row) const;
  void remove(std::size_t cop, Vertex state, std::size_t count, Word* rows) const;

  const Game& game_;
  const Addresses& addresses_;
  const Workspace& workspace_;
  Cover cover_;
  std::size_t words_;
  // All vertices, except those covered by a cop who is fixed on square 0.
  std::vector<Word> open_;
  // If that is quicker than clearing bits, the row that the last cop leaves from each state.
  std::vector<Word> masks_;
};

}  // namespace cornered::core::cops
