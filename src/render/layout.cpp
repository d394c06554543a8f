#include "render/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <sstream>

#include "base/child_process.hpp"
#include "base/text.hpp"

namespace cornered::core::render {
namespace {

constexpr double vertex_spacing = 1.35;

void add_ring(std::vector<Point>& points, Vertex count, double radius) {
  for (Vertex n = 0; n < count; ++n) {
    const double angle = 2 * std::numbers::pi * n / count;
    points.push_back(radius * Point{std::sin(angle), -std::cos(angle)});
  }
}

double ring_radius(Vertex count) {
  return std::max(1.5, vertex_spacing * count / (2 * std::numbers::pi));
}

std::string dot_text(const Graph& graph) {
  // Past a few hundred vertices neato's own method takes many seconds.
  const char* const method = graph.vertex_count() > 300 ? "sfdp" : "neato";
  std::string text = fmt::format(
      "strict graph {{ layout={}; overlap=false; start=1; epsilon=0.00001; sep=\"+0\"\n"
      "node [shape=circle, label=\"\", fixedsize=true, width=0.62]\n",
      method);
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    text += fmt::format("{}\n", vertex);
    for (const Vertex other : graph.arcs()[vertex]) {
      text += fmt::format("{} -- {}\n", vertex, other);
    }
  }
  return text + "}\n";
}

void spread_out(std::vector<Point>& points) {
  double closest = 1;
  for (std::size_t one = 0; one < points.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      closest = std::min(closest, length_of(points[one] - points[other]));
    }
  }
  for (Point& point : points) point = (vertex_spacing / std::clamp(closest, 0.3, 0.7)) * point;
}

}  // namespace

std::vector<Point> circle_layout(Vertex vertices) {
  std::vector<Point> points;
  add_ring(points, vertices, std::max(2.5, ring_radius(vertices)));
  return points;
}

std::optional<std::vector<Point>> usual_layout(const Arena& arena, Vertex vertices) {
  const auto* named = std::get_if<NamedGraph>(&arena);
  if (named == nullptr) return std::nullopt;
  const std::string family = lower_case(split(named->name, ':').front());
  const auto is_among = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, family) > 0;
  };
  if (is_among({"cycle", "complete", "circulant", "heawood", "robertson"})) {
    return circle_layout(vertices);
  }
  if (!is_among({"petersen", "dodecahedron", "gp"})) return std::nullopt;
  const double inner = 1.2 * ring_radius(vertices / 2);
  std::vector<Point> points;
  add_ring(points, vertices / 2, inner + std::max(1.8, inner / 3));
  add_ring(points, vertices / 2, inner);
  return points;
}

std::optional<std::vector<Point>> graphviz_layout(const Graph& graph, Control& control) {
  const auto neato = ChildProcess::start({"neato", "-Tplain"}, dot_text(graph));
  if (!neato) return std::nullopt;
  std::istringstream lines(neato->read_all([&] { control.poll(); }));
  std::vector<Point> points(graph.vertex_count());
  Vertex placed = 0;
  for (std::string word, rest; lines >> word; std::getline(lines, rest)) {
    Vertex vertex = 0;
    if (word != "node" || !(lines >> vertex) || vertex >= points.size()) continue;
    if (lines >> points[vertex].x >> points[vertex].y) ++placed;
  }
  if (placed != points.size()) return std::nullopt;
  spread_out(points);
  return points;
}

}  // namespace cornered::core::render
