#include "scene_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/markup.hpp"
#include "base/text.hpp"
#include "board_picture.hpp"

namespace cornered::app {
namespace {

using core::play::Scene;
using core::play::Session;
using core::play::Spot;
using core::play::Stage;
using SpotMarks = std::map<std::pair<std::int64_t, std::int64_t>, Mark>;

// When nearly all are legal, marks would only hide the board.
std::vector<Spot> few_choices(const Session& session) {
  const std::vector<Spot> spots = session.choices().value_or(std::vector<Spot>());
  const bool is_free = session.is_setting_up() || spots.size() == session.stage().size() ||
                       (session.to_move() == core::play::Side::first &&
                        session.side_name(core::play::Side::first) == "devil");
  return is_free ? std::vector<Spot>() : spots;
}

std::string note_text(const core::render::Note& note) { return note.text == "∞" ? "~" : note.text; }

SpotMarks marks_of(const Session& session, const Scene& scene) {
  SpotMarks marks;
  for (const Spot spot : few_choices(session)) marks[{spot.x, spot.y}] = {"*", Ink::plain};
  for (const Spot stone : scene.stones) marks[{stone.x, stone.y}] = {"#", Ink::plain};
  for (const auto& note : scene.notes) {
    marks[{note.at.x, note.at.y}] = {note_text(note), Ink::plain};
  }
  for (const auto& token : scene.tokens) {
    const bool is_blue = token.team == core::render::Team::blue;
    // The robber may be the same piece as a cop.
    const bool is_robber = !is_blue && session.side_name(core::play::Side::second) == "robber";
    const auto together = std::ranges::count_if(scene.tokens, [&](const auto& other) {
      return other.at == token.at && other.team == token.team;
    });
    const std::string letter = is_robber || token.letter.empty() ? "@" : token.letter;
    marks[{token.at.x, token.at.y}] = {
        together > 1 ? fmt::format("{}{}", std::min<long>(together, 9), letter) : letter,
        is_blue ? Ink::blue : Ink::orange};
  }
  return marks;
}

std::string endless_text(const Stage& stage, const SpotMarks& marks, Spot centre, bool colour) {
  constexpr std::int64_t rows_each_way = 7;
  constexpr std::int64_t columns_each_way = 10;
  std::string text;
  for (std::int64_t y = centre.y + rows_each_way; y >= centre.y - rows_each_way; --y) {
    text += fmt::format("{:>6} ", y);
    for (std::int64_t x = centre.x - columns_each_way; x <= centre.x + columns_each_way; ++x) {
      const auto mark = marks.find({x, y});
      text += "  " + (mark != marks.end() ? painted(mark->second, colour)
                                          : std::string(stage.pen().contains({x, y}) ? "." : ":"));
    }
    text += '\n';
  }
  text += std::string(4, ' ');
  for (std::int64_t x = centre.x - columns_each_way; x <= centre.x + columns_each_way; x += 2) {
    text += fmt::format("{:>6}", x);
  }
  return text + '\n';
}

std::string list_text(const Session& session, const Scene& scene) {
  const bool has_cops = session.side_name(core::play::Side::first) == "cops";
  std::map<std::string, std::vector<std::string>> places;
  for (const auto& token : scene.tokens) {
    const char* const team = token.team == core::render::Team::blue ? "cops" : "robber";
    places[has_cops ? team : "piece"].push_back(session.typed_name(token.at));
  }
  for (const auto& note : scene.notes) {
    const bool is_used = !has_cops && core::parse_digits(note.text);
    places[is_used ? "used" : note_text(note)].push_back(session.typed_name(note.at));
  }
  for (const Spot spot : few_choices(session)) places["moves"].push_back(session.typed_name(spot));
  if (places.empty()) {
    const Stage& stage = session.stage();
    return core::without_controls(
               fmt::format("  {} from {} to {}", stage.graph() ? "vertices" : "squares",
                           stage.name({}), stage.name(stage.spot_of(stage.size() - 1)))) +
           '\n';
  }
  std::vector<std::string> lines(places.size());
  std::ranges::transform(places, lines.begin(), [](const auto& entry) {
    return core::without_controls(
               fmt::format("{:>7}: {}", entry.first, fmt::join(entry.second, " "))) +
           '\n';
  });
  std::ranges::sort(lines);  // Numbers are aligned to the right, and so come in their order.
  return fmt::to_string(fmt::join(lines, ""));
}

}  // namespace

std::string scene_text(const Session& session, const Scene& scene, bool colour) {
  const Stage& stage = session.stage();
  const SpotMarks marks = marks_of(session, scene);
  if (stage.kind() == Stage::Kind::endless) {
    return endless_text(stage, marks, scene.tokens.front().at, colour);
  }
  if (stage.board() == nullptr || !can_draw(*stage.board())) return list_text(session, scene);
  std::map<Vertex, Mark> on_squares;
  for (const auto& [spot, mark] : marks) {
    on_squares[stage.vertex_of({spot.first, spot.second})] = mark;
  }
  return draw_board(*stage.board(), on_squares, colour, stage.kind() == Stage::Kind::hexagons);
}

}  // namespace cornered::app
