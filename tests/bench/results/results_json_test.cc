#include "bench/results/formats/results_json.h"

#include <filesystem>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/analyze/race/race.h"
#include "bench/results/catalogue.h"
#include "bench/results/formats/case_file.h"
#include "bench/results/formats/json.h"
#include "bench/results/join.h"
#include "bench/results/reading.h"
#include "bench/results/results.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "ladder/claim.h"
#include "ladder/rung.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Results Sample() {
  const Claims claims = {{Metric::kTime, ParseClaim("<= n 2^n")},
                         {Metric::kHeap, ParseClaim("n log n")}};
  return {.context = {.run_id = "abc",
                      .date = "2026-01-02T03:04:05Z",
                      .platform = {.commit = "c0ffee",
                                   .cpu = "Some CPU",
                                   .caches = {{"Data", 1, 32768, 1}}},
                      .seed = 7,
                      .load_avg = {0.5, 1, 2},
                      .pinned_cpu = 1},
          .catalogue = {{.name = "p",
                         .shapes = {{"s", "a shape"}},
                         .approaches = {{.name = "a",
                                         .rung = Rung::kRmq,
                                         .claims = claims,
                                         .by_shape = {{"s", {}}}}}}},
          .series = {{.id = {"p", "a", "my \"file\""},
                      .points = {{.at = {10},
                                  .values = {{Metric::kTime, 3},
                                             {Metric::kTime, 1.5},
                                             {Metric::kTime, 2},
                                             {Metric::kCpuTime, 2},
                                             {Metric::kHeap, 1},
                                             {Metric::kAllocations, 3}},
                                  .input_hash = "01",
                                  .answer_hash = "02"}}},
                     {.id = {"p", "a", "s"},
                      .stops = {{{20}, StopReason::kStack, "deep", StopCause::kGenerator}}}}};
}

auto ParseWith(const std::string& from, const std::string& to) {
  return [=] { ParseResults(absl::StrReplaceAll(WriteResults(Sample()), {{from, to}}), "r.json"); };
}

TEST(ResultsFileTest, NothingIsLostOnTheWayThrough) {
  EXPECT_EQ(ParseResults(WriteResults(Sample()), ""), Sample());
  EXPECT_THAT(WriteResults(Sample()), HasSubstr(R"("real_time":2.0)"));
}

TEST(ResultsFileTest, ADamagedFileIsRefusedWithThePlace) {
  EXPECT_THAT(ParseWith("\"ladder_format\":2", "\"ladder_format\":3"),
              ThrowsMessage<UsageError>(HasSubstr("format 3")));
  EXPECT_THAT(ParseWith("[3.0,1.5,2.0]", "[]"),
              ThrowsMessage<UsageError>(HasSubstr("r.json: row 1 of \"benchmarks\"")));
  EXPECT_THAT(ParseWith("p/a/s/20", "p/b/s/20"),
              ThrowsMessage<UsageError>(HasSubstr("row 1 of \"stopped\"")));
  EXPECT_THAT(ParseWith("\"stopped\"", "stopped"), ThrowsMessage<UsageError>(HasSubstr("line 9")));
  EXPECT_THAT([] { ParseResults(std::string(100'000, '['), ""); },
              ThrowsMessage<UsageError>(HasSubstr("nested")));
}

TEST(ResultsFileTest, FormatOneLosesOnlyWhatItMadeUp) {
  const Results results = LoadResults(kSourceRoot / "tests/formats/results-1-program.json");
  const ApproachInfo& program = results.catalogue.at(0).approaches.back();
  EXPECT_TRUE(program.startup_ns);
  EXPECT_THAT(program.claims, testing::IsEmpty());
  EXPECT_EQ(results.catalogue[0].approaches.front().claims.size(), 3);

  const Race race = RacesOf(results).at(0);
  const Values& values = race.entrants.back().points.at(0).values;
  EXPECT_EQ(values.Of(Metric::kStack), std::nullopt);
  EXPECT_EQ(values.Of(Metric::kHeap), std::nullopt);
  EXPECT_EQ(values.Of(Metric::kResident), 2'314'240);
  EXPECT_EQ(values.Memory(), values.Of(Metric::kResident));
  EXPECT_TRUE(race.entrants.front().Has(Metric::kStack));

  std::set<StopCause> causes;
  for (const Entrant& entrant : race.entrants) {
    if (entrant.stop()) causes.insert(entrant.stop()->cause);
  }
  EXPECT_EQ(causes, (std::set{StopCause::kApproach, StopCause::kBudget}));
  EXPECT_EQ(ParseResults(WriteResults(results), ""), results);
}

TEST(ResultsFileTest, FormatTwoOpensWhole) {
  const std::filesystem::path file = kSourceRoot / "tests/formats/results-2.json";
  const Json saved = ParseJson(Contents(file));
  const Json opened = ParseJson(WriteResults(LoadResults(file)));
  ASSERT_EQ(saved.at("benchmarks").size(), 2);
  for (const char* key : {"context", "benchmarks", "stopped"})
    EXPECT_EQ(opened.at(key), saved.at(key)) << key;
}

TEST(ReadingsTest, ACaseThatIsDeclinedOrNotReachedHasNotFailed) {
  Results results = Sample();
  results.series[1].stops = {{{20}, StopReason::kDeclined}, {{30}, StopReason::kTime}};
  const std::vector<Reading> readings = ReadingsOf(results);
  EXPECT_EQ(readings.at(1).outcome, Outcome::kSkipped);
  EXPECT_EQ(readings.at(2).outcome, Outcome::kSkipped);
}

TEST(JsonTest, WhatIsTooWideIsRefusedBeforeItIsParsed) {
  std::string keys = "{";
  for (int i = 0; i <= 1000; ++i) absl::StrAppend(&keys, "\"", i, "\": 1,");
  EXPECT_THAT([&] { ParseJson(keys); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("1,000 keys")));
  EXPECT_THAT([] { ParseJson(std::string(4'000'001, ',')); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("4,000,000 values")));
}

TEST(JoinTest, LikeRunsAddUp) {
  Results more = Sample();
  more.series.pop_back();
  more.series[0].id.shape = "s";
  more.series[0].points[0].at = {20};
  const Results joined = JoinResults({Sample(), more});
  EXPECT_EQ(joined.CountPoints(), 2);
  EXPECT_EQ(joined.catalogue, more.catalogue);
  EXPECT_THAT(joined.series.at(1).stops, testing::IsEmpty());
}

TEST(JoinTest, UnlikeRunsAreLabelledAndOverlaid) {
  Results other = Sample();
  other.context.platform.cpu = "Another";
  const Results joined = JoinResults({Sample(), other});
  EXPECT_THAT(joined.context.platform.runs, testing::ElementsAre("[A] Some CPU", "[B] Another"));
  EXPECT_EQ(joined.context.platform.cpu, "");
  const std::vector<Entrant> series = RacesOf(joined).back().entrants;
  ASSERT_EQ(series.size(), 2);
  EXPECT_EQ(series[1].Name(), "a [B]");
  EXPECT_EQ(JoinResults({Sample(), Sample()}).context.platform.runs.size(), 2);
}

TEST(CaseFileTest, ReadsRowsAndNamesABadLine) {
  EXPECT_THAT(ParseCaseFile("\n{\"Input\": 2, \"expected\": true, \"source\": 1}\n", "c"),
              testing::ElementsAre(testing::FieldsAre("c, line 2", "2", "true")));
  EXPECT_THAT([] { ParseCaseFile("{\"input\": \"1\"}", "c"); },
              ThrowsMessage<UsageError>(HasSubstr("c, line 1: \"expected\" is missing")));
  EXPECT_THROW(ParseCaseFile("\n", "c"), UsageError);
}

}  // namespace

}  // namespace ladder::bench
