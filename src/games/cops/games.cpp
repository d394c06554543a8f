// The entry of Cops and Robbers in the registry.

#include "base/multisets.hpp"
#include "base/peers.hpp"
#include "base/text.hpp"
#include "games/cops/answer/trial.hpp"
#include "games/cops/api/small_games.hpp"
#include "games/cops/api/solve.hpp"
#include "games/cops/engine/table/driver.hpp"
#include "games/cops/explain/findings.hpp"
#include "games/cops/measures/answers.hpp"
#include "games/cops/play/session.hpp"
#include "games/cops/proof/proof.hpp"
#include "games/cops/request/request.hpp"
#include "games/cops/tori/request.hpp"
#include "store/folder.hpp"

namespace cornered::core {
namespace {

constexpr const char* cops_examples = R"(Examples:
  The least number of knights that catch a wazir on a torus:
    cornered cops --board 8 --surface torus --cops knight --robber wazir
  A queen and as many wazirs as it takes, against a rook of range 4:
    cornered cops --board 12 --surface torus --cops queen,wazir --robber rook:4
  A grid of cop numbers and capture times:
    cornered cops --board 6..12 --surface torus --cops queen,wazir --robber rook:1..3
  The cop number of all large tori, with a proof:
    cornered cops --board all --surface torus --cops knight --robber wazir
  Whether two cops are enough:
    cornered cops --graph dodecahedron -k 2
  The cop number of a graph that is too large for a table, with the reasons:
    cornered cops --graph hypercube:12 --no-time
  Cops who see only one move away, and the least damage that one cop allows:
    cornered cops --board 5 --visibility 1
    cornered cops --graph petersen --damage
  Best play from a position:
    cornered cops --board 5 --from a1,c3/e5
  Why two cops are too few, and which edges and vertices that depends on:
    cornered cops --graph petersen --explain --critical
  Three rules on a family of graphs:
    cornered cops --for k=2..3 --graph 'kneser:{2k+1},{k}' --rules ordinary/lazy/zombies
  Every connected graph on 7 vertices:
    nauty-geng -cq 7 | cornered cops - --json)";

PositionStudy study_position(const CopsStrategy& strategy, CopsPosition position) {
  if (position.robber == CopsPosition::gone) {
    position.robber = strategy.best_robber_start(position.cops);
  }
  return {.position = position,
          .turns_left = strategy.turns_left(position),
          .best_cop_move = strategy.best_cop_move(position),
          .best_robber_move = strategy.best_robber_move(position),
          .best_play = strategy.best_play(position)};
}

Status try_strategy(const CopsGame& game, const std::string& name, const CopsQuery& query,
                    Host& host) {
  CopsTrial trial = try_cops_strategy(game, name, query.cop_count, host.limits());
  const TrialSolution solution(game, name, std::move(trial), host.limits());
  const Answer answer = answer_of(solution);
  host.report(answer, {[&](bool /*colour*/) { return words_of(solution); }});
  return status_for(answer.stopped);
}

std::unique_ptr<Request> read_request(const Settings& settings) {
  if (asks_about_all_tori(settings)) return read_tori_request(settings);
  return read_cops_request(settings);
}

// A table has a position for each placement and vertex, and a game of sets far more.
bool may_chase_for_long(const Settings& settings, Vertex vertices) {
  constexpr unsigned usual_team = 3;
  for (const char* of_sets : {"--invisible", "--visibility", "--hyperopic", "--damage"}) {
    if (settings.contains(of_sets) && vertices > 30) return true;
  }
  const auto given = settings.find("-k");
  const auto team = given == settings.end() ? usual_team : parse_digits(given->second).value_or(1);
  return count_multisets(vertices, std::min<std::size_t>(team, vertices)) * vertices > 3e10;
}

// A fault in the folder should show now, and not at the first save.
void prepare_checkpoint(const CopsRequest& request) {
  if (request.strategy || request.measure != CopsRequest::Measure::none || !request.from.empty() ||
      !has_best_moves(request.rules)) {
    throw InputError(named("--checkpoint") +
                     ": only the table for a winner or a cop number is saved, and not against a "
                     "hidden, drunk or cheating robber");
  }
  const store::Folder folder(request.query.checkpoint.value_or(""));
}

Status share_cops(Peers& peers, const Settings& settings, const RunOptions& run,
                  const std::function<Status()>& ask) {
  if (peers.rank() > 0) {
    cops::assist_with_tables(peers, [&](Control& control) {
      const std::unique_ptr<CopsRequest> request = read_cops_request(settings);
      control.restart({.threads = request->run.threads,
                       .memory_bytes = request->run.memory_bytes,
                       .should_stop = run.should_stop});
      control.set_means({request->query.checkpoint, request->query.checkpoint_every, &peers});
    });
    return Status::answered;
  }
  try {
    const Status status = ask();
    cops::dismiss_assistants(peers);
    return status;
  } catch (...) {
    cops::dismiss_assistants(peers);
    throw;
  }
}

Playing cops_playing() {
  return {
      .title = "Cops and Robbers",
      .about =
          "The cops choose their places, and then the robber. In turns, each piece moves or stays, "
          "until a cop lands on him.",
      .sides = "robber (default), cops or both",
      .page_sides = {"robber", "cops"},
      .form = {{.option = "--board", .label = "Board", .initial = "8", .placeholder = "8 or 5x6"},
               {.option = "-k", .label = "Number of cops", .placeholder = "fewest"},
               surface_field("torus"),
               piece_field("--cops", "Cops' pieces", "knight",
                           {{"queen,wazir", "♛ One queen, and wazirs"}}),
               piece_field("--robber", "Robber's piece", "wazir"),
               graph_field()},
      .may_be_slow = may_chase_for_long};
}

}  // namespace

Status CopsRequest::answer(const Place& place, Host& host) {
  const CopsGame game = game_at(place.arena, host);
  if (query.checkpoint && !host.is_cell()) prepare_checkpoint(*this);
  if (strategy) return try_strategy(game, *strategy, query, host);
  if (measure == Measure::damage) return answer_damage(*this, place, game, host);
  if (measure != Measure::none) return answer_throttling(*this, place, game, host);

  // One cell that is too large must not end a table.
  query.bounds_if_too_large = host.is_cell();
  const std::optional<CopsPosition> position = position_on(game.arena);
  CopsResult result = solve_cops_towards(game, query, {}, host.limits(), host.client().peers);
  CopsSolution solution{
      place, game, query, result, shown_path(cop_graph), shown_path(robber_graph), position};
  if (position && result.strategy) solution.study = study_position(*result.strategy, *position);
  Answer answer = answer_of(solution);
  const std::vector<Finding> findings = find_out_more(*this, solution, host, answer);
  host.report(answer, {[&](bool colour) {
                std::string text = words_of(solution, colour);
                for (const Finding& finding : findings) text += '\n' + finding.text;
                return text;
              }});
  // Bounds have a proof too, if there is time left for it.
  const Status status = status_for(answer.stopped);
  if (answer.stopped &&
      (answer.stopped != StopReason::memory_limit || !result.witnesses || position)) {
    return status;
  }
  return std::max(status, host.prove([&](Draft& draft) {
    if (const auto& study = solution.study) {
      return prove::prove_cops_position(game, study->position, study->turns_left, draft);
    }
    prove::prove_cops(game, result, draft);
  }));
}

std::unique_ptr<Shortcut> CopsRequest::shortcut() const {
  const bool asks_more =
      strategy || measure != Measure::none || has_picture() || lists_all_best || !from.empty();
  if (asks_more || cop_graph || robber_graph || !removed.empty()) return nullptr;
  return small_shortcut({.arena = {}, .rules = rules}, query);
}

std::unique_ptr<play::Session> CopsRequest::open_session(const Place& place, Host& host) const {
  if (rules.drunk) {
    throw InputError(
        "a drunk robber has no best moves by position, so only his tables can be drawn");
  }
  const CopsGame game = game_at(place.arena, host);
  if (measure == Measure::damage) {
    return play::open_damage(game, query.cop_count.value_or(1), title_of(place), host.limits());
  }
  const std::optional<CopsPosition> position = position_on(game.arena);
  std::unique_ptr<play::Session> session = play::open_cops(
      game, query.cop_count, robber_from ? position : std::nullopt, title_of(place), host.limits());
  if (position && !robber_from) {
    for (const Vertex cop : position->cops) {
      blaming("--from", [&] { session->play(session->stage().spot_of(cop)); });
    }
  }
  return session;
}

render::Picture CopsRequest::picture(const Place& place, Host& host,
                                     const render::Labels& labels) const {
  const CopsGame game = game_at(place.arena, host);
  const render::Stage stage = host.stage_for(game.arena);
  const CopsResult result = solve_cops(game, query, host.limits());
  Answer answer{.stopped = result.stopped};
  const std::vector<Finding> findings =
      find_out_more(*this, {place, game, query, result}, host, answer);
  if (answer.stopped) throw Stopped{*answer.stopped};
  return draw_findings(findings, stage, game,
                       {.title = labels.title.value_or(play::cops_title(game, title_of(place))),
                        .caption = labels.caption});
}

// NOLINTNEXTLINE(misc-use-internal-linkage): the registry calls it.
std::vector<Game> cops_games() {
  return {{.name = "cops",
           .json_name = "cops",
           .rank = 10,
           .summary = "Cops and Robbers: cop number, capture time, best play",
           .footer = std::string(pieces_and_graphs) + cops_examples,
           .options = cops_options(),
           .results = cops_results,
           .read = read_request,
           .example = {{"--graph", "cycle:5"}},
           .play = cops_playing(),
           .share = share_cops}};
}

}  // namespace cornered::core
