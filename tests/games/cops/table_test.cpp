// Every table plan against the textbook solver, position by position.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/forced_plans.hpp"
#include "support/textbook.hpp"

namespace cornered::core::test {
namespace {

using namespace cops;

std::string matches_textbook(const Sample& sample) {
  return every_plan_matches(sample, Textbook(sample.spec(), sample.cops));
}

std::string matches_on_every_target(const Sample& sample) {
  return every_target_matches(sample, Textbook(sample.spec(), sample.cops));
}

std::string threads_change_nothing(const Sample& sample) {
  return every_thread_count_matches(sample, Textbook(sample.spec(), sample.cops));
}

Sample on_board(const Board& board, std::vector<std::string> team, const char* robber,
                unsigned cops) {
  return {.game = {.arena = board, .cops = std::move(team), .robber = robber}, .cops = cops};
}

// A random tree with a few more edges, on which one cop wins from many positions but not all.
Sample near_tree(Vertex vertices, unsigned cops) {
  Random random(vertices);
  EdgeList graph = random.graph(vertices, 0.1, false);
  for (Vertex vertex = 1; vertex < vertices; ++vertex) {
    graph.edges.emplace_back(vertex, random.between(0, vertex - 1));
  }
  return {.game = {.arena = graph}, .cops = cops};
}

TEST(Tables, MatchOnGraphs) {
  EXPECT_EQ(check_samples(250, random_graph_game, matches_textbook), "");
}

TEST(Tables, MatchOnDigraphs) {
  EXPECT_EQ(check_samples(250, random_digraph_game, matches_textbook), "");
}

TEST(Tables, MatchOnBoards) {
  EXPECT_EQ(check_samples(300, random_board_game, matches_textbook), "");
}

TEST(Tables, MatchOnTori) {
  EXPECT_EQ(check_samples(150, random_torus_game, matches_textbook), "");
}

TEST(Tables, MatchOnEveryVectorTarget) {
  EXPECT_EQ(check_samples(20, random_graph_game, matches_on_every_target), "");
  EXPECT_EQ(check_samples(20, random_torus_game, matches_on_every_target), "");
}

TEST(Tables, MatchOnAnyNumberOfThreads) {
  EXPECT_EQ(check_samples(20, random_digraph_game, threads_change_nothing), "");
  EXPECT_EQ(check_samples(20, random_board_game, threads_change_nothing), "");
  EXPECT_EQ(check_samples(15, random_torus_game, threads_change_nothing), "");
}

TEST(Tables, MatchWhereThreadsSplitASlab) {
  EXPECT_EQ(threads_change_nothing(on_board({6, 6, Surface::torus}, {"wazir"}, "king", 3)), "");
  EXPECT_EQ(threads_change_nothing(on_board({2, 17}, {"ferz", "leaper:0x9", "camel"}, "wazir", 4)),
            "");
}

TEST(Tables, MatchAroundWordAndVectorBoundaries) {
  for (const Vertex vertices : {63U, 64U, 65U, 127U, 128U, 129U}) {
    EXPECT_EQ(matches_on_every_target(near_tree(vertices, 2)), "") << vertices << " vertices";
  }
  for (const Vertex vertices : {192U, 257U, 384U, 448U, 511U, 512U, 513U, 1025U}) {
    EXPECT_EQ(matches_on_every_target(near_tree(vertices, 1)), "") << vertices << " vertices";
  }
}

TEST(Tables, MatchOnBoardsAroundThoseBoundaries) {
  for (const Board& board :
       {Board{7, 9}, Board{8, 8, Surface::klein}, Board{5, 13, Surface::mobius},
        Board{8, 16, Surface::cylinder}, Board{3, 43}}) {
    EXPECT_EQ(matches_textbook(on_board(board, {"knight", "wazir"}, "wazir", 2)), "")
        << board.columns << " columns";
  }
  for (const Board& board :
       {Board{7, 73}, Board{16, 32, Surface::torus}, Board{19, 27, Surface::cylinder}}) {
    EXPECT_EQ(matches_textbook(on_board(board, {"queen:3"}, "wazir", 1)), "")
        << board.columns << " columns";
  }
}

TEST(Tables, MatchOnToriOfEveryLaneWidth) {
  for (const auto& [rows, columns] :
       {std::pair{2U, 16U}, {3, 17}, {32, 3}, {2, 33}, {2, 64}, {65, 2}, {9, 9}}) {
    EXPECT_EQ(
        matches_textbook(on_board({rows, columns, Surface::torus}, {"knight", "king"}, "wazir", 2)),
        "")
        << rows << "x" << columns;
  }
}

TEST(Tables, MatchThroughLines) {
  for (const Sample& sample :
       {on_board({6, 6}, {"rook"}, "queen", 3), on_board({3, 4}, {"rook"}, "king", 4),
        on_board({6, 6}, {"queen"}, "queen", 2),
        on_board({7, 7, Surface::torus}, {"queen"}, "rook", 2),
        on_board({13, 13}, {"queen"}, "queen", 1)}) {
    Control control;
    const auto plans = forced_plans(compile(sample.spec(), control), sample.cops, control);
    EXPECT_TRUE(std::ranges::any_of(plans, [](const TablePlan& plan) {
      return plan.cop_lines && plan.robber_lines && plan.group;
    })) << sample.command();
    const Textbook book(sample.spec(), sample.cops);
    EXPECT_EQ(every_target_matches(sample, book), "") << sample.command();
    EXPECT_EQ(every_thread_count_matches(sample, book), "") << sample.command();
  }
}

TEST(Tables, MatchWhereAMixedTeamUsesLines) {
  for (const Sample& sample :
       {on_board({6, 6}, {"queen", "knight"}, "queen", 2),
        on_board({5, 5}, {"wazir", "rook"}, "queen", 3),
        on_board({3, 4}, {"rook", "rook", "bishop", "ferz"}, "king", 4),
        on_board({5, 6, Surface::torus}, {"rook", "knight"}, "rook", 3),
        on_board({4, 4, Surface::torus}, {"wazir", "wazir", "rook"}, "queen", 4)}) {
    Control control;
    const auto plans = forced_plans(compile(sample.spec(), control), sample.cops, control);
    EXPECT_TRUE(std::ranges::any_of(plans, [](const TablePlan& plan) {
      return !plan.run_lines.empty() && plan.group;
    })) << sample.command();
    const Textbook book(sample.spec(), sample.cops);
    EXPECT_EQ(every_thread_count_matches(sample, book), "") << sample.command();
  }
}

TEST(Tables, RankGamesOfMoreThan255Turns) {
  const Sample path = on_board({1, 600}, {"wazir"}, "wazir", 1);
  EXPECT_EQ(Textbook(path.spec(), 1).rank({0}, 2), 599);
  EXPECT_EQ(matches_textbook(path), "");
}

// These games are too large for the textbook solver, so the plans are compared with each other.
TEST(Tables, AgreeWithEachOtherOnLargerGames) {
  Random random(1);
  for (const Sample& sample :
       {on_board({10, 10, Surface::torus}, {"queen", "wazir"}, "rook:4", 3),
        on_board({17, 31, Surface::torus}, {"king", "queen:3"}, "wazir", 2),
        on_board({5, 5, Surface::torus}, {"ferz", "wazir"}, "queen", 5),
        on_board({9, 9}, {"queen"}, "queen", 3), on_board({6, 6}, {"wazir"}, "knight", 5)}) {
    Control control;
    const Game game = compile(sample.spec(), control);
    std::optional<TableResult> first;
    for (TablePlan plan : forced_plans(game, sample.cops, control)) {
      plan.threads = 2;
      plan.shared_slab = true;
      TableResult result = run(game, plan);
      ASSERT_TRUE(result.solution);
      if (!first) {
        first = std::move(result);
        continue;
      }
      ASSERT_EQ(turns_of(result.verdict), turns_of(first->verdict))
          << sample.command() << ", " << describe(plan);
      for (int trial = 0; trial < 2000; ++trial) {
        Placement cops(sample.cops);
        for (Vertex& cop : cops) cop = random.between(0, game.vertex_count() - 1);
        const Vertex robber = random.between(0, game.vertex_count() - 1);
        ASSERT_EQ(result.solution->rank(cops, robber), first->solution->rank(cops, robber))
            << sample.command() << ", " << describe(plan);
      }
    }
  }
}

}  // namespace
}  // namespace cornered::core::test
