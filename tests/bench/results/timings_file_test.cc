#include "bench/results/formats/timings_file.h"

#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/analyze/growth/trend.h"
#include "bench/results/formats/column_choice.h"
#include "bench/results/metric.h"
#include "bench/support/errors.h"
#include "ladder/text.h"

namespace ladder::bench {
namespace {

// "name metric: size=value ..." for each trend.
std::vector<std::string> TrendsIn(const std::string& bytes, const ColumnChoice& choice = {}) {
  std::vector<std::string> lines;
  for (const Trend& trend : TrendsOf(ParseTimings(DecodeText(bytes), "f", choice))) {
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
  refuses("n,t\n1,2 ms\n2,3\n", "some of its values have a unit");
  refuses("rows,cols,t\n10,30,1\n10,40,2\n20,30,3\n",
          "may be \"rows\" or \"cols\". Say which with --size");
  refuses("1,1000,2.5\n2,2000,5\n3,4000,9\n", "Say which with --size");
  refuses("x,10,20\n100,1,2\n200,3,4\n", "--by 1 for the first, or --size 1");
  refuses("n,t\nabout 1,2\n2,3\n", "f, line 2: column 1");
  refuses("n,t\n1,2\n2,3,4\n", "3 fields");
  refuses("words\n", "neither JSON nor a CSV");
}

TEST(TrendFileTest, FindsTheSizeAmongOtherNumbers) {
  for (const char* csv :
       {"trial,input_size,time_ns\n1,10,1\n2,20,4\n", ",Length,ns\n0,10,1\n1,20,4\n",
        "run,elements,time_ns\n1,10,1\n2,10,1\n1,20,4\n2,20,4\n",
        "log2(n),Tamanho,tempo (ns),speedup\n3,10,1,2\n4,20,4,3\n",
        "size,mean_ns,stddev_ns,min_ns,max_ns\n10,1,9,0,7\n20,4,9,0,7\nTotal,5,,,\n",
        "n,run 1 (ns),run 2 (ns),run 3 (ns)\n10,1,1,9\n20,4,4,0\n",
        "file,n,time_ns,sorted\na.txt,10,1,true\nb.txt,20,4,true\n",
        "n,time,Remarks\n-,(ns),\n10,1,checked\n20,4,checked\n",
        "Runs,5\n\nn,time,unit\n10,1,ns\n20,0.004,us\n"}) {
    EXPECT_THAT(TrendsIn(csv), testing::ElementsAre("values time: 10=1 20=4")) << csv;
  }
}

TEST(TrendFileTest, ReadsUnitsAndWordsInCells) {
  for (const char* text :
       {"n,time\nn=1000,20 ms\nn=2000,1.5s\n", "Size 1000;20ms\nSize 2k;0m1,5s\n",
        "Size: 1000 Time: 20 ms\nSize: 2000 Time: 1500 ms\n",
        "n=1000, time=20,0 ms\nn=2000, time=1500,000 ms\n",
        "Input size   Time (ms)\n----------\n      10^3   20 ± 1\n     2,000   1500\n",
        "| n | s |\n|--|--|\n| 1,000 | 0.02 |\n| 2,000 | **1.5** |\n"}) {
    EXPECT_THAT(TrendsIn(text), testing::ElementsAre("values time: 1000=2e+07 2000=1.5e+09"))
        << text;
  }
}

TEST(TrendFileTest, FindsSeriesInEveryLayout) {
  for (const char* text :
       {"n,Heap sort,std::sort\n10,1,2\n20,3,4\n",
        "algorithm,10,20\nHeap sort,1,3\nstd::sort,2,4\nTotal,3,7\n",
        ",n=10,n=20,remark\nHeap sort,1,3,slow\nstd::sort,2,4,\n",
        "name,n,time\nHeap sort,10,1\n,20,3\nstd::sort,10,2\n,20,4\n",
        "Heap sort\nn,time\n10,1\n20,3\n\nstd::sort\nn,time\n10,2\n20,4\n",
        "10 elements\nHeap sort  1\nstd::sort  2\n20 elements\nHeap sort  3\nstd::sort  4\n"}) {
    EXPECT_THAT(TrendsIn(text),
                testing::ElementsAre("Heap sort time: 10=1 20=3", "std::sort time: 10=2 20=4"))
        << text;
  }
  EXPECT_THAT(TrendsIn("n,threads,time\n10,1,8\n20,1,9\n20,8,2\n40,8,3\n"),
              testing::ElementsAre("threads:1 time: 10=8 20=9", "threads:8 time: 20=2 40=3"));
}

TEST(TrendFileTest, AToolsCsvMayHaveBeenThroughASpreadsheet) {
  EXPECT_THAT(TrendsIn("Benchmark,Mode,Threads,Samples,Score,Unit,Param: size\n"
                       "a,avgt,1,2,1.5,ns/op,500.0\na,avgt,1,2,6.5,ns/op,\"2,000\"\n"),
              testing::ElementsAre("a time: 500=1.5 2000=6.5"));
}

TEST(TrendFileTest, CountsAreNoTimes) {
  EXPECT_THAT(TrendsIn("n,comparisons,swaps\n10,9,0\n20,19,0\n"),
              testing::ElementsAre("comparisons count: 10=9 20=19", "swaps count: 10=0 20=0"));
  EXPECT_THAT(TrendsIn("who,n,metric,value\na,10,time_ns,1\na,10,swaps,5\n"),
              testing::ElementsAre("a time: 10=1", "a/swaps count: 10=5"));
}

TEST(TrendFileTest, ACellWithNoValueIsNoted) {
  for (const std::string gap : {"timeout", "#N/A", "n/a", "> 60 s", "-1"}) {
    const std::string csv = "n,slow,quick\n10," + gap + ",1\n20,5,2\n";
    EXPECT_THAT(TrendsIn(csv), testing::ElementsAre("slow time: 20=5", "quick time: 10=1 20=2"))
        << gap;
    EXPECT_THAT(ParseTimings(csv, "f").origins.at(0).notes,
                testing::ElementsAre(testing::HasSubstr("Line 2 has no value for slow")));
  }
}

TEST(TrendFileTest, FlagsChooseOtherwise) {
  const std::string csv = "rows,cols,t,u\n10,30,1,5\n10,40,2,6\n20,30,3,7\n20,40,4,8\n";
  EXPECT_THAT(TrendsIn(csv, {"COLS", {"3"}, {"rows"}}),
              testing::ElementsAre("rows:10 time: 30=1 40=2", "rows:20 time: 30=3 40=4"));
  EXPECT_THAT([&] { TrendsIn(csv, {.size = "depth"}); },
              testing::ThrowsMessage<UsageError>(
                  testing::HasSubstr("no column \"depth\". Choose from \"rows\", \"cols\"")));
  const std::string console = "BM/1/k:1 9 ns 1 ns 5\nBM/2/k:1 8 ns 7 ns 5\nBM/1/k:5 6 ns 5 ns 5\n";
  EXPECT_THAT(TrendsIn(console, {"k", {"real_time"}}),
              testing::ElementsAre("BM/1/k:n time: 1=9 5=6"));
}

TEST(TrendFileTest, ReadsEachOutputOfGoogleBenchmark) {
  const std::string preamble =
      "Running ./b\nRun on (8 X 3000 MHz CPU s)\nLoad Average: 0.52, 0.68, 1.00\n";
  for (
      const char* text :
      {R"({"benchmarks": [{"name": "B<a, b>/8", "cpu_time": 2}, {"name": "B<a, b>/64", "cpu_time": 3, "time_unit": "us"},
          {"name": "B<a, b>_RMS", "rms": 1}]})"
       "\nDone\n",
       "name,iterations,real_time,cpu_time,time_unit\n\"B<a, b>/8\",9,2,2,ns\n\"B<a, "
       "b>/64\",9,3,3,us\n\"B<a, b>_BigO\",,1,1,N\n",
       "Benchmark Time CPU Iterations\n---\n\033[0;32mB<a, b>/8 \033[m 2.00 ns 2.00 ns 9 a "
       "label\nB<a, b>/64 3 us 3 us 9\nB<a, b>_BigO 1 N 1 N\n",
       "12:00 Benchmark Time(ns) CPU(ns) Iterations\n12:00 B<a, b>/8 2 2 9\n12:01 B<a, b>/64 3000 "
       "3000 9\n",
       "Benchmark Time CPU Iterations\nB<a, b>/8_mean 2 ns 2 ns 3\nB<a, b>/8_stddev 9 ns 9 ns "
       "3\nB<a, b>/8_cv 1 % 1 % 3\nB<a, b>/64 3 us 3 us 9\n"}) {
    EXPECT_THAT(TrendsIn(preamble + text), testing::ElementsAre("B<a, b> time: 8=2 64=3000"))
        << text;
  }
}

TEST(TrendFileTest, FindsTheSizeWhereverABenchmarkHasIt) {
  const auto trends = [](const std::vector<std::string>& names) {
    std::string text = "Benchmark Time CPU Iterations\n";
    for (const std::string& name : names) text += name + " 1 ns 1 ns 1\n";
    return TrendsIn(text);
  };
  EXPECT_THAT(trends({"M/8/8/16", "M/9/9/18"}), testing::ElementsAre("M/n/n/2n time: 8=1 9=1"));
  EXPECT_THAT(trends({"S<8>", "S<16>", "S<32>"}), testing::ElementsAre("S<n> time: 8=1 16=1 32=1"));
  EXPECT_THAT(trends({"C/512", "C/4k", "C/1MiB"}),
              testing::ElementsAre("C/n time: 512=1 4096=1 1.04858e+06=1"));
  EXPECT_THAT(trends({"S<int8>", "S<int16>", "S<int32>", "S<int64>", "v_1", "v_2", "v_3"}),
              testing::IsEmpty());
}

TEST(TrendFileTest, WorkOnOtherThreadsGoesByWallTime) {
  EXPECT_THAT(
      TrendsIn("BM/1 20 ns 10 ns 1 max_bytes_used=1k\nBM/2 90 ns 10 ns 1 max_bytes_used=4k\n"),
      testing::ElementsAre("BM time: 1=20 2=90", "BM heap: 1=1000 2=4000"));
}

TEST(TrendFileTest, AScanOfHyperfineIsOneSeries) {
  for (const char* text :
       {"command,mean,stddev,median,user,system,min,max,parameter_n\n./a10 "
        "10,9,0,1,0,0,0,0,10\n./a10 20,9,0,2,0,0,0,0,20\n",
        R"({"results": [{"command": "./a10 10", "times": [1], "parameters": {"n": "10"}},
                        {"command": "./a10 20", "median": 2, "parameters": {"n": "20"}}]})"}) {
    EXPECT_THAT(TrendsIn(text), testing::ElementsAre("./a10 {n} time: 10=1e+09 20=2e+09")) << text;
  }
}

TEST(TrendFileTest, ARateOfJmhBecomesATime) {
  EXPECT_THAT(
      TrendsIn(
          R"csv("Benchmark","Mode","Threads","Samples","Score","Score Error (99,9%)","Unit","Param: size"
"a.B.c","thrpt",1,5,"0,500",NaN,"ops/us",10
"a.B.c:gc.alloc.norm","thrpt",1,5,24,0,"B/op",10
"a.B.c","thrpt",1,5,"0,125",0,"ops/us",20
)csv"),
      testing::ElementsAre("a.B.c time: 10=2000 20=8000", "a.B.c/gc.alloc.norm count: 10=24"));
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
