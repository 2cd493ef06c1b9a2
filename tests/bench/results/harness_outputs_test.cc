// What other tools' benchmarks write.

#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/results/formats/timings_file.h"
#include "bench/results/reading.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::UnorderedElementsAre;

// "name nanoseconds" for each case, or "name: why not".
std::vector<std::string> CasesIn(const std::string& text) {
  std::vector<std::string> cases;
  for (const Reading& each : ReadingsOf(ParseTimings(text, "f"))) {
    cases.push_back(each.outcome == Outcome::kMeasured
                        ? absl::StrCat(each.name, " ", each.point.time())
                        : each.name + ": " + each.trouble);
  }
  return cases;
}

// What a tool has really written.
std::string OutputOf(const std::string& tool) {
  return Contents(kSourceRoot / "tests/fuzz/corpus/harnesses" / tool);
}

TEST(HarnessOutputsTest, Go) {
  EXPECT_THAT(CasesIn(OutputOf("go-1.19")),
              ElementsAre("BenchmarkChain/n=1000 1422", "BenchmarkChain/n=10000 13192",
                          "BenchmarkMake/size-64 41.77", "BenchmarkTalks 5.199",
                          "BenchmarkFails: it fails"));
  const Results results = ParseTimings(OutputOf("go-1.19"), "f");
  EXPECT_EQ(results.series[0].points[1].at, Arguments{10000});
  EXPECT_EQ(results.series[1].points[0].values.Of(Metric::kHeap), 64);
  EXPECT_EQ(results.series[1].points[0].values.Of(Metric::kAllocations), 1);
}

TEST(HarnessOutputsTest, GoOnOneCpuKeepsTheEndsOfItsNamesAndItsPackagesApart) {
  EXPECT_THAT(
      CasesIn("pkg: a\nBenchmarkX/size-8 \t 10 \t 5 ns/op\nBenchmarkX/size-16 10 7 ns/op\npkg: "
              "b\nBenchmarkX/size-8 10 9 ns/op\n"),
      ElementsAre("a/BenchmarkX/size-8 5", "BenchmarkX/size-16 7", "b/BenchmarkX/size-8 9"));
}

TEST(HarnessOutputsTest, Catch2) {
  const std::string wrapped =
      "a very long name of a benchmark that <wraps> over two lines & more 64";
  EXPECT_THAT(CasesIn(OutputOf("catch2-2.13-console")),
              UnorderedElementsAre("chain 1000 1260.25", "chain 10000 12748.7",
                                   wrapped + " 57.5448", "chains/inner/same 3.95043",
                                   "others/same 39.8401", "throws: Benchmark failed (bad thing)"));
  EXPECT_THAT(CasesIn(OutputOf("catch2-3.16-no-analysis")),
              IsSupersetOf({wrapped + " 57.3708", std::string("chain 1000 1256.44")}));
  const std::string xml = OutputOf("catch2-3.16-xml");
  EXPECT_THAT(CasesIn(xml), UnorderedElementsAre("chain 1000 1256.62", "chain 10000 12745.1",
                                                 wrapped + " 61.0411", "chains/inner/same 4.25529",
                                                 "others/same 41.9423", "throws: bad thing"));
  EXPECT_THAT([&] { CasesIn(xml.substr(0, xml.size() / 2)); },
              testing::ThrowsMessage<UsageError>(testing::HasSubstr("cut short")));
}

TEST(HarnessOutputsTest, Rust) {
  EXPECT_THAT(CasesIn(OutputOf("criterion-0.3")),
              ElementsAre("chain/1000 1271", "chain/10000 12887",
                          "a rather long name that does not fit 59.094"));
  EXPECT_THAT(CasesIn(OutputOf("criterion-0.3-bencher")),
              ElementsAre("chain/1000 1267", "chain/10000 12853",
                          "a rather long name that does not fit 59"));
  EXPECT_THAT(CasesIn(OutputOf("libtest-1.95")),
              ElementsAre("fails: it fails", "sum_1000 9755.03"));
}

TEST(HarnessOutputsTest, Pytest) {
  EXPECT_THAT(CasesIn(OutputOf("pytest-benchmark-3.2-json")),
              ElementsAre("test_chain/kind:plain/n:1000 47021",
                          "test_chain/kind:plain/n:10000 480181", "test_small 3115.5"));
  EXPECT_THAT(CasesIn(OutputOf("pytest-benchmark-3.2-table")),
              ElementsAre("test_small 3115.5", "test_chain[plain-1000] 47021",
                          "test_chain[plain-10000] 480181"));
}

TEST(HarnessOutputsTest, NanobenchGivesTheTimeOfOneUnitInEachForm) {
  EXPECT_THAT(
      CasesIn("| relative | complexityN | us/byte | byte/s | err% | total | "
              "copies\n|---:|---:|---:|---:|---:|---:|:---\n"
              "| 100.0% | 1,024 | 1,200.50 | 833.00 | 0.1% | 0.01 | `a | b`\n"
              "| 50.0% | 8 | 2.00 | 500,000.00 | 11.2% | 0.01 | :wavy_dash: `c` (Unstable with ~2 "
              "iters. Increase `minEpochIterations` to e.g. 20)\n"
              "\n| coefficient | err% | complexity\n|---:|---:|---\n| 6.6e-09 | 9.0% | O(n)\n"),
      ElementsAre("a | b/1024 1.2005e+06", "c/8 2000"));
  EXPECT_THAT(CasesIn("\"title\";\"name\";\"unit\";\"batch\";\"elapsed\";\"error "
                      "%\";\"branches\"\n\"t\";\"a\";\"op\";4;2e-06;0.001;70\n"),
              ElementsAre("a 500"));
  EXPECT_THAT(
      CasesIn(
          R"json({"results": [{"title": "t", "name": "a", "batch": 4, "complexityN": 16, "median(elapsed)": 2e-06,
                          "medianAbsolutePercentError(elapsed)": -nan}]})json"),
      ElementsAre("a/16 500"));
}

TEST(HarnessOutputsTest, JmhsTableInAnyLocaleAndConsole) {
  EXPECT_THAT(CasesIn("Benchmark           (kind)  (n)   Mode  Cnt    Score     Error  Units\n"
                      "B.rate           two words   10  thrpt    5    4.000 ±   0.100  ops/us\n"
                      "B.rate:gc.count  two words   10  thrpt    5    7.000           counts\n"
                      "B.once                 N/A   20   avgt         2,500            us/op\n"
                      "B.spoilt                ss   30   avgt   25   12.000 ?1234.500  ns/op\n"
                      "B.windows              N/A   30   avgt   25   13.000 ?   1.000  ns/op\n"
                      "B.tiny                 N/A  N/A   avgt    5   ≈ 10⁻⁴            ms/op\n"),
              IsSupersetOf({"B.rate/kind:two words/n:10 250", "B.once/n:20 2500",
                            "B.spoilt/kind:ss/n:30 12", "B.windows/n:30 13",
                            "B.tiny: it reports no time"}));
}

}  // namespace

}  // namespace ladder::bench
