#include "bench/report/text/table.h"

#include <limits>
#include <sstream>

#include <gmock/gmock.h>

#include "bench/report/document/terminal.h"
#include "bench/report/printable.h"
#include "tests/bench/analyze/made_up_results.h"

namespace ladder::bench {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

class TableTest : public ::testing::Test, public MadeUpResults {
 protected:
  std::string Table() const { return ForTerminal(ResultsDocument(results)); }
};

TEST_F(TableTest, ShowsTheUsualLimitOrHowFarAnApproachGot) {
  Declare("naive", Rung::kNaive, "2^n");
  Measure("naive", 20, {3e6}, {.stack_bytes = 2048});
  StopAt("naive", 22, StopReason::kTime);
  for (const int size : {20, 100, 1000}) {
    Measure("table", size, {0.9 * size, 1.0 * size, 1.1 * size}, {.heap_bytes = 8 * size});
    Measure("rolling", size, {size < 1000 ? 1.0 * size : 5});
  }
  EXPECT_THAT(Table(), ::testing::StartsWith(R"(game / random
  > Pick rolling: it ties for fastest with table at n = 100, and none is leaner
  approach    n     time  spread   heap     stack  reached  stop
  naive      20  3.00 ms       -    0 B  2.00 KiB       20  time
  table     100   100 ns     10%  800 B       0 B    1,000
  rolling   100   100 ns       -    0 B       0 B    1,000
)"));
}

TEST_F(TableTest, AFaultStandsOutWithItsDetail) {
  Measure("good", 7, {5});
  StopAt("bad", 7, StopReason::kWrong, "said 3, not 4");
  EXPECT_THAT(Table(), ContainsRegex("bad( +-){6} +WRONG"));
  EXPECT_THAT(Table(), HasSubstr("!! bad stopped at n = 7 (wrong answer): said 3, not 4"));
  EXPECT_THAT(Table(), HasSubstr("Pick good: it alone was measured at n = 7"));
}

TEST_F(TableTest, ALoneApproachWinsNothing) {
  Measure("only", 7, {5});
  EXPECT_THAT(Table(), Not(HasSubstr("  > ")));
}

TEST_F(TableTest, ListsUncheckedSizesAsRanges) {
  for (const int size : {1, 2, 5, 10, 20})
    Measure("a", size, {5}).checked_against = size == 2 ? "b" : "";
  EXPECT_THAT(Table(), HasSubstr("a at n = 1 and 5 to 20\n"));
}

TEST_F(TableTest, PointsOutANoisyMachine) {
  Measure("a", 1, {5});
  EXPECT_THAT(Table(), Not(HasSubstr("Noisy")));
  Measure("a", 2, {5, 10, 20});
  EXPECT_THAT(Table(), HasSubstr("Noisy machine: 50% of the times are uncertain by more than 10%"));
  EXPECT_THAT(Table(), HasSubstr("unaffected"));
  for (Point& point : SeriesOf("a").points) {
    point.values = {};
    point.values.Set(Metric::kTime, {5, 10, 20});
  }
  EXPECT_THAT(Table(), testing::AllOf(HasSubstr("Noisy"), Not(HasSubstr("unaffected"))));
}

TEST_F(TableTest, FitsOneHundredColumnsWhateverItHolds) {
  constexpr std::int64_t kHuge = std::numeric_limits<std::int64_t>::max();
  shape = "\x1b[2J\n" + std::string(300, 's');
  const std::string name(200, 'a');
  Declare(name, Rung::kNaive, "<= n^1.5 log^2 n 1.84^n n!");
  Measure(name, kHuge, {1, 1e300}, {.heap_bytes = kHuge, .stack_bytes = kHuge});
  StopAt("b", 1, StopReason::kCrash, std::string(500, 'd'));
  std::istringstream lines(Table());
  for (std::string line; std::getline(lines, line);) EXPECT_LE(Length(line), 100) << line;
  EXPECT_THAT(Table(), Not(HasSubstr("\x1b")));
}

TEST_F(TableTest, ALongNameIsWholeOnALineOfItsOwn) {
  const std::string name = "memoized-" + std::string(60, 'x');
  for (const int size : {10, 100}) Measure(name, size, {5});
  EXPECT_THAT(Table(), HasSubstr("\n  " + name + "\n"));
  EXPECT_THAT(Table(), Not(HasSubstr("…")));
}

TEST_F(TableTest, SaysWhenNothingWasMeasured) { EXPECT_EQ(Table(), "Nothing was measured.\n"); }

}  // namespace
}  // namespace ladder::bench
