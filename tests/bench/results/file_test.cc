#include <stdexcept>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/analyze/series.h"
#include "bench/process/side.h"
#include "bench/results/catalogue.h"
#include "bench/results/formats/case_file.h"
#include "bench/results/formats/json.h"
#include "bench/results/formats/results_json.h"
#include "bench/results/join.h"
#include "bench/results/results.h"
#include "bench/support/errors.h"
#include "ladder/claim.h"
#include "ladder/rung.h"

namespace ladder::bench {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Results Sample() {
  const Claims claims{ParseClaim("<= n 2^n"), ParseClaim("n log n"), ParseClaim("1")};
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
          .measurements = {{.id = {"p", "a", "my \"file\"", 10},
                            .samples = {3, 1.5, 2},
                            .cpu_ns = 2,
                            .memory = {1, 2, 3},
                            .input_hash = "01",
                            .answer_hash = "02"}},
          .stops = {{{"p", "a", "s", 20}, StopReason::kStack, "deep"}}};
}

auto ParseWith(const std::string& from, const std::string& to) {
  return [=] { ParseResults(absl::StrReplaceAll(WriteResults(Sample()), {{from, to}}), "r.json"); };
}

TEST(ResultsFileTest, NothingIsLostOnTheWayThrough) {
  EXPECT_EQ(ParseResults(WriteResults(Sample()), ""), Sample());
  EXPECT_THAT(WriteResults(Sample()), HasSubstr(R"("real_time":2.0)"));
}

TEST(ResultsFileTest, ADamagedFileIsRefusedWithThePlace) {
  EXPECT_THAT(ParseWith("\"ladder_format\":1", "\"ladder_format\":2"),
              ThrowsMessage<UsageError>(HasSubstr("format 2")));
  EXPECT_THAT(ParseWith("[3.0,1.5,2.0]", "[]"),
              ThrowsMessage<UsageError>(HasSubstr("r.json: row 1 of \"benchmarks\"")));
  EXPECT_THAT(ParseWith("p/a/s/20", "p/b/s/20"),
              ThrowsMessage<UsageError>(HasSubstr("row 1 of \"stopped\"")));
  EXPECT_THAT(ParseWith("\"stopped\"", "stopped"), ThrowsMessage<UsageError>(HasSubstr("line 9")));
  EXPECT_THAT([] { ParseResults(std::string(100'000, '['), ""); },
              ThrowsMessage<UsageError>(HasSubstr("nested")));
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
  more.measurements[0].id = more.stops[0].id;
  const Results joined = JoinResults({Sample(), more});
  EXPECT_EQ(joined.measurements.size(), 2);
  EXPECT_EQ(joined.catalogue, more.catalogue);
  EXPECT_THAT(joined.stops, testing::IsEmpty());
}

TEST(JoinTest, UnlikeRunsAreLabelledAndOverlaid) {
  Results other = Sample();
  other.context.platform.cpu = "Another";
  const Results joined = JoinResults({Sample(), other});
  EXPECT_THAT(joined.context.platform.runs, testing::ElementsAre("[A] Some CPU", "[B] Another"));
  EXPECT_EQ(joined.context.platform.cpu, "");
  const std::vector<Series> series = RacesOf(joined).back().series;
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
