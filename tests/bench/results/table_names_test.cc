// A name is the user's, whatever words are in it.

#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <gmock/gmock.h>

#include "bench/analyze/growth/trend.h"
#include "bench/results/formats/timings_file.h"
#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

using testing::ElementsAre;

// "name metric value" for each trend, at its first size.
std::vector<std::string> FirstValuesIn(const std::string& text) {
  std::vector<std::string> lines;
  for (const Trend& trend : TrendsOf(ParseTimings(text, "f")))
    lines.push_back(
        absl::StrCat(trend.name, " ", NameOf(trend.metric), " ", trend.observations.at(0).value));
  return lines;
}

const std::vector<std::string> kAwkwardNames = {
    "Heap",          "Stack",         "log merge",  "std::map",      "std sort",
    "skip list",     "skiplist v2",   "Max heap",   "min cut",       "Counting sort",
    "Shared memory", "Fixed size",    "Block sort", "Thread pool",   "Error diffusion",
    "CPU",           "Work stealing", "MS",         "Second",        "Average",
    "Median",        "Index scan",    "failover",   "Overflow list", "Sample sort",
    "Run merge",     "Edges first"};

TEST(TableNamesTest, AHeadingBesideOtherNamesIsASeriesOfTimes) {
  for (const std::string& name : kAwkwardNames) {
    EXPECT_THAT(
        FirstValuesIn(absl::StrCat(
            "n,Bubble,", name, ",Quick\n100,9.5,2.5,1.5\n200,38.1,5.6,3.2\n400,150.2,12.1,7.3\n")),
        ElementsAre("Bubble time 9.5", name + " time 2.5", "Quick time 1.5"));
  }
}

TEST(TableNamesTest, ALabelIsASeries) {
  for (const std::string& name : kAwkwardNames) {
    EXPECT_THAT(FirstValuesIn(absl::StrCat("name,n,time\nplain,10,1\nplain,20,2\n", name, ",10,3\n",
                                           name, ",20,4\n")),
                ElementsAre("plain time 1", name + " time 3"));
  }
}

TEST(TableNamesTest, AUnitATwinOrAPlainTimeSaysWhatIsMeasured) {
  EXPECT_THAT(FirstValuesIn("n,time,Heap\n1,1.5,300\n2,2.5,611\n"),
              ElementsAre("values time 1.5", "values heap 300"));
  EXPECT_THAT(
      FirstValuesIn("n,Bubble (ms),Heap (ms),heap (KiB)\n1,1.5,2.5,3\n2,2.5,3.5,6\n"),
      ElementsAre("Bubble (ms) time 1.5e+06", "Heap (ms) time 2.5e+06", "values heap 3072"));
  EXPECT_THAT(FirstValuesIn("n,Bubble time,Bubble memory\n1,1.5,300\n2,2.5,611\n"),
              ElementsAre("Bubble time time 1.5", "Bubble memory heap 300"));
}

TEST(TableNamesTest, WhatOnlyRestatesAnotherColumnIsLeftOut) {
  EXPECT_THAT(
      FirstValuesIn(
          "size,log2(size),mean,min,max,stddev\n8,3,2.5,2.1,3.3,0.2\n16,4,5.5,4.1,6.3,0.4\n"),
      ElementsAre("values time 2.5"));
}

TEST(TableNamesTest, ARateIsTheTimeOfOne) {
  EXPECT_THAT(FirstValuesIn("n,ops/s\n1,2000000\n2,1000000\n"), ElementsAre("values time 500"));
  EXPECT_THAT(FirstValuesIn("n,speed\n1,4 Mops/s\n2,2 Mops/s\n"), ElementsAre("speed time 250"));
  EXPECT_THAT(FirstValuesIn("n,time/s\n1,2\n2,4\n"), ElementsAre("values time 2e+09"));
}

TEST(TableNamesTest, TablesAreToldApartByTheNearestLineThatDiffers) {
  const std::string head = "\nTimes of one call:\n|n|ms|\n|-|-|\n";
  EXPECT_THAT(FirstValuesIn("# Up" + head + "|1|1|\n|2|2|\n# Down" + head + "|1|3|\n|2|9|\n"),
              ElementsAre("Up time 1e+06", "Down time 3e+06"));
}

TEST(TableNamesTest, ToolsOwnTablesAreReadAsTheyMeanThem) {
  EXPECT_THAT(
      FirstValuesIn(
          "name,param:n,median,iqr,outliers,rounds\nf[1],1,2e-6,0,3;4,9\nf[2],2,4e-6,0,1;2,9\n"),
      ElementsAre("f time 2000"));
  EXPECT_THAT(FirstValuesIn("name,iterations,real_time,cpu_time,time_unit\nf/1,9,5,5,ns\nf/"
                            "1_cv,3,0.01,0.01,\nf/2,9,8,8,ns\n"),
              ElementsAre("f time 5"));
  EXPECT_THAT(FirstValuesIn("Benchmark,Mode,Threads,Score,Unit,Param: "
                            "n\nf,thrpt,8,80,ops/us,1\nf,thrpt,8,40,ops/us,2\n"),
              ElementsAre(testing::EndsWith(" time 100")));
}

TEST(TableNamesTest, ATableIsNotTakenForAToolsOutputByItsWords) {
  EXPECT_THAT(FirstValuesIn("Benchmark,n,time\nsum,10,20 ns/op\nsum,20,41 ns/op\n"),
              ElementsAre("sum time 20"));
}

}  // namespace
}  // namespace ladder::bench
