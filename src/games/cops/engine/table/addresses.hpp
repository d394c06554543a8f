#pragma once

// Maps positions to the rows and bits of a table, through any renumbering and symmetry that the
// plan uses.

#include <algorithm>
#include <cstddef>
#include <span>

#include "games/cops/engine/planning/table_plan.hpp"
#include "games/cops/engine/table/placement_index.hpp"
#include "games/cops/rules/spec.hpp"

namespace cornered::core::cops {

/// A row for the cops, and a bit in it for the robber.
struct Cell {
  std::size_t row;
  std::size_t bit;
};

/// Some anchors, by their numbers and in increasing order.
using AnchorList = std::vector<std::size_t>;

/// Where each position lives in a table of a given plan.
class Addresses {
 public:
  /// Vertex i of the table is vertex `numbering[i]` of the game. An empty numbering is the
  /// identity.
  Addresses(CopStates cop_states, TablePlan plan, Permutation numbering);

  /// The addresses of a Relay's small table, in which cops stand on lines instead of vertices.
  [[nodiscard]] Addresses by_line() const;

  [[nodiscard]] const TablePlan& plan() const { return plan_; }
  [[nodiscard]] const PlacementIndex& index() const { return index_; }
  [[nodiscard]] Vertex cop_state_count() const { return cop_states_.count(); }
  [[nodiscard]] std::size_t anchors() const { return anchors_; }
  [[nodiscard]] std::size_t rows() const { return index_.offset(0, anchors_); }
  [[nodiscard]] std::size_t row_words() const { return plan_.row_words; }

  template <class Test>
  [[nodiscard]] AnchorList anchors_where(Test is_wanted) const {
    AnchorList list;
    for (std::size_t anchor = 0; anchor < anchors_; ++anchor) {
      if (is_wanted(anchor)) list.push_back(anchor);
    }
    return list;
  }

  /// The number of placements of the cops after the anchor.
  [[nodiscard]] std::size_t slab_rows() const { return index_.later(0, cop_state_count()); }

  /// `anchor_vertex`, `state_at` and `bits` use the table's numbering of the vertices.
  [[nodiscard]] Vertex anchor_vertex(std::size_t anchor) const {
    return plan_.group ? plan_.group->representatives()[anchor] : static_cast<Vertex>(anchor);
  }
  [[nodiscard]] Vertex state_at(std::span<const Vertex> levels, std::size_t level) const {
    return level == 0 ? anchor_vertex(levels[0]) : levels[level];
  }
  [[nodiscard]] std::span<const Vertex> bits() const { return bits_; }

  /// The point of the group that stands for vertex 0. In a Relay's small table the lines come
  /// first.
  [[nodiscard]] Vertex first_vertex() const { return first_vertex_; }

  /// `locate` and `placement` use the game's numbering, and list the cops in the
  /// order of the team.
  [[nodiscard]] Cell locate(std::span<const Vertex> cops, Vertex robber) const;
  [[nodiscard]] Placement placement(std::size_t row) const;

  /// Whether the cops may begin the game like this: none has moved, and none is gone.
  [[nodiscard]] bool is_start(std::size_t row) const {
    return cop_state_count() == cop_states_.vertices ||
           std::ranges::max(placement(row)) < cop_states_.vertices;
  }

 private:
  CopStates cop_states_;
  TablePlan plan_;
  PlacementIndex index_;
  std::size_t anchors_;
  Permutation game_names_;
  Permutation table_names_;
  std::vector<Vertex> bits_;
  Vertex first_vertex_ = 0;
};

}  // namespace cornered::core::cops
