#include "games/cops/tori/request.hpp"

#include "base/text.hpp"
#include "games/cops/engine/tori/bounds.hpp"
#include "games/cops/request/request.hpp"
#include "games/cops/tori/answer.hpp"
#include "games/cops/tori/proof.hpp"

namespace cornered::core {
namespace {

struct ToriRequest : Request {
  ToriGame game{};
  std::optional<unsigned> cop_count{};

  Status answer(const Place& /*place*/, Host& host) override {
    const ToriResult result = solve_cops_on_tori(game, cop_count, host.limits());
    const ToriSolution solution{game, cop_count, result};
    host.report(answer_of(solution), {[&](bool /*colour*/) { return words_of(solution); }});
    const Status status = status_for(result.stopped);
    if (result.stopped == StopReason::time_limit && !host.limits().time_limit) {
      host.remark(fmt::format("it gives up after about a minute, unless {} allows more",
                              named("--time-limit")));
    }
    if (status == Status::interrupted || (!result.reason_at_least && !result.reason_at_most)) {
      return status;
    }
    return std::max(status, host.prove([&](Draft& draft) { prove::prove_tori(result, draft); }));
  }

  [[nodiscard]] std::unique_ptr<play::Session> open_session(const Place& /*place*/,
                                                            Host& /*host*/) const override {
    throw InputError(named("--board") + ": to play or draw a game, give one size");
  }
};

void refuse_other_options(const Settings& settings) {
  constexpr auto taken =
      std::to_array<std::string_view>({"--board", "--surface", "--piece", "--cops", "--robber",
                                       "-k", "--no-time", "--verbose", "--certificate"});
  const std::vector<Option> limits = options_of(limit_options());
  for (const auto& [name, text] : settings) {
    if (std::ranges::count(taken, name) + std::ranges::count(limits, name, &Option::name) == 0) {
      throw InputError(fmt::format(
          "{}: this does not go with {}, which takes only the pieces and the size of the team",
          named(name), named("--board", "all")));
    }
  }
}

}  // namespace

bool asks_about_all_tori(const Settings& settings) {
  const auto board = settings.find("--board");
  return board != settings.end() && lower_case(trim(board->second)) == "all";
}

std::unique_ptr<Request> read_tori_request(Settings settings) {
  require_one_arena(settings);
  refuse_other_options(settings);
  // The rest is read as for any one board.
  settings.insert_or_assign("--board", std::string("1"));
  const std::unique_ptr<const CopsRequest> read = read_cops_request(settings);
  if (std::get<Board>(read->arena).surface != Surface::torus) {
    throw InputError(fmt::format("{}: only the torus is solved for all sizes at once; give {}",
                                 named("--board"), named("--surface", "torus")));
  }
  auto request = std::make_unique<ToriRequest>();
  static_cast<CommonOptions&>(*request) = *read;
  request->game = {read->cops, read->robber};
  request->cop_count = read->query.cop_count;
  tori::Sides::of(read->cops, read->robber);
  return request;
}

}  // namespace cornered::core
