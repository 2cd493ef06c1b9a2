#include "bench/report/page.h"

#include <gmock/gmock.h>

#include "tests/bench/analyze/made_up_results.h"

namespace ladder::bench {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

class PageTest : public ::testing::Test, public MadeUpResults {
 protected:
  std::string Page(const std::map<std::string, std::string>& svg_by_stem = {}) const {
    return RenderPage(results, PlanCharts(results, ImageFormat::kSvg), svg_by_stem);
  }
};

TEST_F(PageTest, TheOverviewNamesThePickAndItsGain) {
  Measure("naive", 20, {123'456});
  for (const int size : {20, 100}) Measure("rolling", size, {10});
  EXPECT_THAT(Page(), ContainsRegex("class=\"pick\"><span[^>]*>rolling<"));
  EXPECT_THAT(Page(), HasSubstr("12,000×</strong> as fast as naive at n = 20."));
}

TEST_F(PageTest, HoldsEachImageOnceAndNeedsNothingElse) {
  Measure("a", 1, {1});
  const std::string page = Page({{"game.random", "<svg/>"}});
  const std::string image = "data:image/svg+xml;base64,PHN2Zy8+";
  EXPECT_THAT(page, HasSubstr(image));
  EXPECT_EQ(page.find(image), page.rfind(image));
  for (const char* unwanted : {"<script", "http:", "https:", "{{", "gnuplot"}) {
    EXPECT_THAT(page, Not(HasSubstr(unwanted)));
  }
}

TEST_F(PageTest, WithoutAnImageSaysWhatToInstall) {
  Measure("a", 1, {2500});
  EXPECT_THAT(Page(), HasSubstr("gnuplot-nox"));
  EXPECT_THAT(RenderPage(results, {}, {}), HasSubstr("<td>2.50 µs</td>"));
}

TEST_F(PageTest, EscapesAllText) {
  const std::string hostile = "\"><script>&{{style}}";
  shape = hostile;
  results.catalogue[0].summary = hostile;
  results.context = {.run_id = hostile, .platform = {.flags = hostile, .cpu = hostile}};
  Measure(hostile, 1, {1});
  StopAt(hostile + "2", 1, StopReason::kWrong, hostile);
  EXPECT_THAT(Page(), Not(HasSubstr("<script")));
  EXPECT_THAT(Page(), HasSubstr("<h3>&quot;&gt;&lt;script&gt;&amp;{{style}}</h3>"));
}

TEST_F(PageTest, SaysWhenThereIsNothingToPick) {
  EXPECT_THAT(Page(), HasSubstr("Nothing was measured."));
  Measure("a", 1, {1});
  StopAt("a", 2, StopReason::kCrash);
  EXPECT_THAT(Page(), HasSubstr("Nothing to pick: every approach stopped early."));
}

}  // namespace
}  // namespace ladder::bench
