#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/analyze/growth_model.h"
#include "bench/process/run_program.h"
#include "bench/process/suite.h"
#include "bench/results/catalogue.h"
#include "bench/results/formats/json.h"
#include "ladder/rung.h"
#include "tests/support/harness.h"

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
  0 = 12
  ├─ 1 = 11
  │  ├─ 2 = -9
  │  │  └─ 3 = 0
  │  └─ 3 = 0  (again)
  ├─ 2 = -9  (cache hit)
  └─ 3 = 0  (again)
)"));
  EXPECT_THAT(scratch_.Read("explain.memoized.svg"), testing::HasSubstr("cache hit"));
}

TEST_F(ExplainTest, ATableShowsReadsAndWhatIsAlive) {
  EXPECT_THAT(Explain({"stone-game-iii", "--approach", "space-optimized"}).out,
              testing::ContainsRegex("4  0 +-1  1; 2; 3  2; 1; 0\n.*at most 3 alive"));
}

TEST_F(ExplainTest, CoversTheFourLowestRungsOfEveryProblem) {
  Suite suite(kLadder);
  for (const ProblemInfo& problem : suite.Describe().catalogue) {
    const std::string answer = Execute(kLadder, {"solve", problem.name}, problem.example).out;
    for (const ApproachInfo& approach : problem.approaches) {
      if (approach.rung > Rung::kSpaceOptimized) continue;
      SCOPED_TRACE(problem.name + "/" + approach.name);
      const Json json =
          ParseJson(Explain({problem.name, "--approach", approach.name, "--json"}).out);
      EXPECT_EQ(json.at("answer").get<std::string>() + '\n', answer);
      EXPECT_GT(json.at("states"), 2);
      EXPECT_EQ(json.at("cache_hits") > 0, approach.rung != Rung::kNaive);
    }
  }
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
}

}  // namespace
}  // namespace ladder::bench
