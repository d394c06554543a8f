#include "reproduce/angel_observations.hpp"

#include <fmt/format.h>

#include <set>

#include "angel/player.hpp"
#include "prove/prove.hpp"

namespace cornered::core::reproduce {
namespace {

constexpr std::uint32_t highest_power = 6;

bool gets_past_ring(std::int64_t power, std::int64_t thickness) {
  constexpr std::int64_t inner = 5;
  std::set<std::pair<std::int64_t, std::int64_t>> reached;
  for (std::vector<Square> open{{}}; !open.empty();) {
    const Square from = open.back();
    open.pop_back();
    if (norm(from) >= inner + thickness) return true;
    if (norm(from) >= inner || !reached.emplace(from.x, from.y).second) continue;
    for (std::int64_t y = -power; y <= power; ++y) {
      for (std::int64_t x = -power; x <= power; ++x) open.push_back(from + Square{x, y});
    }
  }
  return false;
}

}  // namespace

Finding thick_wall_holds(Lab& /*lab*/) {
  for (std::int64_t power = 1; power <= highest_power; ++power) {
    if (gets_past_ring(power, power) || !gets_past_ring(power, power - 1)) {
      return {Verdict::fails,
              fmt::format("For k = {} that is not the thickness that holds.", power)};
    }
  }
  return {Verdict::holds,
          fmt::format("For k = 1 to {} a square ring holds her, and a thinner one does not.",
                      highest_power)};
}

Finding power_never_harms(Lab& lab) {
  std::uint64_t moves = 0;
  std::uint64_t refused = 0;
  for (std::uint32_t power = 1; power <= highest_power; ++power) {
    Referee stronger({.power = power + 1});
    const auto repeat = [&](AngelSide /*side*/, Move move) {
      ++moves;
      refused += stronger.play(move) ? 0U : 1U;
    };
    std::ignore =
        lab.match({.power = power}, {.angel = "random", .devil = "random", .on_move = repeat});
  }
  return holds_if(
      refused == 0,
      fmt::format("Of {} moves in random games for k = 1 to {}, {} are illegal for k + 1.", moves,
                  highest_power, refused));
}

Finding stone_never_helps(Lab& lab) {
  constexpr unsigned games = 20;
  angel::Dice dice(1);
  unsigned positions = 0;
  for (unsigned played = 0; played < games; ++played) {
    FiniteAngelGame game{.board = {7, 7}, .piece = played % 2 == 0 ? "wazir" : "king", .start = 24};
    for (bool is_his = false; game.eaten.size() < 30; ++positions) {
      const FiniteAngelResult result = whole(solve_finite_angel(game, {}, lab.limits()));
      lab.prove([&](certificate::Draft& draft) { prove::prove_finite_angel(game, result, draft); });
      if (std::exchange(is_his, result.winner == AngelSide::devil) && !is_his) {
        return {Verdict::fails, fmt::format("A stone wins game {} for her.", played)};
      }
      game.eaten.push_back(static_cast<Vertex>(dice.between(25, 72) % 49));
    }
  }
  return {Verdict::holds,
          fmt::format("No stone turns his win into hers, in {} positions on 7x7.", positions)};
}

Finding count_of_moves(Lab& /*lab*/) {
  constexpr std::int64_t far = 3 * std::int64_t{highest_power};
  for (std::uint32_t power = 1; power <= highest_power; ++power) {
    const Referee referee({.power = power});
    std::uint32_t moves = 0;
    for (std::int64_t y = -far; y <= far; ++y) {
      for (std::int64_t x = -far; x <= far; ++x) moves += referee.may_land({x, y}) ? 1U : 0U;
    }
    if (moves != 4 * power * (power + 1)) {
      return {Verdict::fails, fmt::format("For k = {} she has {}.", power, moves)};
    }
  }
  return {Verdict::holds,
          fmt::format("The referee allows that many for k = 1 to {}.", highest_power)};
}

Finding altered_game_is_alike(Lab& lab) {
  constexpr std::uint64_t turns = 20'000;
  unsigned kings = 0;
  for (const char* king : {"random", "dawdling", "zigzag", "straight"}) {
    const AngelMatch altered{.angel = king, .devil = "sentry", .moves = turns};
    const AngelMatch transformed{
        .angel = king, .devil = "sentry", .transform = true, .moves = turns};
    if (lab.match({.altered = true}, altered).outcome != AngelOutcome::captured) continue;
    ++kings;
    if (lab.match({}, transformed).outcome != AngelOutcome::captured) {
      return {Verdict::fails, fmt::format("The transformed devil does not catch '{}'.", king)};
    }
  }
  return holds_if(
      kings > 0,
      fmt::format("The {} kings whom 'sentry' catches in the altered game are caught in the "
                  "ordinary one, once he is transformed as the proof says.",
                  kings));
}

}  // namespace cornered::core::reproduce
