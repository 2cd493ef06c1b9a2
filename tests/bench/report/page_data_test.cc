#include "bench/report/page/page_data.h"

#include <gmock/gmock.h>

#include "bench/report/markup.h"
#include "bench/results/formats/json.h"
#include "tests/bench/analyze/made_up_results.h"

namespace ladder::bench {
namespace {

class PageDataTest : public ::testing::Test, public MadeUpResults {
 protected:
  Json FirstRace() const { return ParseJson(ProblemData(RacesOf(results)))["races"][0]; }
  Json FirstCaseOf(int series) const { return FirstRace()["series"][series]["cases"][0]; }
};

TEST_F(PageDataTest, HoldsEachMetric) {
  Measure("a", 4, {10, 20, 30}, {.heap_bytes = 64, .stack_bytes = 32, .work = 7});
  EXPECT_EQ(FirstCaseOf(0), ParseJson(R"({"size": 4, "items": 4, "time": 20, "quartiles": [15, 25],
                                          "beatenBy": [], "heap": 64, "stack": 32,
                                          "work": 7, "memory": 96})"));
}

TEST_F(PageDataTest, ToBeatIsToWinClearlyOnOneCountAndNotLoseOnTheOther) {
  Measure("fast", 1, {10}, {.heap_bytes = 9000});
  Measure("lean", 1, {50}, {.stack_bytes = 32});
  Measure("slow", 1, {90}, {.stack_bytes = 32});
  Measure("nearly-as-lean", 1, {50}, {.stack_bytes = 48});
  Measure("wrong", 1, {1});
  StopAt("wrong", 2, StopReason::kWrong);
  EXPECT_EQ(Dump(FirstCaseOf(0)["beatenBy"]), "[]");
  EXPECT_EQ(Dump(FirstCaseOf(1)["beatenBy"]), "[]");
  EXPECT_EQ(Dump(FirstCaseOf(2)["beatenBy"]), "[1]");
  EXPECT_EQ(Dump(FirstCaseOf(3)["beatenBy"]), "[]");
  EXPECT_EQ(FirstRace()["series"][4]["fault"], true);
}

TEST_F(PageDataTest, NamesTheMetricsThatGrowExponentially) {
  Declare("a", Rung::kNaive, "2^n");
  Measure("a", 1, {1});
  EXPECT_EQ(Dump(FirstRace()["series"][0]["exponential"]), R"(["time","work"])");
}

TEST_F(PageDataTest, AnUnknownStackIsLeftOut) {
  Measure("a", 1, {1}, {.stack_bytes = std::nullopt});
  EXPECT_FALSE(FirstCaseOf(0).contains("stack"));
}

TEST_F(PageDataTest, ReadingBelongsToTheRace) {
  Measure("a", 5, {100});
  Measure("b", 5, {100}).values.Add(Metric::kReadTime, 40);
  EXPECT_EQ(FirstRace()["reading"], ParseJson(R"([{"size": 5, "items": 5, "time": 40}])"));
}

TEST_F(PageDataTest, AnyBytesBecomeOneLineOfText) {
  Measure("\"二\n\xff", 1, {1});
  EXPECT_EQ(FirstRace()["series"][0]["name"], "\"二 \uFFFD");
}

TEST_F(PageDataTest, NothingInItCanEndItsElement) {
  EXPECT_EQ(Markup::JsonScript(R"(["</script>&"])").markup(),
            R"(<script type="application/json">["\u003c/script\u003e\u0026"]</script>)");
}

}  // namespace
}  // namespace ladder::bench
