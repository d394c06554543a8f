#include "rules/naming.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cornered/errors.hpp"

namespace cornered::core {

Naming::Naming(const CopsSpec& spec) : posts_(posts_of(vertex_count(spec), spec.rules)) {
  const auto* listed = std::get_if<ListedMoves>(&spec.arena);
  if (listed != nullptr && listed->board) kept_ = listed->arena_vertices;
}

Vertex Naming::in_game(Vertex vertex) const {
  if (kept_.empty()) {
    if (vertex < posts_.vertices) return vertex;
    throw InputError(fmt::format("there is no vertex {}: the vertices are 0 to {}", vertex,
                                 posts_.vertices - 1));
  }
  const auto found = std::ranges::lower_bound(kept_, vertex);
  if (found == kept_.end() || *found != vertex) {
    throw InputError("a piece stands on a square that is removed, or off the board");
  }
  return static_cast<Vertex>(found - kept_.begin());
}

Placement Naming::in_game(const std::vector<Vertex>& cops) const {
  Placement posts;
  posts.reserve(cops.size());
  for (const Vertex cop : cops) {
    posts.push_back(cop == CopsPosition::gone && posts_.has_gone ? posts_.gone() : in_game(cop));
  }
  return posts;
}

CopsPosition Naming::in_game(const CopsPosition& position) const {
  CopsPosition posts{.cops = in_game(position.cops), .robber = in_game(position.robber)};
  const std::vector<unsigned>& runs = position.moves_in_a_row;
  if (runs.empty()) return posts;
  if (runs.size() != posts.cops.size() || std::ranges::max(runs) >= posts_.runs) {
    throw InputError(fmt::format(
        "give the moves in a row for each cop, from 0 to {} under these rules", posts_.runs - 1));
  }
  for (std::size_t cop = 0; cop < runs.size(); ++cop) {
    if (!posts_.is_gone(posts.cops[cop])) posts.cops[cop] = posts_.post(posts.cops[cop], runs[cop]);
  }
  return posts;
}

Vertex Naming::in_arena(Vertex post) const {
  if (posts_.is_gone(post)) return CopsPosition::gone;
  return kept_.empty() ? posts_.vertex_of(post) : kept_[posts_.vertex_of(post)];
}

std::vector<Vertex> Naming::in_arena(std::span<const Vertex> cops) const {
  std::vector<Vertex> vertices(cops.size());
  std::ranges::transform(cops, vertices.begin(), [this](Vertex post) { return in_arena(post); });
  return vertices;
}

CopsPosition Naming::in_arena(const CopsPosition& position) const {
  CopsPosition named{.cops = in_arena(position.cops), .robber = in_arena(position.robber)};
  if (posts_.runs == 1) return named;
  for (const Vertex post : position.cops) {
    named.moves_in_a_row.push_back(posts_.is_gone(post) ? 0 : posts_.run_of(post));
  }
  return named;
}

}  // namespace cornered::core
