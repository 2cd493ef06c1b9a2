// What goes wrong is put down to its cause.

#include <string>
#include <utility>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/results/formats/results_json.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

TEST(BlameTest, AProblemsOwnTextIsNotTheUsers) {
  const Scratch scratch;
  for (const Finished& run :
       {Execute(kFixtures, {"check", "bad-example"}),
        Execute(kFixtures, {"run", "bad-example", "--out", scratch.path()}),
        Execute(kFixtures, {"explain", "bad-example", "--out", scratch.path()})}) {
    EXPECT_EQ(run.status.code, 3);
    EXPECT_THAT(run.err,
                testing::HasSubstr("problem \"bad-example\": its .read refuses its .example"));
  }
  EXPECT_THAT(Execute(kFixtures, {"check", "bad-writer"}).err,
              testing::HasSubstr("refuses what its .write made"));
}

TEST(BlameTest, AGeneratorIsNotTheApproach) {
  const Scratch scratch;
  const Finished run =
      Execute(kFixtures, {"run", "bad-shapes", "--shape", "all", "--sizes", "10,20000",
                          "--time-limit", "0.2s", "--out", scratch.path()});
  EXPECT_EQ(run.status.code, 1);
  EXPECT_THAT(run.out,
              testing::AllOf(testing::HasSubstr("the shape's generator did not finish"),
                             testing::HasSubstr("the shape's generator was killed by SIGABRT"),
                             testing::Not(testing::HasSubstr("CRASH"))));
  EXPECT_THAT(LoadResults(scratch / "results.json").series,
              testing::AllOf(testing::SizeIs(2),
                             testing::Each(testing::Field(
                                 &Series::stops, testing::ElementsAre(testing::Field(
                                                     &Stop::cause, StopCause::kGenerator))))));
  const Finished verify = Execute(kFixtures, {"verify", "bad-shapes", "--shape", "crashing"});
  EXPECT_EQ(verify.status.code, 3);
  EXPECT_THAT(verify.err, testing::HasSubstr("the shape's generator"));
}

TEST(BlameTest, AShortTimeLimitIsNoFault) {
  const Finished solved =
      Execute(kFixtures, {"solve", "broken", "--approach", "all", "--time-limit", "0.3s"}, "[1]");
  EXPECT_THAT(solved.out, testing::ContainsRegex("hang +.time"));
  EXPECT_TRUE(solved.ok()) << solved.out;

  const Scratch scratch;
  const std::string cases = scratch.Write("cases", R"({"input": "[1]", "expected": "1"})");
  EXPECT_TRUE(
      Execute(kFixtures, {"check", "broken", "--cases", cases, "--time-limit", "20ms"}).ok());
  EXPECT_THAT(Execute(kFixtures, {"check", "broken", "--cases", cases}).out,
              testing::HasSubstr("hang hangs"));
}

TEST(BlameTest, AClaimAloneBringsNoWarning) {
  const Finished run =
      Execute(kLadder, {"solve", "count-game", "--approach", "bottom-up"}, "1 400000 1");
  EXPECT_TRUE(run.ok());
  EXPECT_THAT(run.err, testing::Not(testing::HasSubstr("may take")));
  EXPECT_THAT(
      Execute(kLadder, {"solve", "guess-number", "--approach", "naive", "--time-limit", "5s"}, "99")
          .err,
      testing::HasSubstr("naive is still running: its time grows as"));
}

TEST(BlameTest, AKnownAnswerMayBeGivenInDetail) {
  const Scratch scratch;
  for (const auto& [expected, code] :
       {std::pair("Bob", 0), {"Bob (margin -1)", 0}, {"Bob (margin -2)", 1}}) {
    const std::string cases = scratch.Write(
        "cases", R"({"input": "[1, 2, 3, 7]", "expected": ")" + std::string(expected) + "\"}");
    EXPECT_EQ(Execute(kLadder, {"check", "stone-game-iii", "--cases", cases}).status.code, code)
        << expected;
  }
}

}  // namespace
}  // namespace ladder::bench
