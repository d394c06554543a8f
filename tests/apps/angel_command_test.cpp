// The angel's commands, run from a shell.

#include <gmock/gmock.h>
#include <poll.h>

#include <csignal>

#include "support/json_lines.hpp"
#include "support/process.hpp"
#include "support/terminal.hpp"

namespace cornered::test {
namespace {

using nlohmann::json;
using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;

Outcome angel(const std::string& arguments, std::string_view input = "") {
  return run_shell("\"$CORNERED\" angel " + arguments, input);
}

TEST(AngelCommand, DrawsTheEndOfAMatch) {
  EXPECT_THAT(angel("match --angel straight --devil greedy --moves 2").out,
              testing::AllOf(HasSubstr("The angel survives 2 turns, and is on (1, 2).\n"),
                             HasSubstr("   2  . . . . . . . . . A # . . . . . . . .\n"
                                       "   1  . . . . . . . . # . . . . . . . . . .\n")));
}

TEST(AngelCommand, KeepsItsJsonKeys) {
  EXPECT_EQ(json::parse(angel("match --fool plain --angel straight --devil sweep --json").out),
            R"({"schema": 1, "game": "angel", "request": {"command": "match", "power": 1,
      "fool": "plain", "angel": "straight", "devil": "sweep", "seed": 0},
      "outcome": "captured", "turns": 45, "position": [0, 44]})"_json);
  EXPECT_EQ(json::parse(angel("plan --fool relaxed --laxity 2 --json").out),
            R"({"schema": 1, "game": "angel", "request": {"command": "plan", "power": 1,
      "fool": "relaxed", "laxity": 2, "devil": "sweep"},
      "stages": "105", "height": "40107973"})"_json);
  EXPECT_EQ(json::parse(angel("solve --board 3 --first angel --eaten a2,b1,c2 --all --json").out),
            R"({"schema": 1, "game": "angel", "request": {"command": "solve", "board": "3x3",
      "piece": "wazir", "stones": 1, "first": "angel", "start": "b2", "eaten": ["a2", "b1", "c2"]},
      "winner": "angel", "best_move": ["b3"], "winning_moves": ["b3"], "line": [["b3"]]})"_json);
  EXPECT_EQ(objects(angel("list --json").out).front().at("side"), "angel");
}

TEST(AngelCommand, TalksToABot) {
  const Outcome outcome = angel("match --angel - --devil greedy --moves 2",
                                "0 1\nnorth\n2 2\n1,1\r\n99999999999999999999 0\n1 2\n");
  EXPECT_EQ(outcome.usage.status, 0);
  EXPECT_EQ(outcome.out,
            "devil 0 1\nyour move\n"
            "illegal (0, 1) is already eaten\nyour move\n"
            "illegal a move is two whole numbers, X Y\nyour move\n"
            "illegal (2, 2) is 2 squares from (0, 0), and her power is 1\nyour move\n"
            "devil 2 2\nyour move\n"
            "illegal a coordinate is past the limit of 1000000000000\nyour move\n"
            "end survived 2\n");
  EXPECT_EQ(angel("match --power 2 --angel kloster --devil - --moves 1", "0 1000000\n").out,
            "your move\nangel 1 1\nend survived 1\n");
  EXPECT_THAT(angel("match --angel - --devil - --json", "1 1\nresign\n").out,
              EndsWith("\"resigned\":true}\nend captured 1\n"));
}

TEST(AngelCommand, SavesTheMatchOfABotThatLeaves) {
  const TemporaryFile file;
  const Outcome outcome = angel("match --angel - --devil ring --save " + file.path(), "1 1\n");
  EXPECT_EQ(outcome.usage.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("standard input ended before the angel's move in turn 2"));
  EXPECT_THAT(file.read(), EndsWith("\nend unknown 2\n"));
}

TEST(AngelCommand, ReplaysAndRefutes) {
  const TemporaryFile file;
  const Outcome played = angel("match --angel random --devil greedy --trace --save " + file.path());
  const Outcome replayed = angel("replay --trace " + file.path());
  EXPECT_EQ(replayed.out.substr(0, replayed.out.find("Power")),
            played.out.substr(0, played.out.find("Power")));
  EXPECT_THAT(replayed.out, HasSubstr("Every move up to here is legal. The devil captures"));

  const Outcome refuted = angel("replay -", "cornered angel match 1\ndevil 0 0\n");
  EXPECT_EQ(refuted.usage.status, 1);
  EXPECT_THAT(refuted.err, HasSubstr("line 2: illegal move: the angel is on (0, 0)"));
}

TEST(AngelCommand, SaysAtOnceThatAGameIsTooLong) {
  const Outcome outcome = angel("match --fool lax --power 2 --angel straight --devil sweep");
  EXPECT_EQ(outcome.usage.status, 2);
  EXPECT_THAT(outcome.err, ContainsRegex("too long ever to play.* 3240 stages.* 15[0-9]{36}"));
}

TEST(AngelCommand, ShowsProgressAndSavesOnCtrlC) {
  const TemporaryFile file;
  OnTerminal run(
      "", "angel match --fool plain --power 2 --angel evasive --devil sweep --save " + file.path());
  EXPECT_THAT(run.read("levels"), HasSubstr("evasive against sweep"));
  run.process().send(SIGINT);
  EXPECT_THAT(run.read(), HasSubstr("The outcome is unknown."));
  EXPECT_EQ(run.process().wait().status, 130);
  EXPECT_EQ(json::parse(angel("replay --json " + file.path()).out).at("outcome"), "unknown");
}

TEST(AngelCommand, SavesTheMatchWhateverBecomesOfItsReader) {
  const TemporaryFile file;
  const std::string match =
      "match --power 2 --angel straight --devil greedy --moves 999999999 --trace --save " +
      file.path();
  angel(match + " | head -n 1");
  EXPECT_THAT(file.read(), ContainsRegex("\nend unknown [0-9]+\n$"));

  for (const int signal : {SIGINT, SIGTERM}) {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    std::remove(file.path().c_str());
    Process program("exec \"$CORNERED\" angel " + match, {.out = ends[1]});
    read_until(ends[0], "angel");
    pollfd room{.fd = ends[1], .events = POLLOUT, .revents = 0};
    ASSERT_TRUE(program.await([&] { return poll(&room, 1, 0) == 0; }));
    program.send(signal);
    EXPECT_EQ(program.wait().status, 128 + signal);
    EXPECT_THAT(file.read(), ContainsRegex("\nend unknown [0-9]+\n$"));
    for (const int end : ends) close(end);
  }
}

TEST(AngelCommand, PrintsATournament) {
  EXPECT_THAT(angel("tournament --fool plain --power 2 --moves 80").out,
              testing::AllOf(ContainsRegex("devil . angel +dawdling +evasive"),
                             ContainsRegex("\n +cup .* C [0-9]+"), ContainsRegex("\n +halving .*>"),
                             HasSubstr("> survived 80 turns, short of a promised capture\n")));
}

TEST(AngelCommand, ReportsTheDiversion) {
  EXPECT_THAT(angel("plan --devil diverter --requirements 1").out,
              ContainsRegex("0 +\\(0, 0\\) +1 +1, 3, \\.\\.\\. +2 +[0-9]+ +227 digits"));
  EXPECT_THAT(
      angel("match --angel - --devil ring --moves 2 --requirements 1 --json", "1 1\n0 0\n").out,
      HasSubstr(R"("requirements":[{"point":[0,0],"distance":1,"met":[1,2]}])"));
}

TEST(AngelCommand, NamesTheOptionAtFault) {
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"match --angel forking", "name both players"},
           {"match --angel forking --devil wall --box 20", "not 20x20"},
           {"match --angel forking --devil wall --laxity 1", "--laxity: this needs --fool"},
           {"match --angel random --devil ring --power -1", "--power: "},
           {"plan", "a fool"},
           {"plan --devil wall", "converter, diverter, not 'wall'"},
           {"solve --board 5 --piece hexx", "'hex'"},
           {"replay /no/such/file", "/no/such/file"},
           {"solve --board 2x9", "2x9"},
           {"solve --board 5 --start a1", "outermost ring"},
           {"solve --board 5 --eaten z9", "--eaten: "}}) {
    const Outcome outcome = angel(arguments);
    EXPECT_EQ(outcome.usage.status, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

}  // namespace
}  // namespace cornered::test
