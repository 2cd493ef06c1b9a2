#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/results/formats/json.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::HasSubstr;

TEST(SolutionsTest, TheSolutionFollowsTheAnswer) {
  const auto solve = [](const char* problem, const char* input) {
    return Execute(kLadder, {"solve", problem, "--solution"}, input).out;
  };
  EXPECT_EQ(solve("knapsack", "3 8\n3 30\n4 50\n5 60\n"), "90\n1 3\n");
  EXPECT_EQ(solve("knapsack", "1 2\n3 30\n"), "0\n\n");
  EXPECT_EQ(solve("knapsack", "3 1000000000\n600000000 7\n500000000 5\n500000000 5\n"),
            "10\n2 3\n");
  EXPECT_EQ(solve("subset-sum", "3 10\n7 5 5\n"), "10\n2 3\n");
  EXPECT_EQ(solve("subset-sum", "3 1e12\n7e11 5e11 5e11\n"), "1000000000000\n2 3\n");
  EXPECT_EQ(solve("increasing-subsequence", "[3, 4, 5, 1, 2]"), "3\n1 2 3\n");
  EXPECT_EQ(solve("common-subsequence", "abcde\nace\n"), "3\nace\n");
  EXPECT_EQ(solve("edit-distance", "kitten\nsitting\n"), "3\nX===X=I\n");
}

TEST(SolutionsTest, AllShowsThoseThatRecoverOne) {
  const Finished all = Execute(
      kLadder, {"solve", "common-subsequence", "--solution", "--approach", "all"}, "abcde\nace\n");
  EXPECT_TRUE(all.ok()) << all.err;
  EXPECT_EQ(all.out, "bottom-up-solution  3 / ace\nbitset-solution     3 / ace\n");
}

TEST(SolutionsTest, AnApproachWithNoneIsRefused) {
  const Finished none = Execute(kLadder, {"solve", "divisor-game", "--solution"}, "4");
  EXPECT_EQ(none.status.code, 2);
  EXPECT_THAT(none.err, HasSubstr("no approach to divisor-game recovers a solution"));
  const Finished other =
      Execute(kFixtures, {"solve", "gains", "--solution", "--approach", "value"}, "[1]");
  EXPECT_EQ(other.status.code, 2);
  EXPECT_THAT(other.err, HasSubstr("Choose from: positive, with-zeros"));
}

TEST(SolutionsTest, CheckBlamesThoseThatAreInvalidOrNotTheBest) {
  const Json report = ParseJson(Execute(kFixtures, {"check", "gains", "--json"}).out);
  std::vector<std::string> suspects;
  for (const Json& finding : report.at("problems").at(0).at("findings")) {
    for (const Json& suspect : finding.at("suspects")) suspects.push_back(suspect);
  }
  EXPECT_THAT(suspects, testing::UnorderedElementsAre("too-few", "backwards"));
  EXPECT_THAT(Dump(report),
              HasSubstr("gives a solution that is not valid: it takes number 1 after number 2"));
}

TEST(SolutionsTest, TheyAreMeasuredWithoutTheSolutionItself) {
  const Scratch out;
  const Finished run =
      Execute(kFixtures, {"run", "gains", "--approach", "value,positive,with-zeros", "--sizes",
                          "5000", "--budget", "3s", "--out", out.path()});
  ASSERT_TRUE(run.ok()) << run.out << run.err;
  const Json results = ParseJson(out.Read("results.json"));
  const Json& rows = results.at("benchmarks");
  ASSERT_EQ(rows.size(), 3);
  for (const Json& row : rows) {
    EXPECT_EQ(row.at("answer_hash"), rows[0].at("answer_hash"));
    EXPECT_LT(row.at("heap_bytes"), 30'000);  // The solution ends at 32 KiB.
  }
  EXPECT_EQ(results.at("problems").at(0).at("approaches").at(1).at("solution"), true);
}

}  // namespace
}  // namespace ladder::bench
