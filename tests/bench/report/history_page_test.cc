#include "bench/report/history/history_page.h"

#include <string>

#include <gmock/gmock.h>

namespace ladder::bench {
namespace {

using testing::HasSubstr;

TEST(HistoryPage, ASuspectIsDrawnAndLinkedThoughItsCaseHasNoSeries) {
  const Change suspect = {.name = "sort/1",
                          .old_value = 100,
                          .new_value = 110,
                          .ratio = 1.1,
                          .pairs = 4,
                          .suspect = true};
  const std::string page = RenderHistoryPage({.range = "a..c",
                                              .commits = {{"aaa"}, {"bbb"}, {"ccc"}},
                                              .unsure = {{.span = {1, 2}, .changes = {suspect}}},
                                              .command = "ladder history a..c"});
  EXPECT_THAT(page, HasSubstr("<figcaption>sort/1: time"));
  EXPECT_THAT(page, testing::ContainsRegex(">[+]10[.0]*%[?]<"));
  EXPECT_THAT(page, HasSubstr("id=\"suspect=ccc&amp;case=sort%2F1\""));
  EXPECT_THAT(page, HasSubstr("Not sure: "));
  EXPECT_THAT(page, HasSubstr("takes them up again: ladder history a..c"));
}

}  // namespace
}  // namespace ladder::bench
