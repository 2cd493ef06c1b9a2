#include "bench/results/formats/outside/benchmark_json.h"

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "bench/results/metric.h"
#include "bench/results/reading.h"
#include "bench/results/series.h"
#include "bench/support/arguments.h"
#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<Reading> Parse(const std::string& rows) {
  return ReadingsOf(
      ParseBenchmarkJson(R"({"context": {}, "benchmarks": [)" + rows + "]}", "f.json"));
}

TEST(BenchmarkFileTest, RepetitionsAreSamplesInAnyUnit) {
  const std::vector<Reading> cases = Parse(R"(
    {"name": "a_mean", "repetition_index": 0, "real_time": 9, "cpu_time": 1, "time_unit": "us", "x": NaN},
    {"name": "a_mean", "repetition_index": 1, "real_time": 9, "cpu_time": 2, "time_unit": "ms", "x": -Infinity},
    {"name": "a_mean_cv", "run_name": "a_mean", "run_type": "aggregate", "aggregate_name": "cv", "cpu_time": 0.1},
    {"name": "a_BigO", "run_name": "a", "run_type": "aggregate", "aggregate_name": "BigO", "big_o": "N"},
    {"name": "a_RMS", "run_name": "a", "run_type": "aggregate", "aggregate_name": "RMS", "rms": 0.1},
    {"name": "NaN/real_time/threads:2", "real_time": 7, "cpu_time": 1})");
  ASSERT_EQ(cases.size(), 2);
  EXPECT_EQ(cases[0].name, "a_mean");
  EXPECT_THAT(cases[0].point.values.Samples(Metric::kTime), ElementsAre(1e3, 2e6));
  EXPECT_EQ(cases[1].name, "NaN/real_time/threads:2");
  EXPECT_THAT(cases[1].point.values.Samples(Metric::kTime), ElementsAre(7));
}

TEST(BenchmarkFileTest, AggregatesAloneGiveAMiddleAndAnError) {
  const std::vector<Reading> cases = Parse(R"(
    {"run_name": "a", "run_type": "aggregate", "aggregate_name": "mean", "iterations": 4, "cpu_time": 110},
    {"run_name": "a", "run_type": "aggregate", "aggregate_name": "median", "iterations": 4, "cpu_time": 100},
    {"run_name": "a", "run_type": "aggregate", "aggregate_name": "stddev", "iterations": 4, "cpu_time": 10})");
  EXPECT_THAT(cases.at(0).point.values.Samples(Metric::kTime), ElementsAre(100));
  EXPECT_DOUBLE_EQ(cases[0].point.standard_error.value(), 0.05);
}

TEST(BenchmarkFileTest, FailedAndSkippedRowsHaveNoTime) {
  const std::vector<Reading> cases = Parse(R"(
    {"name": "a", "error_occurred": true, "error_message": "no device", "cpu_time": 0},
    {"name": "b", "skipped": true, "skip_message": "not today", "cpu_time": 0},
    {"name": "c", "cpu_time": Infinity})");
  EXPECT_EQ(cases.at(0).outcome, Outcome::kFailed);
  EXPECT_EQ(cases[0].trouble, "no device");
  EXPECT_EQ(cases.at(1).outcome, Outcome::kSkipped);
  EXPECT_EQ(cases.at(2).outcome, Outcome::kSkipped);
}

TEST(BenchmarkFileTest, NumbersInANameAreItsArguments) {
  const std::vector<Series> series = ParseBenchmarkJson(R"({"benchmarks": [
    {"name": "Grid/64/rows:2/threads:4", "cpu_time": 1}, {"name": "Grid/8/rows:2/threads:4", "cpu_time": 2},
    {"name": "Grid/007", "cpu_time": 3}]})",
                                                        "f.json")
                                         .series;
  ASSERT_EQ(series.size(), 2);
  EXPECT_THAT(series[0].parameters, ElementsAre(testing::Field(&Parameter::name, "n"),
                                                testing::Field(&Parameter::name, "rows")));
  EXPECT_EQ(series[0].points.at(0).at, (Arguments{8, 2}));
  EXPECT_EQ(series[0].CaseName({64, 2}), "Grid/64/rows:2/threads:4");
  EXPECT_FALSE(series[0].Has(Metric::kHeap));
  EXPECT_EQ(series[1].CaseName({}), "Grid/007");
}

TEST(BenchmarkFileTest, ABadRowIsNamed) {
  EXPECT_THAT([] { Parse(R"({"name": "a", "cpu_time": 1, "time_unit": "weeks"})"); },
              ThrowsMessage<UsageError>(HasSubstr("f.json: row 1 of \"benchmarks\": \"weeks\"")));
  EXPECT_THAT([] { ParseBenchmarkJson("[1]", "f.json"); },
              ThrowsMessage<UsageError>(HasSubstr("not Google Benchmark's JSON")));
}

}  // namespace
}  // namespace ladder::bench
