// `check`, `verify` and `worst` on a made-up machine with slow spells.

#include <cstdint>
#include <vector>

#include <gmock/gmock.h>

#include "bench/jobs/check/check.h"
#include "bench/jobs/selection.h"
#include "bench/jobs/verify/verify.h"
#include "bench/jobs/worst/worst.h"
#include "tests/bench/made_up/machine.h"

namespace ladder::bench {
namespace {

TEST(MadeUpCheck, AnyBudgetReachesLargeInputsAndBlamesTheMinority) {
  for (const double seconds : {0.3, 1.0, 10.0}) {
    Machine machine(1);
    MadeUpHarness harness(machine,
                          {{.name = "a"}, {.name = "b"}, {.name = "late", .wrong_from = 20'000}});
    Progress progress;
    const CheckReport report = CrossCheck(harness, harness.Describe().catalogue[0],
                                          {.deadline = Deadline(seconds)}, progress);
    ASSERT_EQ(report.findings.size(), 1) << seconds;
    EXPECT_THAT(report.findings[0].suspects, testing::ElementsAre("late"));
    if (seconds == 10) {
      EXPECT_EQ(report.findings[0].input, "20000");
    }
    EXPECT_LE(machine.now(), seconds + 0.05);
  }
}

TEST(MadeUpVerify, NoiseChangesNoVerdict) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    Machine machine(seed, /*jitter=*/1);
    MadeUpHarness harness(machine,
                          {{.name = "true", .touchiness = 3}, {.name = "false", .power = 2}});
    Progress progress;
    const std::vector<ClaimVerdict> verdicts =
        Verify(harness, SelectSeries(harness.Describe().catalogue, {}), {}, progress);
    ASSERT_EQ(verdicts.size(), 2);
    EXPECT_EQ(verdicts[0].Holds(), true);
    EXPECT_EQ(verdicts[1].Holds(), false);
  }
}

TEST(MadeUpWorst, FindsTheHardInputsWithinItsBudget) {
  Machine machine(1);
  MadeUpHarness harness(machine, {{.name = "a"}, {.name = "b"}});
  const ProblemInfo& problem = harness.Describe().catalogue[0];
  Progress progress;
  const WorstCase found =
      worst::FindWorst(harness, problem, problem.approaches[0], {.seconds = 20}, progress);
  EXPECT_EQ(found.worst.holds, false);
  EXPECT_EQ(found.worst.fit.growth.value().power, 2);
  EXPECT_LE(machine.now(), 20);
}

}  // namespace

}  // namespace ladder::bench
