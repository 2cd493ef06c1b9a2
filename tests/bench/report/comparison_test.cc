#include "bench/report/text/comparison.h"

#include <gmock/gmock.h>

#include "bench/report/chart/interval_chart.h"
#include "bench/report/document/markdown.h"
#include "bench/report/document/terminal.h"

namespace ladder::bench {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Comparison WithName(const std::string& name) {
  return {.old_label = name,
          .new_label = "b",
          .changes = {{.name = name,
                       .verdict = Verdict::kSlower,
                       .old_value = 100,
                       .new_value = 110,
                       .ratio = 1.1,
                       .interval = Interval{1.05, 1.2}},
                      {.name = "open", .seconds_to_settle = 4}},
          .budget_to_settle = 5};
}

TEST(ComparisonTest, TheTableGivesTheIntervalAndWhatWouldSettleTheRest) {
  EXPECT_THAT(
      ForTerminal(ComparisonDocument(WithName("a"))),
      AllOf(HasSubstr("+10.0%"), HasSubstr("+5.0% to +20.0%"), HasSubstr("needs about 4.00 s"),
            HasSubstr("--budget 6s"), HasSubstr("Failed: 1 slower, 1 unsure")));
}

TEST(ComparisonTest, OfManyRowsTheTableLeavesOutOnlyUnsettledOnes) {
  Comparison comparison = WithName("a");
  comparison.changes.insert(comparison.changes.end(), 99, {.name = "noisy"});
  comparison.changes.push_back({.name = "last-noisy"});
  comparison.changes.push_back({.name = "suspect", .suspect = true});
  comparison.changes.push_back({.name = "gone", .verdict = Verdict::kIncomparable, .lost = true});
  comparison.changes.push_back({.name = "gained", .verdict = Verdict::kFaster});
  EXPECT_THAT(ForTerminal(ComparisonDocument(comparison)),
              AllOf(Not(HasSubstr("last-noisy")), HasSubstr("And 61 more"), HasSubstr("  suspect"),
                    HasSubstr(" gone"), HasSubstr(" gained"), HasSubstr("102 unsure")));
  EXPECT_THAT(ForTerminal(ComparisonDocument(WithName("a"))), Not(HasSubstr("compare.json")));
}

TEST(ComparisonTest, NamesStayTextInMarkdown) {
  EXPECT_THAT(AsComment(ComparisonDocument(WithName("<script>|`x`\n[a](b) @me")), "compare.json"),
              Not(testing::AnyOf(HasSubstr("<script"), HasSubstr("`"), HasSubstr("[a]"),
                                 HasSubstr("@me"), HasSubstr(";|"))));
}

TEST(ComparisonTest, NamesStayTextInTheChart) {
  EXPECT_THAT(DrawIntervalChart(WithName("\"<b>")),
              AllOf(HasSubstr("&quot;&lt;b&gt;"), HasSubstr("slower +10.0%")));
}

TEST(ComparisonTest, TheChartsTitleKeepsBothOfTwoLongSides) {
  Comparison comparison = WithName("a");
  comparison.old_label = std::string(200, 'x') + "/old.json";
  comparison.new_label = "/elsewhere/" + std::string(200, 'y');
  EXPECT_THAT(DrawIntervalChart(comparison), HasSubstr("/old.json → /elsewhere/"));
}

}  // namespace
}  // namespace ladder::bench
