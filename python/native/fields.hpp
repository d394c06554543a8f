#pragma once

// What Python calls each member of a public struct, and each value of an enum.

#include <array>
#include <string_view>
#include <tuple>

#include "cornered/cornered.hpp"

namespace cornered::python {

template <class Owner, class Value>
struct Field {
  constexpr Field(const char* key, Value Owner::* place) : name(key), member(place) {}

  const char* name;
  Value Owner::* member;
};

template <class T>
inline constexpr std::tuple<> fields{};

/// In the order of the enum.
template <class T>
inline constexpr std::array<std::string_view, 0> choices{};

template <class... Words>
constexpr std::array<std::string_view, sizeof...(Words)> words(Words... each) {
  return {each...};
}

template <>
inline constexpr auto choices<Surface> = words("plane", "cylinder", "torus", "mobius", "klein");
template <>
inline constexpr auto choices<Direction> =
    words("right", "left", "up", "down", "up-right", "up-left", "down-right", "down-left");
template <>
inline constexpr auto choices<StopReason> = words("time_limit", "interrupted", "memory_limit");
template <>
inline constexpr auto choices<CopsWinner> = words("cops", "robber", "unknown");
template <>
inline constexpr auto choices<GeographyWinner> = words("placer", "mover", "unknown");
template <>
inline constexpr auto choices<Fool> =
    words("none", "plain", "lax", "relaxed", "out-and-out", "relaxed-out-and-out");
template <>
inline constexpr auto choices<AngelSide> = words("angel", "devil");
template <>
inline constexpr auto choices<AngelOutcome> = words("captured", "escaped", "survived", "unknown");
template <>
inline constexpr auto choices<GraphFormat> =
    words("graph6", "sparse6", "digraph6", "dimacs", "pace", "edgelist", "matrix", "adjlist", "dot",
          "gml", "graphml", "json", "planar_code", "multi_code", "plantri", "mtx", "pajek",
          "konect", "metis", "neighbours");
template <>
inline constexpr auto choices<PictureFormat> = words("svg", "tikz", "latex");
template <>
inline constexpr auto choices<PictureView> = words("position", "heat", "end", "strip", "animation");

template <>
inline constexpr auto fields<Board> =
    std::tuple(Field("rows", &Board::rows), Field("columns", &Board::columns),
               Field("surface", &Board::surface));
template <>
inline constexpr auto fields<NamedGraph> = std::tuple(Field("name", &NamedGraph::name));
template <>
inline constexpr auto fields<EdgeList> =
    std::tuple(Field("vertex_count", &EdgeList::vertex_count), Field("edges", &EdgeList::edges),
               Field("directed", &EdgeList::directed), Field("weights", &EdgeList::weights),
               Field("labels", &EdgeList::labels));
template <>
inline constexpr auto fields<GraphReadOptions> = std::tuple(
    Field("format", &GraphReadOptions::format), Field("directed", &GraphReadOptions::directed),
    Field("header", &GraphReadOptions::header), Field("encoding", &GraphReadOptions::encoding));
template <>
inline constexpr auto fields<RunOptions> =
    std::tuple(Field("threads", &RunOptions::threads), Field("memory", &RunOptions::memory_bytes),
               Field("time_limit", &RunOptions::time_limit));
template <>
inline constexpr auto fields<Progress> =
    std::tuple(Field("stage", &Progress::stage), Field("unit", &Progress::unit),
               Field("left", &Progress::left), Field("total", &Progress::total),
               Field("memory", &Progress::memory_bytes), Field("positions", &Progress::positions));
template <>
inline constexpr auto fields<CopsRules> = std::tuple(
    Field("lazy", &CopsRules::lazy), Field("budget", &CopsRules::budget),
    Field("rest_after", &CopsRules::rest_after),
    Field("cops_must_move", &CopsRules::cops_must_move), Field("zombies", &CopsRules::zombies),
    Field("robber_speed", &CopsRules::robber_speed),
    Field("robber_must_move", &CopsRules::robber_must_move),
    Field("attacking", &CopsRules::attacking), Field("invisible", &CopsRules::invisible),
    Field("drunk", &CopsRules::drunk), Field("capture_radius", &CopsRules::capture_radius),
    Field("surround", &CopsRules::surround), Field("within", &CopsRules::within));
template <>
inline constexpr auto fields<OneWay> =
    std::tuple(Field("direction", &OneWay::direction), Field("line", &OneWay::line));
template <>
inline constexpr auto fields<DirectionWeight> = std::tuple(
    Field("direction", &DirectionWeight::direction), Field("weight", &DirectionWeight::weight));
template <>
inline constexpr auto fields<Terrain> =
    std::tuple(Field("removed", &Terrain::removed), Field("one_way", &Terrain::one_way),
               Field("weights", &Terrain::weights));
template <>
inline constexpr auto fields<CopsGame> =
    std::tuple(Field("arena", &CopsGame::arena), Field("cops", &CopsGame::cops),
               Field("robber", &CopsGame::robber), Field("rules", &CopsGame::rules),
               Field("terrain", &CopsGame::terrain), Field("cop_graph", &CopsGame::cop_graph),
               Field("robber_graph", &CopsGame::robber_graph));
template <>
inline constexpr auto fields<CopsQuery> = std::tuple(
    Field("k", &CopsQuery::cop_count), Field("keep_strategy", &CopsQuery::keep_strategy));
template <>
inline constexpr auto fields<CopsPosition> =
    std::tuple(Field("cops", &CopsPosition::cops), Field("robber", &CopsPosition::robber),
               Field("moves_in_a_row", &CopsPosition::moves_in_a_row));
template <>
inline constexpr auto fields<ExpectedTime> =
    std::tuple(Field("low", &ExpectedTime::low), Field("high", &ExpectedTime::high));
template <>
inline constexpr auto fields<CopsResult> = std::tuple(
    Field("winner", &CopsResult::winner), Field("cop_count", &CopsResult::cop_count),
    Field("cop_number", &CopsResult::cop_number), Field("capture_time", &CopsResult::capture_time),
    Field("placement", &CopsResult::placement), Field("stopped", &CopsResult::stopped),
    Field("cop_number_at_least", &CopsResult::cop_number_at_least),
    Field("capture_time_at_least", &CopsResult::capture_time_at_least),
    Field("expected_time", &CopsResult::expected_time), Field("walk", &CopsResult::walk),
    Field("walk_repeats_from", &CopsResult::walk_repeats));
template <>
inline constexpr auto fields<CopsTrial> =
    std::tuple(Field("cop_count", &CopsTrial::cop_count), Field("succeeds", &CopsTrial::succeeds),
               Field("aim", &CopsTrial::aim), Field("worst_time", &CopsTrial::worst_time),
               Field("line", &CopsTrial::line), Field("repeats_from", &CopsTrial::repeats),
               Field("stopped", &CopsTrial::stopped));
template <>
inline constexpr auto fields<GeographyGame> =
    std::tuple(Field("arena", &GeographyGame::arena), Field("piece", &GeographyGame::piece),
               Field("misere", &GeographyGame::misere));
template <>
inline constexpr auto fields<GeographyResult> =
    std::tuple(Field("winner", &GeographyResult::winner), Field("starts", &GeographyResult::starts),
               Field("winning_moves", &GeographyResult::winning_moves),
               Field("line", &GeographyResult::line), Field("stopped", &GeographyResult::stopped),
               Field("undecided_moves", &GeographyResult::undecided_moves));
template <>
inline constexpr auto fields<GeographyAdvice> =
    std::tuple(Field("winner", &GeographyAdvice::winner), Field("move", &GeographyAdvice::move),
               Field("stopped", &GeographyAdvice::stopped));
template <>
inline constexpr auto fields<AngelGame> =
    std::tuple(Field("power", &AngelGame::power), Field("fool", &AngelGame::fool),
               Field("laxity", &AngelGame::laxity), Field("altered", &AngelGame::altered),
               Field("nice", &AngelGame::nice));
template <>
inline constexpr auto fields<AngelStrategyInfo> = std::tuple(
    Field("name", &AngelStrategyInfo::name), Field("side", &AngelStrategyInfo::side),
    Field("number", &AngelStrategyInfo::number), Field("summary", &AngelStrategyInfo::summary));
template <>
inline constexpr auto fields<AngelMatch> =
    std::tuple(Field("box", &AngelMatch::box), Field("height", &AngelMatch::height),
               Field("transform", &AngelMatch::transform), Field("moves", &AngelMatch::moves),
               Field("seed", &AngelMatch::seed), Field("requirements", &AngelMatch::requirements),
               Field("save", &AngelMatch::save_to));
template <>
inline constexpr auto fields<DiversionRequirement> =
    std::tuple(Field("point", &DiversionRequirement::point),
               Field("distance", &DiversionRequirement::distance),
               Field("far_turn", &DiversionRequirement::far_turn),
               Field("met_turn", &DiversionRequirement::met_turn));
template <>
inline constexpr auto fields<AngelMatchResult> = std::tuple(
    Field("outcome", &AngelMatchResult::outcome), Field("turns", &AngelMatchResult::turns),
    Field("resigned", &AngelMatchResult::resigned),
    Field("requirements", &AngelMatchResult::requirements),
    Field("stopped", &AngelMatchResult::stopped));
template <>
inline constexpr auto fields<AngelPairing> =
    std::tuple(Field("angel", &AngelPairing::angel), Field("devil", &AngelPairing::devil),
               Field("result", &AngelPairing::result),
               Field("capture_promised", &AngelPairing::capture_promised));
template <>
inline constexpr auto fields<AngelTournament> =
    std::tuple(Field("moves", &AngelTournament::moves), Field("seed", &AngelTournament::seed));
template <>
inline constexpr auto fields<AngelPlan> = std::tuple(
    Field("stages", &AngelPlan::stages), Field("height", &AngelPlan::height),
    Field("height_digits", &AngelPlan::height_digits), Field("stopped", &AngelPlan::stopped));
template <>
inline constexpr auto fields<FiniteAngelGame> =
    std::tuple(Field("board", &FiniteAngelGame::board), Field("piece", &FiniteAngelGame::piece),
               Field("stones", &FiniteAngelGame::stones), Field("start", &FiniteAngelGame::start),
               Field("eaten", &FiniteAngelGame::eaten), Field("first", &FiniteAngelGame::first));
template <>
inline constexpr auto fields<FiniteAngelQuery> =
    std::tuple(Field("all_moves", &FiniteAngelQuery::all_moves));
template <>
inline constexpr auto fields<FiniteAngelMove> =
    std::tuple(Field("side", &FiniteAngelMove::side), Field("squares", &FiniteAngelMove::squares));
template <>
inline constexpr auto fields<FiniteAngelResult> =
    std::tuple(Field("winner", &FiniteAngelResult::winner),
               Field("start", &FiniteAngelResult::start), Field("line", &FiniteAngelResult::line),
               Field("winning_moves", &FiniteAngelResult::winning_moves),
               Field("stopped", &FiniteAngelResult::stopped));
template <>
inline constexpr auto fields<CensusJob> =
    std::tuple(Field("file", &CensusJob::file), Field("geng", &CensusJob::geng),
               Field("rules", &CensusJob::rules), Field("k", &CensusJob::cop_count),
               Field("times", &CensusJob::times), Field("examples", &CensusJob::examples),
               Field("time_per_graph", &CensusJob::time_per_graph),
               Field("checkpoint", &CensusJob::checkpoint), Field("format", &CensusJob::format),
               Field("encoding", &CensusJob::encoding));
template <>
inline constexpr auto fields<CensusGroup> =
    std::tuple(Field("cops", &CensusGroup::cops), Field("turns", &CensusGroup::turns),
               Field("count", &CensusGroup::count), Field("examples", &CensusGroup::examples));
template <>
inline constexpr auto fields<CensusUnknown> =
    std::tuple(Field("graph", &CensusUnknown::graph), Field("cause", &CensusUnknown::cause),
               Field("cop_number_at_least", &CensusUnknown::cop_number_at_least));
template <>
inline constexpr auto fields<CensusResult> =
    std::tuple(Field("graphs", &CensusResult::graphs), Field("groups", &CensusResult::groups),
               Field("unknown", &CensusResult::unknown), Field("stopped", &CensusResult::stopped));
template <>
inline constexpr auto fields<Claim> =
    std::tuple(Field("game", &Claim::game), Field("statement", &Claim::statement));
template <>
inline constexpr auto fields<CheckResult> =
    std::tuple(Field("fault", &CheckResult::fault), Field("unproved", &CheckResult::unproved),
               Field("stopped", &CheckResult::stopped));
template <>
inline constexpr auto fields<PictureQuery> =
    std::tuple(Field("format", &PictureQuery::format), Field("view", &PictureQuery::view));

}  // namespace cornered::python
