#include <array>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/results/formats/json.h"
#include "bench/results/formats/results_json.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::HasSubstr;

TEST(ParametersTest, VerifyCatchesEachMixUpAndNamesTheTruth) {
  const Finished run = Execute(kFixtures, {"verify", "plane", "--max-work", "2e6", "--json"});
  EXPECT_EQ(run.status.code, 1) << run.err;
  std::map<std::string, std::string> verdicts;
  for (const Json json = ParseJson(run.out); const Json& claim : json.at("claims")) {
    verdicts[CaseId::FromName(claim.at("name").get<std::string>() + "/1")->approach] =
        Dump(claim.at("holds")) + " " + Dump(claim.at("measured"));
    EXPECT_EQ(claim.at("lines").size(), 3);
  }
  const std::map<std::string, std::string> expected = {{"product", R"(true "n W")"},
                                                       {"product-as-square", R"(false "n W")"},
                                                       {"product-as-sum", R"(false "n W")"},
                                                       {"product-under-sum", R"(false "n W")"},
                                                       {"square", R"(true "n^2")"},
                                                       {"square-as-product", R"(false "n^2")"},
                                                       {"square-as-sum", R"(false "n^2")"},
                                                       {"sum", R"(true "n + W")"},
                                                       {"sum-as-product", R"(false "n + W")"},
                                                       {"sum-as-square", R"(false "n + W")"}};
  EXPECT_EQ(verdicts, expected);
}

TEST(ParametersTest, ABrokenClaimNamesTheLineThatBreaksIt) {
  EXPECT_THAT(
      Execute(kFixtures, {"verify", "plane", "--approach", "product-as-sum", "--max-work", "1e5"})
          .out,
      testing::ContainsRegex(
          "claimed n \\+ W, which is n as n and W grow together, seen[ \n]+n\\^2"));
}

TEST(ParametersTest, ARunDrawsEachParameterAndAMap) {
  const Scratch out;
  const Finished run =
      Execute(kFixtures, {"run", "plane", "--approach", "product,sum", "--max-size", "100",
                          "--repetitions", "1", "--out", out.path()});
  ASSERT_TRUE(run.ok()) << run.err;
  EXPECT_THAT(run.out, HasSubstr("plane / plain, as n grows, at W = 100\n"));
  EXPECT_THAT(run.out, HasSubstr("plane / plain, as W grows, at n = 20\n"));
  EXPECT_THAT(out.Read("plane.plain.by-n.svg"), HasSubstr(">n (weights)<"));
  EXPECT_THAT(out.Read("plane.plain.by-W.svg"),
              testing::AllOf(HasSubstr(">W (capacity)<"), testing::Not(HasSubstr("weights"))));
  EXPECT_THAT(out.Read("plane.plain.map.svg"),
              testing::AllOf(HasSubstr(">n (weights)<"), HasSubstr(">W (capacity)<")));
  EXPECT_THAT(out.Read("results.csv"),
              testing::ContainsRegex("plane,sum,,plain,20,n \\+ W,[^\n]*,100\n"));
  const std::string saved = out.Read("results.json");
  EXPECT_THAT(saved, HasSubstr("\"plane/sum/plain/20x100\""));
  EXPECT_EQ(WriteResults(ParseResults(saved, "")), saved);
}

TEST(ParametersTest, SizesAreTypedWithAnX) {
  for (const char* size : {"3x5000", "3X5k", "3×5e3"})
    EXPECT_EQ(Execute(kFixtures, {"generate", "plane", "--size", size}).out, "3 5000\n");
  EXPECT_EQ(Execute(kFixtures, {"generate", "plane", "--size", "7"}).out, "7 7\n");
  EXPECT_EQ(Execute(kLadder, {"generate", "count-game", "--size", "20x3"}).out, "3 20 1\n");
  EXPECT_EQ(Execute(kLadder, {"generate", "count-game", "--size", "20"}).out, "8 20 1\n");

  const Scratch out;
  for (const auto& [problem, size, cause] : {std::array{"count-game", "5x9", "takes k up to n"},
                                             {"count-game", "5x", "a number for each parameter"},
                                             {"count-game", "1x1x1", "is n x k, not 1x1x1"},
                                             {"count-game", "2e9x1", "takes n up to 1,000,000,000"},
                                             {"divisor-game", "4x4", "is n, not 4x4"}}) {
    const Finished run = Execute(kLadder, {"run", problem, "--sizes", size, "--out", out.path()});
    EXPECT_EQ(run.status.code, 2) << size;
    EXPECT_THAT(run.err, HasSubstr(cause));
  }
}

TEST(ParametersTest, ReleasedShapesKeepTheirNamesAndClaims) {
  const Scratch out;
  const Results results = ParseResults(
      Execute(kLadder, {"run", "count-game", "--approach", "bottom-up", "--shape", "narrow,wide",
                        "--sizes", "40", "--repetitions", "1", "--json", "--out", out.path()})
          .out,
      "");
  ASSERT_EQ(results.series.size(), 2);
  EXPECT_EQ(results.series[1].CaseName(results.series[1].points.at(0).at),
            "count-game/bottom-up/wide/40");
  const ApproachInfo& approach = *FindNamed(results.catalogue[0].approaches, "bottom-up");
  for (const auto& [shape, claim] : {std::pair("narrow", "n"), {"wide", "n^2"}, {"turns", "n k"}})
    EXPECT_EQ(ToString(*approach.ClaimOn(shape, Metric::kTime)), claim);
}

TEST(NoCeremonyTest, ApproachesWithoutRungsOrClaimsRunInTheirOwnOrder) {
  const Scratch out;
  const Finished run =
      Execute(kFixtures, {"run", "bare", "--approach", "about-turn", "--max-size", "100",
                          "--repetitions", "1", "--json", "--out", out.path()});
  const Results results = ParseResults(run.out, run.err);
  EXPECT_THAT(results.catalogue[0].approaches,
              testing::ElementsAre(testing::Field(&ApproachInfo::name, "zigzag"),
                                   testing::Field(&ApproachInfo::rung, std::nullopt)));
  EXPECT_EQ(results.series.at(0).At(100)->checked_against, "zigzag");

  const Finished verified = Execute(kFixtures, {"verify", "bare"});
  EXPECT_TRUE(verified.ok());
  EXPECT_THAT(verified.err, HasSubstr("no claim to verify for 2 approaches"));
  EXPECT_THAT(Execute(kFixtures, {"--benchmark_list_tests", "--benchmark_filter=^bare/zigzag"}).out,
              testing::EndsWith("bare/zigzag/small/100\n"));
}

TEST(NoCeremonyTest, ShrinkingKeepsAGraphValidAndAnOddSizeIsPointedOut) {
  const Json report =
      ParseJson(Execute(kFixtures, {"check", "graph", "--json"}).out).at("problems").at(0);
  ASSERT_EQ(report.at("findings").size(), 1);
  EXPECT_EQ(report["findings"][0].at("input"), "10\n1\n9 0\n");
  EXPECT_THAT(report.at("warnings").at(0).get<std::string>(),
              HasSubstr("asked for n = 12, and .size says that its input has n = 36"));
  EXPECT_THAT(Execute(kFixtures, {"solve", "graph"}, "2\n1\n0 5\n").err, HasSubstr(".valid"));
  EXPECT_THAT(Execute(kFixtures, {"check", "bare"}).out, testing::Not(HasSubstr("warning")));
}

}  // namespace
}  // namespace ladder::bench
