// `fit`, `report`, `compare` and `run` on what ladder did not write.

#include <string>

#include <absl/strings/str_cat.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/analyze/infer/infer_catalogue.h"
#include "bench/process/run_program.h"
#include "bench/results/formats/json.h"
#include "bench/results/formats/timings_file.h"
#include "bench/results/results.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kSorts =
    "algorithm,n,time (ms),swaps\n"
    "bubble,10,0.1,25\nbubble,100,10,2500\nbubble,1000,1000,250000\nbubble,10000,100000,25000000\n"
    "<b>scan</b>,10,1,0\n<b>scan</b>,100,10,0\n<b>scan</b>,1000,100,0\n<b>scan</b>,10000,1000,0\n";

TEST(TimingsTest, FitSaysHowItReadAFile) {
  const Finished fit = Execute(kLadder, {"fit", "-"}, kSorts);
  EXPECT_THAT(fit.out, ContainsRegex("bubble +time +n\\^2"));
  EXPECT_THAT(fit.out, HasSubstr("Size: n. Values: time (ms), swaps. Labels: algorithm."));
  const Json json =
      ParseJson(Execute(kLadder, {"fit", "-", "--json", "--value", "swaps"}, kSorts).out);
  EXPECT_EQ(json.at("read").at("values"), Json::array({"swaps"}));
  EXPECT_EQ(json.at("series").at(0).at("metric"), "count");
}

TEST(TimingsTest, FitFailsWhereItCanSayNothing) {
  const Finished fit = Execute(kLadder, {"fit", "-"}, "n,time\n10,1\n20,2\n");
  EXPECT_EQ(fit.status.code, 2);
  EXPECT_EQ(fit.out, "");
  EXPECT_THAT(fit.err, HasSubstr("too few points"));
}

TEST(TimingsTest, ReportDrawsATableAndLeavesItAlone) {
  const Scratch out;
  const Finished report =
      Execute(kLadder, {"report", out.Write("results.csv", kSorts), "--out", out.path()});
  ASSERT_TRUE(report.ok()) << report.err;
  EXPECT_THAT(report.out,
              HasSubstr("<b>scan</b>: the fastest at n = 10,000, 100× as fast as bubble"));
  EXPECT_THAT(report.out, HasSubstr("<b>scan</b> overtakes bubble at about n = 100"));
  EXPECT_THAT(report.out, ContainsRegex("bubble +n\\^2 .* n\\^2"));
  EXPECT_THAT(out.Read("results_csv.by_n.svg"),
              testing::AllOf(HasSubstr(">swaps<"), HasSubstr("&lt;b&gt;scan")));
  EXPECT_THAT(out.Read("index.html"), Not(HasSubstr("<b>scan")));
  EXPECT_EQ(out.Read("results.csv"), kSorts);
}

TEST(TimingsTest, ATimeWithNoUnitIsGivenNone) {
  const Scratch out;
  const Finished report =
      Execute(kLadder, {"report", "-", "--out", out.path()}, "name,time\nslow,7.5\nquick,2.5\n");
  EXPECT_THAT(report.out, ContainsRegex("quick +2.5 +-\n +slow +7.5"));
  EXPECT_THAT(out.Read("index.html"), Not(ContainsRegex("[0-9] ns")));
}

TEST(TimingsTest, ManyCasesAreSharedOutAmongCharts) {
  std::string text = "Benchmark Time CPU Iterations\n";
  for (int job = 0; job < 4; ++job) {
    for (int type = 0; type < 6; ++type) {
      for (const int size : {8, 64})
        absl::StrAppend(&text, "BM_Job", job, "<T", type, ">/", size, " 1 ns 1 ns 1\n");
    }
  }
  const Results results = WithInferredCatalogue(ParseTimings(text, "f"));
  ASSERT_EQ(results.catalogue.size(), 4);
  EXPECT_EQ(results.catalogue[3].name, "BM_Job3<*>");
  EXPECT_EQ(results.catalogue[3].approaches.size(), 6);
}

TEST(TimingsTest, CompareReadsTheSameFormats) {
  const Scratch out;
  const std::string before = out.Write("old.txt", "BM_Sort/8 10 us 10 us 100\n");
  const std::string after =
      out.Write("new.csv", "name,iterations,real_time,cpu_time,time_unit\nBM_Sort/8,9,30,30,us\n");
  const Finished compare = Execute(kLadder, {"compare", before, after, "--out", out.path()});
  EXPECT_EQ(compare.status.code, 1) << compare.err;
  EXPECT_THAT(compare.out, ContainsRegex("slower +BM_Sort/8 .* 3.00×"));
}

TEST(TimingsTest, RunMeasuresAnyGoogleBenchmarkProgram) {
  const Scratch scratch;
  const Finished run = Execute(kLadder, {"run", scratch.LaterBuildOf(kAwkward), "--filter",
                                         "told (slower|twin)|now crashes|timed_", "--budget", "30s",
                                         "--repetitions", "2", "--out", scratch / "out"});
  EXPECT_EQ(run.status.code, 1) << run.err;
  for (const char* line : {"told slower/manual_time +1.10 ms", "told twin/manual_time #2 +3.00 ms",
                           "now crashes stopped .crash.", "timed_mean +80 "})
    EXPECT_THAT(run.out, ContainsRegex(line));
  EXPECT_THAT(run.out, Not(HasSubstr("told faster")));
  EXPECT_THAT(
      Execute(kLadder, {"report", scratch / "out/results.json", "--out", scratch / "again"}).out,
      ContainsRegex("told slower/manual_time +1.10 ms"));
}

}  // namespace
}  // namespace ladder::bench
