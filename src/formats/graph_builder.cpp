#include "formats/graph_builder.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "base/text.hpp"
#include "formats/fault.hpp"
#include "formats/simplify.hpp"
#include "formats/words.hpp"
#include "graph/graph.hpp"

namespace cornered::core::formats {
namespace {

void check_name(std::string_view name, std::size_t line) {
  if (name.empty()) refuse_line(line, "a vertex has an empty name");
  if (!is_name_text(name)) {
    refuse_line(line, "the name {} has a character that is not text", shown(name));
  }
}

bool are_own_numbers(const std::vector<std::string>& labels) {
  std::size_t vertex = 0;
  return std::ranges::all_of(labels,
                             [&](const auto& label) { return label == std::to_string(vertex++); });
}

}  // namespace

Vertex GraphBuilder::declare(std::string_view id, std::size_t line) {
  document_.tick();
  check_name(id, line);
  if (ids_.size() == max_vertices) {
    refuse_line(line, "the graph has more vertices than the limit of {}", max_vertices);
  }
  if (!vertex_of_.emplace(ids_.emplace_back(id), graph_.vertex_count).second) {
    refuse_line(line, "the vertex {} is declared twice", shown(id));
  }
  return graph_.vertex_count++;
}

Vertex GraphBuilder::mention(std::string_view id, std::size_t line) {
  if (const auto vertex = find(id)) return *vertex;
  all_declared_ = false;
  return declare(id, line);
}

Vertex GraphBuilder::declared(std::string_view id, std::size_t line) const {
  if (const auto vertex = find(id)) return *vertex;
  refuse_line(line, "an edge ends at {}, which is not one of the nodes", shown(id));
}

std::optional<Vertex> GraphBuilder::find(std::string_view id) const {
  const auto found = vertex_of_.find(id);
  return found == vertex_of_.end() ? std::nullopt : std::optional(found->second);
}

void GraphBuilder::set_label(Vertex vertex, std::string label, std::size_t line) {
  if (label.empty()) return;
  std::erase(label, '\r');
  check_name(label, line);
  labels_[vertex] = std::move(label);
}

void GraphBuilder::number_vertices(std::uint64_t count, bool from_one) {
  if (count > max_vertices) {
    refuse_line(line_, "the graph is too large: it has {} vertices, and the limit is {}", count,
                max_vertices);
  }
  graph_.vertex_count = static_cast<Vertex>(count);
  from_one_ = from_one;
}

void GraphBuilder::add(const FileEdge& edge) {
  document_.tick();
  if (!edge.weight && !line_without_weight_) line_without_weight_ = edge.line;
  if (edge.weight) {
    graph_.weights.resize(graph_.edges.size(), 1);
    graph_.weights.push_back(*edge.weight);
  }
  graph_.edges.emplace_back(edge.from, edge.to);
  directions_.push_back(edge.directed);
}

void GraphBuilder::finish(std::optional<bool> directed) {
  const std::size_t listed = graph_.edges.size();
  if (!graph_.weights.empty() && line_without_weight_) {
    graph_.weights.resize(listed, 1);
    document_.warn(*line_without_weight_, "only some edges have a weight; the others get 1");
  }
  settle_directions(directed);
  const Dropped dropped = drop_loops_and_repeats(graph_);
  check_edge_count(listed);
  if (dropped.any()) document_.warn(line_, "{}", dropped.sentence());
  choose_labels();
  const bool counts_from_one = from_one_ && graph_.labels.empty();
  if (!all_declared_) sort_numbered_vertices();
  if (are_own_numbers(graph_.labels)) graph_.labels.clear();
  document_.graphs.push_back(
      {.graph = std::move(graph_), .line = line_, .counts_from_one = counts_from_one});
}

// Where edges and arcs are mixed, an edge is an arc each way.
void GraphBuilder::settle_directions(std::optional<bool> stated) {
  const auto some_say = [&](bool directed) {
    return std::ranges::count(directions_, directed) > 0;
  };
  const bool arcs_by_default = stated.value_or(document_.options.directed.value_or(false));
  if (some_say(true)) {
    stated = true;
  } else if (some_say(false) && std::ranges::count(directions_, std::optional<bool>()) == 0) {
    stated = false;
  }
  graph_.directed = settle_direction(document_.options, stated, line_);
  if (!graph_.directed) return;
  for (std::size_t i = 0; i < directions_.size(); ++i) {
    const auto [from, to] = graph_.edges[i];
    if (directions_[i].value_or(arcs_by_default) || from == to) continue;
    graph_.edges.emplace_back(to, from);
    if (!graph_.weights.empty()) graph_.weights.push_back(graph_.weights[i]);
  }
}

void GraphBuilder::check_edge_count(std::size_t listed) {
  const std::size_t distinct = graph_.edges.size();
  const std::uint64_t expected = expected_edges_.value_or(listed);
  if (expected == listed || expected == distinct) return;
  if (expected != 2 * distinct && expected != 2 * listed) {
    refuse_line(line_, "this declares {}, but the file has {}{}", counted(expected, "edge"), listed,
                expected > listed ? ", so it may be cut off" : "");
  }
  document_.warn(line_,
                 "this declares {} edges and the file has {}; took it to count each twice, but the "
                 "file may be cut off",
                 expected, expected / 2);
}

void GraphBuilder::choose_labels() {
  std::unordered_set<std::string_view> different;
  for (const auto& [vertex, label] : labels_) different.insert(label);
  if (different.size() == graph_.vertex_count) {
    graph_.labels.resize(graph_.vertex_count);
    for (auto& [vertex, label] : labels_) graph_.labels[vertex] = std::move(label);
    return;
  }
  if (!labels_.empty()) {
    document_.warn(line_, "some labels are missing or alike, so the vertices go by their ids");
  }
  graph_.labels.assign(std::make_move_iterator(ids_.begin()), std::make_move_iterator(ids_.end()));
}

// The order in which edges first mention numbers means nothing to a reader.
void GraphBuilder::sort_numbered_vertices() {
  std::vector<std::pair<double, Vertex>> order;
  for (const std::string& label : graph_.labels) {
    const auto number = parse_real(label);
    if (!number) return;
    order.emplace_back(*number, static_cast<Vertex>(order.size()));
  }
  std::ranges::sort(order);
  std::vector<Vertex> place(order.size());
  std::vector<std::string> labels;
  for (const auto& [number, vertex] : order) {
    place[vertex] = static_cast<Vertex>(labels.size());
    labels.push_back(std::move(graph_.labels[vertex]));
  }
  graph_.labels = std::move(labels);
  for (auto& edge : graph_.edges) edge = {place[edge.first], place[edge.second]};
}

}  // namespace cornered::core::formats
