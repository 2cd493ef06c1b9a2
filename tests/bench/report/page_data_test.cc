#include "bench/report/page/page_data.h"

#include <gmock/gmock.h>

#include "bench/report/markup.h"
#include "bench/results/formats/json.h"
#include "tests/bench/analyze/made_up_results.h"

namespace ladder::bench {
namespace {

class PageDataTest : public ::testing::Test, public MadeUpResults {
 protected:
  Json FirstRace() const { return ParseJson(ProblemData(RacesOf(results)))[0]; }
};

TEST_F(PageDataTest, SizesAreTextAndStopsPointAmongThem) {
  for (const int size : {10, 100, 1000}) Measure("a", size, {1});
  StopAt("b", 500, StopReason::kWrong);
  EXPECT_EQ(Dump(FirstRace()["sizes"]), R"(["10","100","1,000"])");
  EXPECT_EQ(FirstRace()["telling"], 1);
  EXPECT_EQ(Dump(FirstRace()["entrants"][1]["stop"]),
            R"({"phrase":"wrong answer at n = 500","from":2,"couldGoOn":false})");
  EXPECT_EQ(FirstRace()["entrants"][1]["fault"], true);
}

TEST_F(PageDataTest, AnyBytesBecomeOneLineOfText) {
  Measure("\"二\n\xff", 1, {1});
  EXPECT_EQ(FirstRace()["entrants"][0]["name"], "\"二 \uFFFD");
}

TEST_F(PageDataTest, NothingInItCanEndItsElement) {
  EXPECT_EQ(Markup::JsonScript(R"(["</script>&"])").markup(),
            R"(<script type="application/json">["\u003c/script\u003e\u0026"]</script>)");
}

}  // namespace
}  // namespace ladder::bench
