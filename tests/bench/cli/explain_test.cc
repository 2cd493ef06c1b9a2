#include <set>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/match.h>
#include <absl/strings/str_split.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/analyze/growth/growth_model.h"
#include "bench/harness/suite/suite.h"
#include "bench/process/run_program.h"
#include "bench/results/catalogue.h"
#include "bench/results/formats/json.h"
#include "bench/support/files.h"
#include "ladder/rung.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

class ExplainTest : public testing::Test {
 protected:
  Finished Explain(std::vector<std::string> arguments, const std::string& input = "") const {
    arguments.insert(arguments.begin(), {"explain", "--out", scratch_.path()});
    return Execute(kLadder, arguments, input);
  }

  // Calls, states, cache hits and depth.
  std::vector<int> Counts(const std::string& problem, const std::string& approach,
                          const std::string& input) const {
    const Json json = ParseJson(
        Explain({problem, "-", "--approach", approach, "--show", "5", "--json"}, input).out);
    return {json.at("calls"), json.at("states"), json.at("cache_hits"), json.at("max_depth")};
  }

  Scratch scratch_;
};

TEST_F(ExplainTest, CountsAreExactThoughThePictureIsTrimmed) {
  using testing::ElementsAre;
  const std::string row = "[1,1,1,1,1,1,1,1,1,1]";
  EXPECT_THAT(Counts("stone-game-iii", "naive", row),
              ElementsAre(600, 11, 0, 11));  // A sum of tribonacci numbers.
  EXPECT_THAT(Counts("stone-game-iii", "memoized", row), ElementsAre(28, 11, 15, 11));
  EXPECT_THAT(Counts("stone-game-iii", "bottom-up", row), ElementsAre(10, 10, 24, 1));
  EXPECT_THAT(Counts("guess-number", "naive", "9"),
              ElementsAre(10'935, 55, 0, 9));  // 5 * 3^(n - 2)
  EXPECT_THAT(Explain({"guess-number", "-", "--show", "5"}, "9").out,
              testing::HasSubstr("trimmed to 5 of 10,935 calls"));
}

TEST_F(ExplainTest, ATreeShowsValuesAndCacheHits) {
  EXPECT_THAT(Explain({"stone-game-iii", "-", "--approach", "memoized"}, "[1, 2, -9]").out,
              testing::HasSubstr(R"(
  margin(0) = 12
  ├─ margin(1) = 11
  │  ├─ margin(2) = -9
  │  │  └─ margin(3) = 0  (base case)
  │  └─ margin(3) = 0  (base case)
  ├─ margin(2) = -9  (cache hit)
  └─ margin(3) = 0  (base case)
)"));
  EXPECT_THAT(scratch_.Read("explain.memoized.svg"), testing::HasSubstr("cache hit"));
  EXPECT_THAT(Explain({"stone-game-iii", "-"}, "[1, 2, -9]").out,
              testing::HasSubstr("margin(2) = -9  (repeat)"));
}

TEST_F(ExplainTest, ATableShowsReadsAndWhatIsAlive) {
  EXPECT_THAT(Explain({"stone-game-iii", "--approach", "space-optimized"}).out,
              testing::ContainsRegex("6  margin.0. +-?[0-9]+  margin.1.; margin.2.; margin.3. "
                                     "+margin.2.; margin.1.; margin.0.\n.*at most 3 alive"));
}

TEST_F(ExplainTest, ItSaysWhatWasSaved) {
  const auto savings = [&](const std::string& problem, const std::string& approach,
                           const std::string& input) {
    return Dump(ParseJson(Explain({problem, "-", "--approach", approach, "--json"}, input).out)
                    .at("savings"));
  };
  using testing::HasSubstr;
  EXPECT_THAT(savings("stone-game-iii", "memoized", "[1,2,3,7]"),
              HasSubstr("5 fewer calls than naive: 10 against 15"));
  EXPECT_THAT(savings("stone-game-iii", "space-optimized", "[1,1,1,1,1,1,1,1,1,1,1,1]"),
              HasSubstr("keeps 3 of 12"));
  EXPECT_THAT(savings("build-heap", "memoized", "[7,6,8,1,3]"), HasSubstr("another recursion"));
  EXPECT_THAT(savings("guess-number", "space-optimized", "4"),
              HasSubstr("room for 15 cells, and that of bottom-up for 30"));
  // A run for the row, 3 for the columns, and 5 for each way of diagonal.
  EXPECT_THAT(savings("m-in-a-row", "space-optimized", "3 3\nB.W\n.BW\nW.B\n"),
              HasSubstr("keeps 14 of 36"));
  EXPECT_EQ(savings("stone-game-iii", "naive", "[1,2,3,7]"), "[]");
}

TEST_F(ExplainTest, BitsShiftAndACellThatIsFilledAgainIsOneCell) {
  const Json sums =
      ParseJson(Explain({"subset-sum", "-", "--approach", "bitset", "--json"}, "2 7\n3 2\n").out);
  std::vector<std::string> rows;
  for (const Json& cell : sums.at("table")) rows.push_back(cell.at("value"));
  EXPECT_THAT(rows, testing::ElementsAre("0b00000001", "0b00001001", "0b00101101"));
  const Json marks = ParseJson(Explain({"divisor-game", "--approach", "bitset", "--json"}).out);
  EXPECT_GT(marks.at("calls"), marks.at("states"));
  EXPECT_EQ(marks.at("max_alive"), marks.at("states"));
}

TEST_F(ExplainTest, PatienceShowsItsTailsUnderItsOwnLegend) {
  const Json json =
      ParseJson(Explain({"increasing-subsequence", "-", "--approach", "space-optimized", "--json"},
                        "[5, 9, 7]")
                    .out);
  EXPECT_THAT(json.value("legend", ""), testing::StartsWith("tail(k)"));
  EXPECT_EQ(json.at("table").at(2).at("label"), "tail(2)");
  EXPECT_EQ(json.at("table").at(2).at("value"), "7");
}

TEST_F(ExplainTest, AReadBeforeTheStartOfATableDrawsNoCell) {
  const std::string file = scratch_.Write("steps.cc", R"(
      #include <ladder/ladder.h>
      #include <ladder/trace.h>
      int Make(int n) { return n; }
      int Walk(int n) {
        for (int i = 1; i <= 2; ++i) LADDER_TRACE(Reads(i - 1), Reads(i - 5), Fills(i, i));
        return n;
      }
      LADDER_RACE(Make, Walk);)");
  const Finished explained = Execute("env", {"XDG_CACHE_HOME=" + scratch_ / "cache", kLadder,
                                             "explain", file, "--json", "--out", scratch_ / "out"});
  ASSERT_TRUE(explained.ok()) << explained.err;
  const Json unfilled = ParseJson(explained.out).at("unfilled");
  ASSERT_EQ(unfilled.size(), 1);
  EXPECT_EQ(unfilled[0].at("state"), "0");
}

TEST_F(ExplainTest, ExportsAPicture) {
  for (const auto& [format, start] :
       {std::pair("png", "\x89PNG"), {"pdf", "%PDF"}, {"svg", "<?xml"}}) {
    EXPECT_TRUE(Explain({"count-game", "--format", format}).ok());
    EXPECT_THAT(Contents(scratch_ / (std::string("explain.naive.") + format)),
                testing::StartsWith(start));
  }
  EXPECT_EQ(Explain({"count-game", "--format", "gif"}).status.code, 2);
}

TEST_F(ExplainTest, CoversEveryRungBelowTunedOfEveryProblem) {
  // Halvings meet no state twice, and Garsia and Wachs have none.
  const std::set<std::string> without_table = {
      "common-subsequence/bitset-solution", "edit-distance/bitset-solution",
      "edit-distance/space-optimized-solution", "knapsack/space-optimized-solution",
      "merge-piles/space-optimized"};
  Suite suite(kLadder);
  for (const ProblemInfo& problem : suite.Describe().catalogue) {
    const std::string answer = Execute(kLadder, {"solve", problem.name}, problem.example).out;
    for (const ApproachInfo& approach : problem.approaches) {
      if (approach.rung >= Rung::kTuned) continue;
      SCOPED_TRACE(problem.name + "/" + approach.name);
      // This one needs a modulus of 2, and 13 is odd.
      const bool is_binary = problem.name == "linear-recurrence" && approach.name == "bitset";
      const Json json =
          ParseJson(Explain({problem.name, "-", "--approach", approach.name, "--json"},
                            is_binary ? "2 7 2 0 1 1 1" : problem.example)
                        .out);
      EXPECT_EQ(json.at("answer").get<std::string>() + '\n', is_binary ? "1\n" : answer);
      EXPECT_GT(json.at("states"), 2);
      EXPECT_THAT(scratch_.Read("explain.html"),
                  testing::AllOf(testing::HasSubstr("data-lines="),
                                 testing::Not(testing::HasSubstr("LADDER_TRACE"))));
      EXPECT_EQ(json.at("cache_hits") > 0,
                approach.rung != Rung::kNaive &&
                    !without_table.contains(problem.name + "/" + approach.name));
    }
  }
}

TEST_F(ExplainTest, EachHookOfTheCatalogueIsOneLine) {
  Suite suite(kLadder);
  int hooks = 0;
  for (const ProblemInfo& problem : suite.Describe().catalogue) {
    for (const ApproachInfo& approach : problem.approaches) {
      for (const absl::string_view line : absl::StrSplit(approach.source, '\n')) {
        if (!absl::StrContains(line, "LADDER_TRACE")) continue;
        ++hooks;
        EXPECT_THAT(std::string(line), testing::EndsWith(");")) << approach.source_name;
      }
    }
  }
  EXPECT_GT(hooks, 200);
}

TEST_F(ExplainTest, AHalvingTellsPiecesOfEqualLengthApart) {
  const Json json = ParseJson(
      Explain({"edit-distance", "-", "--approach", "bitset-solution", "--json"}, "abcd\nabcd\n")
          .out);
  EXPECT_EQ(json.at("calls"), 7);
  EXPECT_EQ(json.at("states"), 7);
}

TEST_F(ExplainTest, RefusesWhatItCannotShow) {
  EXPECT_THAT(Explain({"stone-game-iii", "--approach", "tuned"}).err,
              testing::HasSubstr("These have: naive, memoized"));
  const Finished hopeless = Explain({"guess-number", "-"}, "200");
  EXPECT_EQ(hopeless.status.code, 2);
  EXPECT_THAT(hopeless.err, testing::HasSubstr("smaller input"));
}

TEST_F(ExplainTest, WithoutGraphvizOnlyItsPictureIsMissing) {
  const Finished run = Execute("env", {"PATH=" + scratch_.path().string(), kLadder, "explain",
                                       "count-game", "--out", scratch_.path()});
  EXPECT_TRUE(run.ok());
  EXPECT_THAT(run.err, testing::HasSubstr("apt install graphviz"));
  EXPECT_THAT(scratch_.Read("explain.html"), testing::HasSubstr("class=\"tree\""));
  EXPECT_EQ(Execute("env", {"PATH=" + scratch_.path().string(), kLadder, "explain", "count-game",
                            "--format", "svg", "--out", scratch_.path()})
                .status.code,
            3);
}

}  // namespace
}  // namespace ladder::bench
