#include "bench/results/file.h"

#include <gmock/gmock.h>

#include "absl/strings/str_replace.h"
#include "bench/results/case_file.h"
#include "bench/results/join.h"
#include "bench/support/errors.h"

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

TEST(JoinTest, JoinsOnlyWhatCanShareAChart) {
  Results results = Sample();
  Results more = Sample();
  EXPECT_THAT([&] { JoinResults(results, more, "b"); },
              ThrowsMessage<UsageError>(HasSubstr("both measure")));
  more.measurements[0].id = results.stops[0].id;
  more.context.platform.cpu = "Another";
  EXPECT_THAT([&] { JoinResults(results, more, "b"); },
              ThrowsMessage<UsageError>(HasSubstr("Another")));
  more.context = results.context;
  JoinResults(results, more, "b");
  EXPECT_EQ(results.measurements.size(), 2);
  EXPECT_THAT(results.stops, testing::IsEmpty());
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
