#include <map>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/process/run_program.h"
#include "bench/results/formats/json.h"
#include "bench/results/series.h"
#include "bench/worker/sanitizer.h"
#include "ladder/claim.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

TEST(VerifyTest, CatchesEachPlantedMistakeAndNothingElse) {
  const Finished run = Execute(kFixtures, {"verify", "claimed", "--json"});
  EXPECT_EQ(run.status.code, 1) << run.err;
  std::map<std::string, std::string> broken;
  const Json json = ParseJson(run.out);
  for (const Json& claim : json.at("claims")) {
    if (claim.at("holds") == false)
      broken[claim.at("name").get<std::string>() + " " + claim.at("metric").get<std::string>()] =
          claim.at("measured");
  }
  const auto memo = broken.extract("claimed/memo-never-hits/random time");
  ASSERT_TRUE(memo);
  EXPECT_NEAR(ParseClaim(memo.mapped()).growth.base, 1.618, 0.02);
  const std::map<std::string, std::string> expected = {{"claimed/hidden-copy/random time", "n^2"},
                                                       {"claimed/sort/random time", "n log n"},
                                                       {"claimed/table/random heap", "n"},
                                                       {"claimed/recursion/random stack", "n"},
                                                       {"claimed/modest/random time", "n"}};
  EXPECT_EQ(broken, expected);
}

// "true", "false" or "null", by approach.
std::map<std::string, std::string> VerdictsOn(const std::string& metric,
                                              std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"verify", "--json"});
  const Json json = ParseJson(Execute(kFixtures, arguments).out);
  std::map<std::string, std::string> verdicts;
  for (const Json& claim : json.at("claims")) {
    const std::string name = claim.at("name");
    if (claim.at("metric") == metric)
      verdicts[CaseId::FromName(name + "/1")->approach] = Dump(claim.at("holds"));
  }
  return verdicts;
}

TEST(VerifyTest, AQuadraticInTheLibraryIsCountedOrElseUndecided) {
  const std::map<std::string, std::string> expected = {
      {"strlen", "false"}, {"equal", "false"},       {"strcmp", "false"}, {"strstr", "false"},
      {"calloc", "false"}, {"strlen-owned", "true"}, {"sscanf", "null"},  {"sscanf-owned", "null"}};
  EXPECT_EQ(VerdictsOn("time", {"library"}), expected);
}

TEST(VerifyTest, ThreadsBreakNoClaim) {
  const std::vector<std::string> threaded = {"elsewhere", "--approach", "thread,pthread,pool",
                                             "--max-work", "1e6"};
  for (const auto& [metric, verdict] :
       {std::pair("time", "true"), {"heap", "true"}, {"stack", "null"}}) {
    EXPECT_THAT(
        VerdictsOn(metric, threaded),
        testing::AllOf(testing::SizeIs(3), testing::Each(testing::Pair(testing::_, verdict))))
        << metric;
  }
}

TEST(VerifyTest, SaysWhatWasClaimedAndSeen) {
  EXPECT_THAT(
      Execute(kFixtures, {"verify", "claimed", "--approach", "table", "--max-work", "1e5"}).out,
      testing::HasSubstr("BROKEN claimed/table/random, heap: claimed 1, seen n up to"));
}

TEST(VerifyTest, ARangeThatCannotTellFailsOnlyIfStrict) {
  std::vector<std::string> arguments = {"verify", "claimed",    "--approach",
                                        "honest", "--max-work", "10"};
  const Finished run = Execute(kFixtures, arguments);
  EXPECT_TRUE(run.ok());
  EXPECT_THAT(run.out, testing::HasSubstr("0 hold, 0 broken, 3 undecided"));
  arguments.emplace_back("--strict");
  EXPECT_EQ(Execute(kFixtures, arguments).status.code, 1);
}

TEST(VerifyTest, CountsRepeatExactlyEvenThroughAHashTable) {
#ifdef LADDER_ADDRESS_SANITIZER
  GTEST_SKIP() << "the sanitizer's allocator cannot be made to forget its past";
#endif
  if (!Execute("setarch", {"--addr-no-randomize", "true"}).ok())
    GTEST_SKIP() << "addresses cannot be fixed here; ContainerTest has what holds then";
  const std::vector<std::string> arguments = {
      "verify", "can-i-win", "--approach", "memoized-flat-hash-map", "--max-work", "1e5", "--json"};
  const std::string first = Execute(kLadder, arguments).out;
  EXPECT_THAT(first, testing::HasSubstr("\"points\":[[1"));
  EXPECT_EQ(Execute(kLadder, arguments).out, first);

  // Nor may it matter which blocks the worker has freed before, and glibc has kept.
  for (const std::string kept : {"2", "3"}) {
    std::vector<std::string> tuned = {"GLIBC_TUNABLES=glibc.malloc.tcache_count=" + kept, kLadder};
    tuned.insert(tuned.end(), arguments.begin(), arguments.end());
    EXPECT_EQ(Execute("env", tuned).out, first) << kept;
  }
}

TEST(VerifyTest, CountedWorkIsAGateOfItsOwn) {
  const Scratch scratch;
  const Finished run =
      Execute(kFixtures,
              {"compare", kFixtures, scratch.LaterBuildOf(kFixtures), "--metric", "work",
               "--filter", "^changed/(work|steady)/", "--sizes", "1000", "--out", scratch / "out"});
  EXPECT_EQ(run.status.code, 1);
  EXPECT_THAT(run.out,
              testing::ContainsRegex(
                  "more +changed/work/random/1000 +work.*same +changed/steady/random/1000 +work"));
}

TEST(FitCommandTest, GivesTheDocumentedKeys) {
  const Json series = ParseJson(Execute(kLadder, {"fit", "-", "--json"},
                                        "n,ns\n10,200\n100,2e4\n1e3,2e6\n1e4,2e8\n1e5,2e10\n")
                                    .out)
                          .at("series")
                          .at(0);
  EXPECT_EQ(series.at("class"), "n^2");
  EXPECT_EQ(series.at("metric"), "time");
  EXPECT_EQ(series.at("also"), Json::array());
}

}  // namespace
}  // namespace ladder::bench
