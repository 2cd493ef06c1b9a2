#include "bench/jobs/run/sweep.h"

#include <algorithm>
#include <vector>

#include <gmock/gmock.h>

#include "bench/harness/suite/suite.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

TEST(SweepTest, OfASeriesThatReachesOnlyTheMapTheFirstCaseIsCounted) {
  Suite suite(kFixtures);
  const Catalogue& catalogue = suite.Describe().catalogue;
  const ProblemInfo& plane = *std::ranges::find(catalogue, "plane", &ProblemInfo::name);
  const SeriesPlan plan = {
      .problem = &plane,
      .approach = &*std::ranges::find(plane.approaches, "sum", &ApproachInfo::name),
      .shape = "plain",
      .cases = {{{10, 10}, Purpose::kMap}, {{10, 100}, Purpose::kMap}}};
  Progress progress;
  const SweepOutcome outcome = Sweep(suite, {plan}, {}, {}, Deadline(60), progress);

  std::vector<bool> counted;
  for (const Point& point : outcome.series.at(0).points)
    counted.push_back(point.values.Has(Metric::kWork));
  EXPECT_THAT(counted, testing::ElementsAre(true, false));
}

}  // namespace
}  // namespace ladder::bench
