// The answer to the divisor game is only n's parity, so a rung that misses moves, or reads the
// wrong cell, can still get every answer right. Its trace shows the moves that it looked at.

#include <map>
#include <set>
#include <string>
#include <utility>

#include <gtest/gtest.h>

#include "bench/results/formats/json.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using Moves = std::set<std::pair<int, int>>;  // From and to.

// Those of the positions up to n for which `wanted` holds.
template <class Wanted>
Moves MovesByTheRules(int n, Wanted wanted) {
  Moves moves;
  for (int from = 2; from <= n; ++from) {
    for (int take = 1; take < from; ++take) {
      if (from % take == 0 && wanted(from, from - take)) moves.emplace(from, from - take);
    }
  }
  return moves;
}

Moves MovesLookedAt(const std::string& approach, int n) {
  const Scratch scratch;
  const Finished run = Execute(kLadder,
                               {"explain", "divisor-game", "-", "--approach", approach, "--show",
                                "2000", "--json", "--out", scratch.path()},
                               std::to_string(n));
  const Json trace = ParseJson(run.out);
  EXPECT_EQ(trace.at("trimmed"), false) << approach;
  const auto position = [](const Json& step) {
    return std::stoi(step.at("state").get<std::string>());
  };

  Moves moves;
  std::map<int, int> latest_by_depth;
  for (const Json& call : trace.value("tree", Json::array())) {
    const int depth = call.at("depth");
    latest_by_depth[depth] = position(call);
    if (depth > 1) moves.emplace(latest_by_depth[depth - 1], position(call));
  }
  for (const Json& cell : trace.value("table", Json::array())) {
    for (const int read : cell.at("reads"))
      moves.emplace(position(cell), position(trace["table"][read]));
  }
  return moves;
}

// An even position wins by its first move, and an odd one must try them all.
bool IsNeeded(int from, int to) { return from % 2 == 1 || to == from - 1; }

TEST(DivisorMovesTest, SearchesTryEveryMoveUntilOneWins) {
  for (const char* approach : {"naive", "memoized"})
    EXPECT_EQ(MovesLookedAt(approach, 21), MovesByTheRules(21, IsNeeded)) << approach;
}

TEST(DivisorMovesTest, TheSieveBringsEveryDivisor) {
  EXPECT_EQ(MovesLookedAt("bottom-up", 50), MovesByTheRules(50, [](int, int) { return true; }));
}

TEST(DivisorMovesTest, TheRingStillHoldsEveryCellThatIsRead) {
  for (const int n : {45, 50})
    EXPECT_EQ(MovesLookedAt("space-optimized", n), MovesByTheRules(n, IsNeeded)) << n;
}

TEST(DivisorMovesTest, TheBitsetPushesFromEveryLostPosition) {
  EXPECT_EQ(MovesLookedAt("bitset", 70),
            MovesByTheRules(70, [](int, int to) { return to % 2 == 1; }));
}

}  // namespace
}  // namespace ladder::bench
