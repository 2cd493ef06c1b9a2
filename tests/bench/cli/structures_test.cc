#include <map>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/results/formats/json.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::HasSubstr;

TEST(StructuresTest, ARowHasTheBuildAQueryAndWhatIsKept) {
  const Scratch out;
  const Finished run = Execute(kFixtures, {"run", "sums", "--sizes", "1000x50", "--repetitions",
                                           "2", "--budget", "2s", "--out", out.path()});
  ASSERT_TRUE(run.ok()) << run.err;
  const Json rows = ParseJson(out.Read("results.json")).at("benchmarks");
  ASSERT_EQ(rows.size(), 2);
  EXPECT_EQ(rows[0].at("kept_bytes"), sizeof(void*));
  EXPECT_EQ(rows[1].at("kept_bytes"), 8000 + sizeof(std::vector<int>));
  EXPECT_EQ(rows[1].at("heap_bytes"), 8000);
  for (const Json& row : rows) {
    EXPECT_TRUE(row.at("build_ns").is_number() && row.at("query_ns").is_number());
    EXPECT_EQ(row.at("query_samples").size(), 2);
  }
  EXPECT_THAT(run.out, testing::ContainsRegex("table .* 50 +8.02 B +n\n"));
  EXPECT_THAT(out.Read("sums.random.1000x50.svg"), HasSubstr("Bytes kept for each element"));
  EXPECT_THAT(out.Read("results.csv"), HasSubstr(",size_2,build_ns,query_ns,kept_bytes\n"));
}

TEST(StructuresTest, WhatIsBuiltOnlyWhenAskedForIsKeptToo) {
  const Scratch out;
  const Json json =
      ParseJson(Execute(kFixtures, {"run", "boasts", "--approach", "lazy", "--sizes", "1000x50",
                                    "--repetitions", "1", "--json", "--out", out.path()})
                    .out);
  EXPECT_NEAR(json.at("benchmarks").at(0).at("kept_bytes"), 8000, 64);
}

TEST(StructuresTest, TimedCallsDoNotRepeatTheirQueries) {
  const Scratch out;
  const Finished run =
      Execute(kFixtures, {"run", "boasts", "--approach", "bored", "--sizes", "200000x1",
                          "--repetitions", "9", "--budget", "5s", "--out", out.path()});
  EXPECT_TRUE(run.ok()) << run.out;
}

TEST(StructuresTest, VerifyHoldsEachPhaseToItsClaim) {
  const Json json = ParseJson(
      Execute(kFixtures, {"verify", "sums", "boasts", "--max-work", "2e6", "--json"}).out);
  EXPECT_EQ(json.at("claims").size(), 12);
  std::map<std::string, std::string> unproven;
  for (const Json& claim : json.at("claims")) {
    if (claim.at("holds") != true)
      unproven[claim.at("name").get<std::string>() + " " + claim.at("metric").get<std::string>()] =
          Dump(claim.at("holds")) + " " + Dump(claim.at("measured"));
  }
  const std::map<std::string, std::string> expected = {
      {"boasts/quick/random query", R"(false "n")"},
      {"boasts/free/random build", R"(false "n")"},
      {"boasts/free/random kept", R"(false "n")"}};
  EXPECT_EQ(unproven, expected);
}

TEST(StructuresTest, AWrongReplyIsShrunkToOneQuery) {
  const Json findings = ParseJson(Execute(kFixtures, {"check", "slips", "--json"}).out)
                            .at("problems")
                            .at(0)
                            .at("findings");
  ASSERT_EQ(findings.size(), 1);
  EXPECT_EQ(findings[0].at("suspects"), Json::array({"wrong"}));
  EXPECT_EQ(findings[0].at("input"), "13\n0 0 0 0 0 0 0 0 0 0 0 0 1\n1\n12\n");
}

TEST(StructuresTest, CompareSeesMoreKept) {
  const Scratch scratch;
  const Finished run = Execute(kFixtures, {"compare", kFixtures, scratch.LaterBuildOf(kFixtures),
                                           "--filter", "^boasts/grown/", "--sizes", "1000x10",
                                           "--budget", "3s", "--out", scratch / "out"});
  EXPECT_EQ(run.status.code, 1) << run.err;
  EXPECT_THAT(run.out, testing::ContainsRegex("more +boasts/grown/random/1000x10 +kept"));
}

TEST(StructuresTest, ExplainShowsTheQueries) {
  const Scratch out;
  const Json trace = ParseJson(
      Execute(kFixtures,
              {"explain", "sums", "-", "--approach", "table", "--json", "--out", out.path()},
              "[4, 5, 6] [2, 0]")
          .out);
  EXPECT_EQ(trace.at("answer"), "15 4");
  EXPECT_EQ(trace.at("calls"), 2);
}

}  // namespace
}  // namespace ladder::bench
