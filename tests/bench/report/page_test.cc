#include "bench/report/page/page.h"

#include <gmock/gmock.h>

#include "tests/bench/analyze/made_up_results.h"

namespace ladder::bench {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

class PageTest : public ::testing::Test, public MadeUpResults {
 protected:
  std::string Page() const { return RenderPage(results); }
};

TEST_F(PageTest, TheOverviewHasOneCardAProblemWithThePickAndWhoWinsElsewhere) {
  Declare("tuned", Rung::kTuned);
  const auto race = [&](double naive, double rolling) {
    Measure("naive", 100, {naive});
    Measure("rolling", 100, {rolling});
    Measure("tuned", 100, {10});
  };
  race(1e6, 100);
  shape = "sorted";
  race(20, 100);
  const std::string page = Page();
  EXPECT_THAT(page, ContainsRegex("class=\"pick\"><span[^>]*>tuned<"));
  EXPECT_EQ(page.find("class=\"pick\""), page.rfind("class=\"pick\""));
  EXPECT_THAT(page, HasSubstr("Of the plain rungs, rolling is the fastest, in 10× that time."));
  EXPECT_THAT(page, HasSubstr("On sorted, naive is the fastest plain rung."));
}

TEST_F(PageTest, OfAFilesSeriesOneThatMeetsALimitAtTheNextSizeIsNotCrowned) {
  results.catalogue[0].is_inferred = true;
  Measure("quick", 100, {10});
  for (const int size : {100, 200}) Measure("steady", size, {1.0 * size});
  EXPECT_THAT(Page(), ContainsRegex("class=\"pick\"><span[^>]*>quick<"));
  SeriesOf("quick").stops.push_back({.at = {200}});
  EXPECT_THAT(Page(), ContainsRegex("class=\"pick\"><span[^>]*>steady<"));
}

TEST_F(PageTest, ShowsEachApproachsIdeaClaimsAndDiff) {
  Measure("a", 1, {1});
  Measure("b", 1, {1});
  results.catalogue[0].approaches[0].source = "int slow;\n";
  results.catalogue[0].approaches[1].source = "// Keep `fast`.\nint fast;\n";
  EXPECT_THAT(Page(), HasSubstr("<p>Keep <code>fast</code>.</p>"));
  EXPECT_THAT(Page(), HasSubstr("time <b>n</b>"));
  EXPECT_THAT(Page(), HasSubstr("<del>int slow;</del><ins>int fast;</ins>"));
}

TEST_F(PageTest, AnOutsideProgramHasACaveatAndNoClaims) {
  Measure("a", 1, {1});
  results.catalogue[0].approaches[0].startup_ns = 2e6;
  results.catalogue[0].approaches[0].claims.clear();
  EXPECT_THAT(Page(), HasSubstr("a start-up of 2.00 ms and reading the input"));
  EXPECT_THAT(Page(), Not(HasSubstr("<dt>Claims")));
}

TEST_F(PageTest, ListsOverlaidRuns) {
  results.context.platform.runs = {"old: g++ 11", "new: g++ 12"};
  EXPECT_THAT(Page(), HasSubstr("<dd>old: g++ 11</dd><dd>new: g++ 12</dd>"));
}

TEST_F(PageTest, HoldsEachPanelOnceAndNeedsNothingElse) {
  Measure("a", 1, {2500});
  const std::string page = Page();
  const std::string panel = "<figure data-panel=\"time\">";
  EXPECT_THAT(page, HasSubstr(panel));
  EXPECT_EQ(page.find(panel), page.rfind(panel));
  EXPECT_THAT(page, HasSubstr("<td>2.50 µs</td>"));
  for (const char* unwanted : {" src=", "\"http", "[{][{][a-z_]+[}][}]"})
    EXPECT_THAT(page, Not(ContainsRegex(unwanted)));
}

TEST_F(PageTest, EscapesAllText) {
  const std::string hostile = "\"><script>&{{style}}";
  shape = hostile;
  results.catalogue[0].summary = hostile;
  results.context = {.run_id = hostile, .platform = {.flags = hostile, .cpu = hostile}};
  Measure(hostile, 1, {1});
  results.catalogue[0].approaches[0].source = "// " + hostile + "\n" + hostile;
  StopAt(hostile + "2", 1, StopReason::kWrong, hostile);
  EXPECT_THAT(Page(), Not(HasSubstr("<script>")));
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
