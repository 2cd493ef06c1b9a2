#include <map>
#include <string>
#include <tuple>

#include <absl/strings/str_cat.h>

#include "bench/process/child.h"
#include "bench/worker/sanitizer.h"
#include "tests/bench/gate/compare_test.h"

namespace ladder::bench {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Pair;

TEST_F(CompareTest, BetweenSuitesMoreThanTimeIsCompared) {
  const Finished run = Compare({kFixtures, scratch_.LaterBuildOf(kFixtures), "--filter",
                                "^(changed|reshaped)/", "--sizes", "10", "--threshold", "50%"});
  EXPECT_EQ(run.status.code, 1) << run.err;
  const std::map<std::string, std::string> expected = {
      {"changed/steady/random/10 heap", "same"},
      {"changed/steady/random/10 stack", "same"},
      {"changed/heap/random/10 heap", "more"},
      {"changed/stack/random/10 stack", "more"},
      {"changed/allocations/random/10 allocations", "less"},
      {"changed/steady/random/10", "same"},
      {"changed/slow/random/10", "slower"},
      {"changed/answer/random/10", "broken"},
      {"changed/crash/random/10", "broken"},
      {"changed/hang/random/10", "broken"},
      {"changed/old/random/10", "removed"},
      {"changed/new/random/10", "added"},
      {"reshaped/forward/random/10", "incomparable"}};
  EXPECT_THAT(Verdicts(), IsSupersetOf(expected));
  EXPECT_THAT(run.out, AllOf(HasSubstr("its answer has changed"), HasSubstr("SIGABRT"),
                             HasSubstr("did not finish"), HasSubstr("its input has changed")));
  EXPECT_LT(run.out.find("broken"), run.out.find("more"));
  EXPECT_THAT(out_.Read("compare.svg"), HasSubstr("changed/heap/random/10 (heap)"));
  EXPECT_THAT(out_.Read("compare.md"), HasSubstr("| **broken** |"));
}

TEST_F(CompareTest, ASlowerSuiteFailsAndAFasterOnePasses) {
  const std::string later = scratch_.LaterBuildOf(kFixtures);
  for (const auto& [before, after, verdict, code] :
       {std::tuple(kFixtures.string(), later, "slower", 1),
        {later, kFixtures.string(), "faster", 0}}) {
    EXPECT_EQ(Compare({before, after, "--filter", "^changed/slow", "--sizes", "10"}).status.code,
              code);
    EXPECT_EQ(Verdicts().at("changed/slow/random/10"), verdict);
  }
}

TEST_F(CompareTest, AllowAcceptsGrowthButNoBrokenCase) {
  const std::string later = scratch_.LaterBuildOf(kFixtures);
  const auto code = [&](const std::string& filter) {
    return Compare({kFixtures, later, "--filter", filter, "--sizes", "10", "--threshold", "50%",
                    "--allow", "changed"})
        .status.code;
  };
  EXPECT_EQ(code("^changed/heap"), 0);
  EXPECT_EQ(code("^changed/answer"), 1);
  EXPECT_EQ(code("^reshaped"), 3);
  EXPECT_EQ(code("nothing at all"), 3);
}

TEST_F(CompareTest, SavedResultsMeetALiveSuiteAtTheirOwnSizes) {
  ASSERT_TRUE(Execute(kFixtures, {"run", "changed", "--approach", "heap", "--sizes", "7", "--seed",
                                  "5", "--out", scratch_.path()})
                  .ok());
  const Finished run =
      Compare({"results.json", scratch_.LaterBuildOf(kFixtures), "--filter", "^changed/heap"});
  EXPECT_EQ(run.status.code, 1) << run.err;
  EXPECT_EQ(Verdicts().at("changed/heap/random/7 heap"), "more");
  EXPECT_THAT(run.out, HasSubstr("cannot be paired"));
}

TEST_F(CompareTest, TwoApproachesOfOneBuild) {
  Compare({"--approach", "steady,heap", "changed", "--sizes", "10", "--threshold", "50%"});
  EXPECT_EQ(Verdicts().at("changed/steady vs heap/random/10 heap"), "more");
}

TEST_F(CompareTest, AnApproachWithThreadsOnEitherSideIsNotPinned) {
  if (AllowedCpus().size() == 1) GTEST_SKIP() << "there is only one CPU";
  for (const auto& [pair, name, verdict] :
       {std::tuple("plain,unpinned", "plain vs unpinned", "slower"),
        {"unpinned,plain", "unpinned vs plain", "faster"}}) {
    Compare({"--approach", pair, "elsewhere", "--sizes", "10", "--threshold", "50%"});
    EXPECT_EQ(Verdicts().at(absl::StrCat("elsewhere/", name, "/random/10")), verdict);
  }
}

TEST_F(CompareTest, TheUsualSizeAndALargeOneAreTakenUnasked) {
  const Finished run = Compare({kFixtures, scratch_.LaterBuildOf(kFixtures), "--filter",
                                "^changed/(large|declines)/", "--threshold", "50%"});
  EXPECT_EQ(run.status.code, 1) << run.err;
  EXPECT_EQ(Verdicts().at("changed/large/random/1000000"), "broken");
  EXPECT_EQ(Verdicts().at("changed/declines/random/1000000"), "incomparable");
  EXPECT_NE(Verdicts().at("changed/declines/random/100"), "incomparable");
}

TEST_F(CompareTest, NoSavedSizeIsDropped) {
  ASSERT_TRUE(Execute(kFixtures, {"run", "changed", "--approach", "large", "--sizes", "10,3e5,4e5",
                                  "--out", scratch_.path()})
                  .ok());
  Compare({"results.json", scratch_.LaterBuildOf(kFixtures), "--filter", "^changed/large"});
  EXPECT_THAT(Verdicts(), IsSupersetOf({Pair("changed/large/random/300000", "broken"),
                                        Pair("changed/large/random/400000", "broken")}));
}

TEST_F(CompareTest, ASlowFirstCallOfAnApproachIsNotItsTime) {
  Compare({"--approach", "steady,table", "changed", "--sizes", "10", "--threshold", "90%"});
  EXPECT_EQ(Verdicts().at("changed/steady vs table/random/10"), "same");
}

TEST_F(CompareTest, InstructionsOfASuiteAreCountedOrElseItSaysWhyNot) {
  const Finished run = Compare({kFixtures, scratch_.LaterBuildOf(kFixtures), "--filter",
                                "^changed/slow/", "--sizes", "10", "--metric", "instructions"});
  EXPECT_EQ(run.status.code, 1) << run.err;
#ifdef LADDER_ADDRESS_SANITIZER
  EXPECT_THAT(run.out, HasSubstr("Instructions cannot be counted"));
  EXPECT_EQ(Verdicts().at("changed/slow/random/10"), "slower");
#else
  const Json row = Row("changed/slow/random/10", "instructions");
  EXPECT_EQ(row.at("verdict"), "more");
  EXPECT_GT(row.at("new"), 200'000);
  EXPECT_THAT(row.at("functions").at(0).at("name"), HasSubstr("ladder::fixtures::changed::"));
#endif
}

TEST_F(CompareTest, MoreWorkComesWithItsFunctionsWhereTheyCanBeCounted) {
  Compare({kFixtures, scratch_.LaterBuildOf(kFixtures), "--filter", "^changed/work/", "--sizes",
           "1000", "--metric", "work"});
  const Json row = Row("changed/work/random/1000", "work");
  EXPECT_EQ(row.at("verdict"), "more");
#ifndef LADDER_ADDRESS_SANITIZER
  EXPECT_THAT(row.at("functions").at(0).at("name"), HasSubstr("ladder::fixtures::changed::"));
#endif
}

}  // namespace

}  // namespace ladder::bench
