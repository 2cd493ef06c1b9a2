#include "bench/report/text/structures.h"

#include <cstdint>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/analyze/race/race.h"
#include "bench/report/document/markdown.h"

namespace ladder::bench {
namespace {

TEST(BreakEvenTextTest, ItFollowsFromTheTotalsBesideIt) {
  Results results{
      .catalogue = {{.name = "p",
                     .parameters = {{.name = "n", .usual = 1000}, {.name = "q", .usual = 1000}},
                     .shapes = {{"s", "", 2}},
                     .approaches = {{"scan"}, {"table"}}}}};
  const auto measure = [&](const std::string& name, double build, double query) {
    for (const std::int64_t queries : {10, 100, 1000}) {
      results.SeriesOf({"p", name, "s"})
          .points.push_back({.at = {1000, queries},
                             .values = {{Metric::kTime, build + queries * query},
                                        {Metric::kBuildTime, build},
                                        {Metric::kQueryTime, query}}});
    }
  };
  measure("scan", 0, 110);
  measure("table", 5000, 10);
  const std::vector<Race> races = RacesOf(results);
  const std::string tables = AsMarkdown(StructuresOf(races.at(0)));
  EXPECT_THAT(tables, testing::HasSubstr("| scan | 1.10 µs | 11.0 µs | 110 µs |"));
  EXPECT_THAT(tables, testing::HasSubstr("| table | 5.10 µs | 6.00 µs | 15.0 µs | from 50 |"));
  EXPECT_EQ(PayOffIn(races[0]),
            "At n = 1,000, table pays for its build against scan after about 50 queries");
}

}  // namespace
}  // namespace ladder::bench
