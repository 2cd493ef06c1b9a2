#include "bench/report/chart/chart.h"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "bench/report/chart/theme.h"
#include "tests/bench/analyze/made_up_results.h"

namespace ladder::bench {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

class ChartTest : public ::testing::Test, public MadeUpResults {
 protected:
  void MeasureLadder() {
    Declare("naive", Rung::kNaive, "2^n");
    Declare("table", Rung::kBottomUp);
    for (const int size : {1, 10, 20}) {
      Measure("naive", size, {1.0 * (1 << size)}, {.stack_bytes = 64 * size});
      Measure("table", size, {2.0 * size, 3.0 * size}, {.heap_bytes = 8 * size});
    }
    StopAt("naive", 30, StopReason::kTime);
  }

  Chart FirstChart(ImageFormat format = ImageFormat::kSvg) const {
    return PlanCharts(results, format).at(0);
  }

  std::vector<std::string> PanelTitles() const {
    std::vector<std::string> titles;
    for (const Crop& crop : FirstChart().crops) titles.push_back(crop.description);
    return titles;
  }
};

TEST_F(ChartTest, ExponentialApproachesGetAPanelOfTheirOwn) {
  MeasureLadder();
  EXPECT_THAT(PanelTitles(), ElementsAre("Time", "Peak heap", "Peak stack", "Time per item",
                                         "Time, where exponential", "Where approaches stopped"));
  EXPECT_THAT(FirstChart().script, HasSubstr("naive: time limit at n = 30"));
}

TEST_F(ChartTest, AllExponentialMeansLinearSizesThroughout) {
  Declare("naive", Rung::kNaive, "n!");
  for (const int size : {2, 4}) Measure("naive", size, {5});
  EXPECT_THAT(PanelTitles(), ElementsAre("Time", "Peak heap", "Peak stack"));
  EXPECT_THAT(FirstChart().script, HasSubstr("n, linear scale"));
}

TEST_F(ChartTest, OneSizeShowsItsFigures) {
  Measure("a", 1234, {2500});
  EXPECT_THAT(FirstChart().script, HasSubstr("at n = 1,234"));
  EXPECT_THAT(FirstChart().script, HasSubstr("2.50 µs"));
}

TEST_F(ChartTest, StemsAreSafeAndUnique) {
  for (const char* name : {"random", "../x", "A b", "a?b"}) {
    shape = name;
    Measure("a", 1, {1});
  }
  const auto stem = [](const char* text) { return Field(&Chart::file_stem, text); };
  EXPECT_THAT(
      PlanCharts(results, ImageFormat::kSvg),
      ElementsAre(stem("game.random"), stem("game.___x"), stem("game.A_b"), stem("game.a_b-2")));
}

TEST_F(ChartTest, ARungKeepsItsColourAndDashesTellItsApproachesApart) {
  Declare("memoized", Rung::kMemoized);
  Declare("memoized-array", Rung::kMemoized);
  const ProblemInfo& problem = results.catalogue[0];
  const Pen first = PenFor(problem, problem.approaches[0]);
  const Pen second = PenFor(problem, problem.approaches[1]);
  EXPECT_EQ(first.color, second.color);
  EXPECT_NE(first.dashes, second.dashes);
}

class GnuplotTest : public ChartTest {
 protected:
  void SetUp() override {
    if (std::system("gnuplot --version >/dev/null 2>&1") != 0) GTEST_SKIP() << "needs gnuplot";
  }

  // Warnings go to the same stream, so they spoil the start of the image. Version 6 has one for
  // a locale that lacks the degree sign.
  std::string Draw(ImageFormat format) const {
    const std::string path = ::testing::TempDir() + "ladder-chart-" + std::to_string(getpid());
    FILE* gnuplot = popen(("LC_ALL=C.UTF-8 gnuplot >'" + path + "' 2>&1").c_str(), "w");
    std::fputs(FirstChart(format).script.c_str(), gnuplot);
    EXPECT_EQ(pclose(gnuplot), 0);
    std::ostringstream image;
    image << std::ifstream(path).rdbuf();
    std::filesystem::remove(path);
    return image.str();
  }
};

TEST_F(GnuplotTest, DrawsEachFormat) {
  MeasureLadder();
  results.context.platform = {.compiler = "g++ 12", .flags = "-O3", .cpu = "Zilog Z80"};
  const std::string svg = Draw(ImageFormat::kSvg);
  EXPECT_THAT(svg, StartsWith("<?xml"));
  EXPECT_THAT(svg, HasSubstr("Zilog Z80 · g++ 12 · -O3"));
  EXPECT_LT(svg.size(), 50'000);
  EXPECT_THAT(Draw(ImageFormat::kPng), StartsWith("\x89PNG"));
  EXPECT_THAT(Draw(ImageFormat::kPdf), StartsWith("%PDF"));
}

TEST_F(GnuplotTest, DrawsARaceWithNoMeasurement) {
  StopAt("a", 5, StopReason::kCrash);
  EXPECT_THAT(Draw(ImageFormat::kSvg), HasSubstr("a: crash at n = 5"));
}

TEST_F(GnuplotTest, NamesStayText) {
  shape = "'' `echo ran` \"q\" @m x^2_{a} {{data}} %s Ж\nexit \\";
  Measure("<b>&#x", 1, {1});
  const std::string svg = Draw(ImageFormat::kSvg);
  EXPECT_THAT(svg, HasSubstr("'' `echo ran` \"q\" @m x^2_{a} {{data}} %s Ж exit \\<"));
  EXPECT_THAT(svg, Not(HasSubstr("<b>")));
  EXPECT_THAT(svg, Not(HasSubstr("&#x")));
}

}  // namespace
}  // namespace ladder::bench
