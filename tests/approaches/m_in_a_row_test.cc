#include <algorithm>
#include <set>
#include <string>
#include <tuple>

#include <gmock/gmock.h>

#include "approaches/m_in_a_row/boards.h"
#include "approaches/m_in_a_row/problem.h"
#include "approaches/m_in_a_row/read_boards.h"
#include "ladder/registry.h"
#include "tests/ladder/refusal.h"

namespace ladder::m_in_a_row {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Registered& Entry() { return FindProblem("m-in-a-row"); }

Winners Verdict(const AnyApproach& approach, const Board& board) {
  return std::any_cast<Winners>(Entry().problem->Solve(approach, board));
}

void ExpectVerdict(const Board& board, Winners winners) {
  for (const AnyApproach& approach : Entry().approaches) {
    EXPECT_EQ(Verdict(approach, board), winners) << approach.name << " on\n"
                                                 << Entry().problem->Write(board);
  }
}

Board Parse(std::string_view text) { return ReadBoards(text).at(0); }

std::string Refusal(std::string_view text) {
  return RefusalOf([&] { ReadBoards(text); });
}

// An otherwise empty board. A run that leaves by one side goes on at the other.
Board WithRun(int size, int needed, int row, int column, Direction direction, int length) {
  Board board = {size, needed, std::vector<Cell>(size * size)};
  for (int step = 0; step < length; ++step) {
    board.cells.at(board.Index(row + step * direction.down, column + step * direction.right)) =
        Cell::kBlack;
  }
  return board;
}

Board Mirrored(Board board) {
  for (auto row = board.cells.begin(); row != board.cells.end(); row += board.size) {
    std::reverse(row, row + board.size);
  }
  return board;
}

Board Rotated(const Board& board) {
  Board rotated = board;
  for (int row = 0; row < board.size; ++row) {
    for (int column = 0; column < board.size; ++column) {
      rotated.cells[board.Index(column, board.size - 1 - row)] = board.At(row, column);
    }
  }
  return rotated;
}

Board ColoursSwapped(Board board) {
  for (Cell& cell : board.cells) {
    if (cell != Cell::kEmpty) cell = cell == Cell::kBlack ? Cell::kWhite : Cell::kBlack;
  }
  return board;
}

Winners ColoursSwapped(Winners winners) {
  if (winners == Winners::kBlack) return Winners::kWhite;
  return winners == Winners::kWhite ? Winners::kBlack : winners;
}

std::vector<Board> SampleBoards() {
  Random random(1);
  std::vector<Board> boards;
  for (int size = 1; size <= 16; ++size) {
    for (int i = 0; i < 12; ++i) boards.push_back(ArbitraryBoard(size, random));
  }
  for (const int size : {63, 64, 65, 70, 128, 129}) boards.push_back(ArbitraryBoard(size, random));
  return boards;
}

TEST(MInARow, PrintsEachVerdict) {
  const AnyProblem& problem = *Entry().problem;
  for (const AnyApproach& approach : Entry().approaches) {
    const auto solve = [&](std::string_view text) {
      return problem.Print(problem.Solve(approach, problem.Read(text).at(0)));
    };
    EXPECT_EQ(solve(problem.facts().example), "Black") << approach.name;
    EXPECT_EQ(solve("2 2\n.W\nWB"), "White") << approach.name;
    EXPECT_EQ(solve("2 2\nBW\nBW"), "Both") << approach.name;
    EXPECT_EQ(solve("2 2\nB.\n.W"), "None") << approach.name;
  }
}

TEST(MInARow, AVerdictSurvivesRotationReflectionAndAColourSwap) {
  for (const Board& board : SampleBoards()) {
    for (const AnyApproach& approach : Entry().approaches) {
      SCOPED_TRACE(std::string(approach.name) + " on\n" + Entry().problem->Write(board));
      const Winners winners = Verdict(approach, board);
      ASSERT_EQ(Verdict(approach, Rotated(board)), winners);
      ASSERT_EQ(Verdict(approach, Mirrored(board)), winners);
      ASSERT_EQ(Verdict(approach, ColoursSwapped(board)), ColoursSwapped(winners));
    }
  }
}

TEST(MInARow, NeedingMoreMakesNoNewWinner) {
  for (const Board& board : SampleBoards()) {
    const Board harder = {board.size, board.needed + 1, board.cells};
    for (const AnyApproach& approach : Entry().approaches) {
      Winners either = Verdict(approach, harder);
      either |= Verdict(approach, board);
      ASSERT_EQ(either, Verdict(approach, board)) << approach.name;
    }
  }
}

TEST(MInARow, AGapOrTheOtherColourEndsARun) {
  for (const Cell between : {Cell::kEmpty, Cell::kWhite}) {
    for (const auto& [column, direction] : {std::pair(0, kDirections[0]),
                                            {0, kDirections[1]},
                                            {0, kDirections[2]},
                                            {8, kDirections[3]}}) {
      Board board = WithRun(9, 5, 0, column, direction, 9);
      for (int step = 1; step < 9; step += 2) {
        board.cells[board.Index(step * direction.down, column + step * direction.right)] = between;
      }
      ExpectVerdict(board, Winners::kNone);
    }
  }
}

TEST(MInARow, LinesDoNotWrapRoundAnEdge) {
  for (const int size : {8, 63, 64, 65}) {
    ExpectVerdict(WithRun(size, 5, 0, size - 2, {0, 1}, 5), Winners::kNone);
    ExpectVerdict(WithRun(size, 5, 0, size - 2, {1, 1}, 5), Winners::kNone);
    ExpectVerdict(WithRun(size, 5, 1, 1, {1, -1}, 5), Winners::kNone);
  }
}

TEST(MInARow, LinesOfExactlyMCrossWordBoundaries) {
  for (const Direction direction : kDirections) {
    for (const auto& [needed, left] :
         {std::pair(5, 59), {5, 60}, {5, 63}, {5, 64}, {64, 1}, {65, 63}, {130, 0}}) {
      const int column = direction.right < 0 ? left + needed - 1 : left;
      const int row = 130 - needed;
      ExpectVerdict(WithRun(130, needed, row, column, direction, needed), Winners::kBlack);
      ExpectVerdict(WithRun(130, needed, row, column, direction, needed - 1), Winners::kNone);
    }
  }
}

TEST(MInARow, RunsMayBeLongerThanAByteCounts) {
  ExpectVerdict(WithRun(260, 257, 0, 0, {1, 1}, 260), Winners::kBlack);
}

TEST(MInARow, TheSearchGoesOnPastTheFirstWinner) {
  ExpectVerdict(Parse("4 3\nBBBB\n...W\n..W.\n.W.."), Winners::kBoth);
}

TEST(MInARow, MMayBeOneOrExceedTheBoard) {
  ExpectVerdict(Parse("1 1\nW"), Winners::kWhite);
  ExpectVerdict(Parse("1 1\n."), Winners::kNone);
  for (const int needed : {3, 65'537, INT32_MAX}) {
    ExpectVerdict(Parse("2 " + std::to_string(needed) + "\nBB\nBB"), Winners::kNone);
  }
}

TEST(MInARow, NobodyWinsOnAShape) {
  Random random(2);
  for (const int size : {1, 2, 3, 4, 7, 8, 9, 15, 67}) {
    ExpectVerdict(SparseBoard(size, random), Winners::kNone);
    ExpectVerdict(NearMissBoard(size, random), Winners::kNone);
  }
  // At this size, chance alone would make dozens of lines.
  ExpectVerdict(SparseBoard(400, random), Winners::kNone);
}

TEST(MInARow, ANearMissIsOneShort) {
  Random random(3);
  Board board = NearMissBoard(40, random);
  --board.needed;
  ExpectVerdict(board, Winners::kBoth);
}

TEST(MInARow, ArbitraryBoardsHaveEveryVerdict) {
  std::set<Winners> seen;
  for (const Board& board : SampleBoards()) seen.insert(Verdict(Entry().approaches[0], board));
  EXPECT_EQ(seen.size(), 4U);
}

TEST(MInARow, ShrinkingGivesValidSimplerBoards) {
  const auto weight = [](const Board& board) {
    return std::tuple(board.size, board.needed, -std::ranges::count(board.cells, Cell::kEmpty));
  };
  for (const Board& board : SampleBoards()) {
    for (const Board& simpler : ShrinkBoard(board)) {
      ASSERT_LT(weight(simpler), weight(board));
      ASSERT_EQ(Parse(Entry().problem->Write(simpler)), simpler);
    }
  }
}

TEST(ReadBoards, TakesEveryFormOfOneBoard) {
  using enum Cell;
  const Board board = {
      3, 2, {kBlack, kEmpty, kWhite, kEmpty, kEmpty, kBlack, kWhite, kWhite, kEmpty}};
  for (const char* text : {
           "3 2\nB.W\n..B\nWW.\n",
           "\n3, 2\n\n b . w \n\n . . b\n w w .",
           "3\t2\nX\t-\tO\n-\t-\tX\nO\tO\t-",
           "3 2\n102\n001\n220",
           "m = 2\nn = 3\nboard:\nx_o\n__x\noo_",
           "Input: n = 3, k = 2, board = [[1,0,2],[0,0,1],[2,2,0]]",
           "3 2\n{\"B.W\", \"..B\",\n \"WW.\"}",
           "3 2\n[[\"B\",\".\",\"W\"],[\".\",\".\",\"B\"],[\"W\",\"W\",\".\"]]",
           "1\n3 2\nB.W\n..B\nWW.",
       }) {
    ASSERT_EQ(Refusal(text), "accepted") << text;
    EXPECT_THAT(ReadBoards(text), ElementsAre(board)) << text;
  }
}

TEST(ReadBoards, WithoutAHeaderMIsFive) {
  for (const char* text : {"B.W\n...\n...", "102\n000\n000", "1 0 2\n0 0 0\n0 0 0"}) {
    EXPECT_THAT(ReadBoards(text), ElementsAre(Parse("3 5\nB.W\n...\n..."))) << text;
  }
}

TEST(ReadBoards, ACountGivesSeveralBoards) {
  EXPECT_THAT(ReadBoards("3\nB.\n..\n\n1 1\nx\n001\n000\n000\n"),
              ElementsAre(Parse("2 5\nB.\n.."), Parse("1 1\nB"), Parse("3 5\n..B\n...\n...")));
  std::string hundred = "100\n";
  for (int i = 0; i < 100; ++i) hundred += "W\n";
  EXPECT_EQ(ReadBoards(hundred).size(), 100U);
}

TEST(ReadBoards, GivesTheCauseAndThePlace) {
  EXPECT_EQ(Refusal("2 2\nB.\nB.W"), "line 3, column 1: row 2 has 3 cells, not 2");
  EXPECT_EQ(Refusal("2 2\nB.\n"), "line 3, column 1: the board has 1 row, not 2");
  EXPECT_THAT(Refusal("2 2\nB .\n. é"),
              HasSubstr("line 3, column 3: \"é\" is no piece (row 2, column 2"));
  EXPECT_THAT(Refusal("2 2\nX0\n.."), HasSubstr("\"0\" does not go with the cells before it"));
  EXPECT_THAT(Refusal("1 1\nB\nW"), HasSubstr("line 3, column 1: the board ends after 1 row"));
  EXPECT_THAT(Refusal("2\nB.\n.."), HasSubstr("the count is 2 but the text has 1 board"));
  EXPECT_THAT(Refusal("\n2 0\nB.\n.."), HasSubstr("line 2, column 3: m must be at least 1"));
  EXPECT_THAT(Refusal("16385 5\nB"), HasSubstr("n must be at most 16384"));
  EXPECT_THAT(Refusal(std::string(16'385, '.')), HasSubstr("the limit is 16384"));
  EXPECT_EQ(Refusal(" \n"), "no input");
}

}  // namespace
}  // namespace ladder::m_in_a_row
