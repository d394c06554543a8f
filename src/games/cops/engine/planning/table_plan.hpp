#pragma once

// The description of one table. A table has a bit row for each placement of the cops, and each cop
// is one level of its index. A slab is the part of a table in which the first levels are fixed.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <vector>

#include "games/cops/engine/planning/lines.hpp"
#include "games/cops/engine/planning/schedule.hpp"
#include "games/cops/engine/table/torus_grid.hpp"
#include "symmetry/orbits.hpp"

namespace cornered::core::cops {

/// The most cops in a table, since the passes recurse once for each cop. Only a team that fills a
/// tiny graph many times over can reach this limit within memory, and such a team needs a table
/// only for its strategy.
inline constexpr std::size_t deepest_table = 256;

enum class Keep : std::uint8_t { verdict, ranks };

/// The shape of one table, and what it costs.
struct TablePlan {
  /// Set for the Shifts layout, where the first cop is always on square 0 and has no level.
  std::optional<TorusGrid> grid{};
  /// The cop of level 0, the anchor, stands only on orbit representatives of this group, and forms
  /// a run alone. Null is the trivial group.
  std::shared_ptr<const Orbits> group{};
  /// The cops of the team, in the order of the table.
  std::vector<std::size_t> order{};
  /// The lengths of the runs of equal cops, over the levels.
  std::vector<std::size_t> runs{};
  /// Set if the game has tiers.
  std::shared_ptr<const Schedule> schedule{};
  /// Set if the cops, who are then all alike, move by a Relay.
  std::shared_ptr<const Lines> cop_lines{};
  /// The action of `group` on `cop_lines` and on the vertices, which are numbered after the lines.
  std::shared_ptr<const Orbits> line_group{};
  /// Without a Relay, for each run, the lines through which it moves within a slab, if any. The
  /// first run has none. Empty if no run has.
  std::vector<std::shared_ptr<const Lines>> run_lines{};
  /// Set if the robber's step goes through lines.
  std::shared_ptr<const Lines> robber_lines{};
  std::size_t row_words = 0;
  /// Above 0 for the Strips layout: the words of a row that the cops' turn takes at a time.
  std::size_t strip_words = 0;
  /// The processes that share the strips. The memory below is then that of each.
  unsigned processes = 1;
  Keep keep = Keep::verdict;
  /// Whether to number the vertices breadth first, which lets the passes skip much of each slab.
  /// Lines use the game's own numbering, so a plan with lines must not renumber.
  bool renumber = false;

  /// A round takes the Worklist and not the passes if no more rows than this have shrunk.
  std::size_t worklist_rows = 0;

  unsigned threads = 1;
  /// The threads work on one anchor together, not on one each.
  bool shared_slab = false;

  double anchors = 0;
  double rows = 0;
  /// Processor cycles for one round, roughly.
  double work = 0;
  /// The memory without the threads' workspace.
  double table_bytes = 0;
  /// The total memory.
  double bytes = 0;

  /// The number of slabs at a level, including one of scratch space if there is a schedule.
  [[nodiscard]] std::size_t slabs(std::size_t level) const {
    return schedule ? schedule->levels[level].size() + 1 : 1;
  }

  /// The number of lines on which the anchor can stand in the small table of a Relay.
  [[nodiscard]] std::size_t line_anchors() const {
    return line_group ? line_group->orbits_below(cop_lines->count()).size() : cop_lines->count();
  }

  [[nodiscard]] bool may_have_worklist() const {
    return !grid && !schedule && strip_words == 0 && !(group && cop_lines);
  }

  /// The `run_lines` for a level, or null.
  [[nodiscard]] const Lines* lines_at(std::size_t level) const {
    for (std::size_t run = 0; run < run_lines.size(); level -= runs[run++]) {
      if (level < runs[run]) return run_lines[run].get();
    }
    return nullptr;
  }

  /// For the Shifts layout.
  [[nodiscard]] const TorusGrid& torus() const {
    if (!grid) throw std::logic_error("the plan is not for a torus");
    return *grid;
  }

  /// The index in `order` of the cop at level 0.
  [[nodiscard]] std::size_t first_level() const { return grid ? 1 : 0; }
};

}  // namespace cornered::core::cops
