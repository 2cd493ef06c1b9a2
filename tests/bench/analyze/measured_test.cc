// Fits of series that were really measured. tests/measured/README.md says how.

#include <algorithm>
#include <filesystem>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/analyze/growth/fit.h"
#include "bench/analyze/growth/trend.h"
#include "bench/report/text/growth_text.h"
#include "bench/results/formats/timings_file.h"
#include "bench/support/files.h"
#include "ladder/claim.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

// The last part of each series' name is its true class.
TEST(MeasuredTest, TheTrueClassIsNeverRuledOutAndIsMostlyNamed) {
  int series = 0;
  int named = 0;
  for (const std::filesystem::path& file :
       std::filesystem::directory_iterator(kSourceRoot / "tests/measured")) {
    if (file.extension() != ".csv") continue;
    for (const Trend& trend : TrendsOf(ParseTimings(ReadDataFile(file), file))) {
      const Growth truth = ParseClaim(trend.name.substr(trend.name.rfind('/') + 1)).growth;
      const Fit fit = FitGrowth(trend);
      ++series;
      named += fit.growth == truth ? 1 : 0;
      EXPECT_TRUE(!fit.growth || fit.growth == truth || std::ranges::count(fit.also, truth) > 0)
          << file.filename() << ": " << trend.name << " is called " << ClassOf(fit);
    }
  }
  EXPECT_EQ(series, 14);
  EXPECT_GE(3 * named, 2 * series);
}

}  // namespace
}  // namespace ladder::bench
