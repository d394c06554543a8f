// A user's files are not destroyed, and their text commands no terminal.

#include <gmock/gmock.h>

#include "support/json_lines.hpp"
#include "support/scratch.hpp"
#include "support/terminal.hpp"

namespace cornered::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(OutputFiles, ReplaceOnlyTheirOwnKind) {
  const Scratch scratch;
  const std::string proving = "cornered cops --graph path:3 --certificate ";
  const std::string saving = "cornered angel match --angel random --devil random --moves 3 --save ";
  scratch.run("echo Bw >a.g6; echo Cr >b.g6; : >empty; " + proving + "proof; " + saving + "match");
  for (const auto& [command, file] : std::vector<std::pair<std::string, std::string>>{
           {"cornered cops --certificate *.g6", "a.g6"},
           {proving + "match", "match"},
           {saving + "a.g6", "a.g6"},
           {saving + "proof", "proof"}}) {
    const std::string before = scratch.read(file);
    const Outcome outcome = scratch.run(command);
    EXPECT_EQ(outcome.usage.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("so it is not replaced"));
    EXPECT_EQ(scratch.read(file), before);
  }
  EXPECT_EQ(scratch.run("ls").out, "a.g6\nb.g6\nempty\nmatch\nproof\n");
  for (const std::string& command : {proving + "proof", proving + "empty", saving + "match",
                                     "sed -i '1i # A note.' match; " + saving + "match"}) {
    EXPECT_EQ(scratch.run(command).usage.status, 0) << command;
  }
}

TEST(OutputFiles, OfAFailedMatchLeaveTheSavedOne) {
  const Scratch scratch;
  scratch.run("cornered angel match --angel random --devil random --moves 9 --save match");
  const std::string saved = scratch.read("match");
  const std::string command = "cornered angel match --angel random --devil - --save match";
  EXPECT_EQ(scratch.run(command).usage.status, 2);
  EXPECT_EQ(scratch.run("ls").out, "match\n");
  const Outcome later = scratch.run(command, "5 5\n");
  EXPECT_EQ(later.usage.status, 2);
  EXPECT_THAT(later.err, HasSubstr("match.part0'"));
  EXPECT_THAT(scratch.read("match.part0"), HasSubstr("devil 5 5\n"));
  EXPECT_EQ(scratch.read("match"), saved);
}

TEST(Labels, ShowTheirControlsAsEscapes) {
  const std::string label = "a\xc2\x9b\xe2\x80\xaez";  // NOLINT(misc-misleading-bidirectional)
  const std::string escaped = R"(a\u009b\u202ez)";
  const Scratch scratch;
  scratch.run("cat >f", "source,target\nb," + label + '\n' + label + ",c\n");
  for (const std::string& command : std::vector<std::string>{
           "cops f", "cops f --json", "cops f --latex", "cops f --markdown",
           "geography f --start b", "cops f --from '" + escaped + "/b'",
           "cops f --from '" + label + "x/b'", "play cops f </dev/null", "draw graph f --out -"}) {
    const Outcome outcome = scratch.run("cornered " + command);
    EXPECT_THAT(outcome.out + outcome.err, HasSubstr("u202ez")) << command;
    EXPECT_THAT(outcome.out + outcome.err, Not(HasSubstr("\xc2\x9b"))) << command;
  }
  EXPECT_EQ(objects(scratch.run("cornered cops f --json").out).at(0)["placement"][0], label);
  for (const std::string command : {"cops --csv ", "graph --to edgelist "}) {
    EXPECT_THAT(scratch.run("cornered " + command + "f").out, HasSubstr(label));
    EXPECT_THAT(OnTerminal("", command + (scratch / "f").string()).read(), HasSubstr(escaped));
  }
}

TEST(Labels, ThatXmlCannotHoldAreRefused) {
  const Outcome outcome = run_cornered("graph - --to graphml", "a\xef\xbf\xbe b\nb c\n");
  EXPECT_EQ(outcome.usage.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("XML cannot hold"));
}

TEST(Labels, ThatLookLikeRangesGoInQuotes) {
  const std::string graph = "source,target\n1,1..3\n1..3,2\n1..3,3\n";
  EXPECT_THAT(run_cornered("cops -", graph).out, HasSubstr(R"(starting on "1..3")"));
  EXPECT_EQ(objects(run_cornered(R"(cops - --json --from '"1..3"/2')", graph).out).size(), 1);
  EXPECT_THAT(run_cornered(R"(geography - --start '"1..3"')", graph).out, HasSubstr("Bob wins"));
  EXPECT_THAT(run_cornered("cops - --from 1..3/2", graph).err, HasSubstr("in double quotes"));
  EXPECT_EQ(objects(run_cornered("cops - --json --from 1..2/3", graph).out).size(), 2);
}

}  // namespace
}  // namespace cornered::test
