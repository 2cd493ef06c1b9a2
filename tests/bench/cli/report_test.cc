#include <map>
#include <string>
#include <utility>

#include <absl/strings/match.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/analyze/race/race.h"
#include "bench/process/run_program.h"
#include "bench/results/formats/json.h"
#include "bench/results/formats/results_json.h"
#include "bench/results/join.h"
#include "bench/results/results.h"
#include "bench/support/files.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

const std::string& FormatOneFile() {
  static const std::string path = kSourceRoot / "tests/formats/results-1.json";
  return path;
}

// The file stands for results that a release saved, so it never changes.
TEST(ReportTest, FormatOneOpensWhole) {
  const Json saved = ParseJson(ReadTextFile(FormatOneFile()));
  const Json again = ParseJson(WriteResults(LoadResults(FormatOneFile()))).flatten();
  const Json flat = saved.flatten();
  for (const auto& [key, value] : flat.items()) {
    if (key != "/context/ladder_format") {
      EXPECT_EQ(again.value(key, Json()), value) << key;
    }
  }
  const Scratch scratch;
  EXPECT_THAT(Execute(kLadder, {"report", FormatOneFile(), "--out", scratch.path()}).out,
              testing::HasSubstr("stone-game-iii / random"));
}

TEST(ReportTest, KeepsOnlyTheChosenAndItsFormulaGivesTheTimeBesideIt) {
  const Scratch scratch;
  const std::string out =
      Execute(kLadder, {"report", kSourceRoot / "examples/sorts.csv", "--approach",
                        "insertion,merge", "--out", scratch.path()})
          .out;
  EXPECT_THAT(out, testing::Not(testing::HasSubstr("bubble")));
  EXPECT_THAT(scratch.Read("results.csv"), testing::HasSubstr("bubble"));
  EXPECT_THAT(
      out, testing::ContainsRegex("insertion +2,000 +141 ms.*insertion +n.2 +35.[1-4] ns · n.2"));
}

TEST(ReportTest, TakesSeveralFiles) {
  const Scratch scratch;
  EXPECT_THAT(
      Execute(kLadder, {"report", FormatOneFile(), FormatOneFile(), "--out", scratch.path()}).out,
      testing::HasSubstr("naive [B]"));
  EXPECT_THAT(
      Execute(kLadder, {"verify", "divisor-game", "count-game", "--approach", "closed-form"}).out,
      testing::HasSubstr("12 claims"));
}

TEST(ReportTest, WritesEachFormatForSlides) {
  const Scratch scratch;
  for (const auto& [format, start] :
       std::map<std::string, std::string>{{"svg", "<?xm"}, {"png", "\x89PNG"}, {"pdf", "%PDF"}}) {
    ASSERT_TRUE(
        Execute(kLadder, {"report", FormatOneFile(), "--format", format, "--out", scratch.path()})
            .ok());
    EXPECT_EQ(Execute("head", {"-c", "4", scratch / ("stone-game-iii.random." + format)}).out,
              start);
  }
  ASSERT_TRUE(
      Execute(kLadder, {"report", FormatOneFile(), "--panel", "time", "--out", scratch.path()})
          .ok());
  EXPECT_THAT(scratch.Read("stone-game-iii.random.time.svg"),
              testing::HasSubstr("values from -1,000 to 1,000"));
  EXPECT_THAT(scratch.Read("stone-game-iii.random.svg"), testing::HasSubstr("Peak heap"));

  const Finished tables = Execute(
      kLadder, {"report", FormatOneFile(), "--format", "markdown", "--out", scratch.path()});
  EXPECT_THAT(tables.out, testing::HasSubstr("| approach | n | time |"));
  EXPECT_EQ(scratch.Read("tables.md"), tables.out);
}

TEST(ReportTest, ShardsKeepChartsWholeAndAddUp) {
  const Scratch scratch;
  const Finished shards =
      Execute("parallel", {"--will-cite", "--quote", kLadder, "run", "stone-game-iii", "--shape",
                           "all", "--sizes", "5", "--repetitions", "1", "--shard", "{}/2", "--out",
                           scratch / "{}", ":::", "1", "2"});
  ASSERT_TRUE(shards.ok()) << shards.err;
  const Results first = LoadResults(scratch / "1/results.json");
  const Results second = LoadResults(scratch / "2/results.json");
  EXPECT_EQ(RacesOf(first).size(), 2);
  EXPECT_EQ(RacesOf(second).size(), 1);
  const Results joined = JoinResults({first, second});
  EXPECT_EQ(joined.CountPoints(), 3 * joined.catalogue.at(0).approaches.size());
  EXPECT_THAT(joined.context.platform.runs, testing::IsEmpty());
}

TEST(ReportTest, TheChartShowsTheTimeOfReadingTheInput) {
  const Scratch scratch;
  for (const auto& [problem, reads_all] :
       {std::pair("build-heap", true), {"guess-number", false}}) {
    ASSERT_TRUE(Execute(kLadder, {"run", problem, "--approach", "tuned", "--sizes", "5,50",
                                  "--repetitions", "1", "--out", scratch.path()})
                    .ok());
    EXPECT_EQ(LoadResults(scratch / "results.json").series.at(0).Has(Metric::kReadTime), reads_all);
    EXPECT_EQ(absl::StrContains(
                  scratch.Read(problem + std::string(reads_all ? ".random.svg" : ".plain.svg")),
                  "reading the input"),
              reads_all);
  }
}

}  // namespace
}  // namespace ladder::bench
