#include "graph/graph.hpp"

#include <fmt/format.h>

#include <numeric>

#include "cornered/errors.hpp"

namespace cornered::core {
namespace {

// A counting sort of the arcs that `for_each_arc(visit)` lists, in any order, by their tails.
template <class ForEachArc>
Adjacency sort_arcs(Vertex vertices, Control& control, ForEachArc for_each_arc) {
  constexpr std::size_t work_per_arc = 8;
  Pacer pacer(control);
  std::vector<std::size_t> starts(std::size_t{vertices} + 1);
  for_each_arc([&](Vertex from, Vertex) {
    pacer.tick(work_per_arc);
    ++starts[from];
  });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Vertex> heads(starts.back());
  for_each_arc([&](Vertex from, Vertex to) {
    pacer.tick(work_per_arc);
    heads[--starts[from]] = to;
  });
  return build_lists(vertices, heads.size(), control, [&](Vertex from, std::vector<Vertex>& list) {
    list.assign(std::make_reverse_iterator(heads.data() + starts[from + 1]),
                std::make_reverse_iterator(heads.data() + starts[from]));
  });
}

}  // namespace

Vertex require_vertex_count(double vertices, std::string_view what) {
  if (vertices < 1) throw InputError(fmt::format("{} has no vertices to play on", what));
  if (vertices > max_vertices) {
    throw InputError(
        fmt::format("{} is too large for memory: it has {:.15g} vertices, and the "
                    "limit is {}",
                    what, vertices, max_vertices));
  }
  return static_cast<Vertex>(vertices);
}

Graph Graph::from_edges(const EdgeList& list, Control& control) {
  const Vertex vertices = require_vertex_count(list.vertex_count, "the graph");
  const double arcs = static_cast<double>(list.edges.size()) * (list.directed ? 1 : 2);
  control.memory().require(2 * Adjacency::bytes_for(vertices, arcs), "the graph");
  const auto for_each_arc = [&](auto visit) {
    for (const auto& [from, to] : list.edges) {
      if (from >= vertices || to >= vertices) {
        throw InputError(
            fmt::format("the edge {}-{} is outside the graph, whose vertices are 0 to {}", from, to,
                        vertices - 1));
      }
      if (from == to) continue;
      visit(from, to);
      if (!list.directed) visit(to, from);
    }
  };
  return {sort_arcs(vertices, control, for_each_arc), list.directed};
}

Adjacency reversed(const Adjacency& lists, Control& control) {
  return sort_arcs(lists.vertex_count(), control, [&](auto visit) {
    for (Vertex from = 0; from < lists.vertex_count(); ++from) {
      for (const Vertex to : lists[from]) visit(to, from);
    }
  });
}

}  // namespace cornered::core
