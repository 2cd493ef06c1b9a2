#include "bench/results/formats/timings_file.h"

#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/analyze/trend.h"
#include "bench/support/errors.h"
#include "ladder/text.h"

namespace ladder::bench {
namespace {

// "name metric: size=value ..." for each trend.
std::vector<std::string> TrendsIn(const std::string& bytes) {
  std::vector<std::string> lines;
  for (const Trend& trend : TrendsOf(ParseTimings(DecodeText(bytes), "f"))) {
    std::string& line = lines.emplace_back(trend.name + " " + NameOf(trend.metric) + ":");
    for (const auto& [size, value] : trend.observations)
      absl::StrAppend(&line, " ", size, "=", value);
  }
  return lines;
}

TEST(TrendFileTest, ReadsACsvAsSpreadsheetsWriteIt) {
  for (const char* csv :
       {"1000,2.5\n2000,5\n", "\xEF\xBB\xBFMy run\r\n\r\nN;TIME\r\n1000;2,5\r\n;\r\n2000;5\r\n",
        "time\tSize\n2.5\t1,000\n5\t2,000", "n,time\n\"1,000\",2.5\n2e3,5\n"}) {
    EXPECT_THAT(TrendsIn(csv), testing::ElementsAre("values time: 1000=2.5 2000=5")) << csv;
  }
  EXPECT_THAT(TrendsIn("who,n,Time (ms),heap_bytes\na,1,2,3\n"),
              testing::ElementsAre("a time: 1=2e+06", "a heap: 1=3"));
}

TEST(TrendFileTest, NamesMatchInAnyCaseAndThousandsMayBeSpaced) {
  EXPECT_THAT(TrendsIn("Sort;1\u00A0000;1\nSORT;2000;2\n"),
              testing::ElementsAre("Sort time: 1000=1 2000=2"));
}

TEST(TrendFileTest, SizesMayHaveFractionsOrBeHuge) {
  EXPECT_THAT(TrendsIn("n,time\n0.5,1\n1.25,2\n"),
              testing::ElementsAre("values time: 0.5=1 1.25=2"));
  EXPECT_THAT(TrendsIn("n,time\n10,1\n1e30,2\n"),
              testing::ElementsAre("values time: 10=1 1e+30=2"));
}

TEST(TrendFileTest, RefusesWhatIsAmbiguousOrBroken) {
  const auto refuses = [](const char* csv, const char* cause) {
    EXPECT_THAT([&] { TrendsIn(csv); },
                testing::ThrowsMessage<UsageError>(testing::HasSubstr(cause)));
  };
  refuses("n;t\n1.000;2\n", "thousands or a fraction");
  refuses("n,t\n1,2\n2,soon\n", "f, line 3: column 2");
  refuses("who,n,t\na,1,n/a\na,2,3\n", "f, line 2: column 3");
  refuses("n,t\nabout 1,2\n2,3\n", "f, line 2: column 1");
  refuses("n,t\n1,2\n2,3,4\n", "3 fields");
  refuses("words\n", "neither JSON nor a CSV");
}

TEST(TrendFileTest, TakesEachArgumentOfABenchmarkInTurn) {
  EXPECT_THAT(
      TrendsIn(
          R"({"benchmarks": [{"name": "B/1/k:1/threads:2", "cpu_time": 1}, {"name": "B/2/k:1/threads:2", "cpu_time": 2},
      {"name": "B/1/k:5/threads:2", "cpu_time": 3, "time_unit": "us"}]})"),
      testing::ElementsAre("B/n/k:1/threads:2 time: 1=1 2=2",
                           "B/1/k:n/threads:2 time: 1=1 5=3000"));
}

}  // namespace
}  // namespace ladder::bench
