#include "bench/jobs/run/impossible_time.h"

#include <algorithm>
#include <optional>
#include <string>

#include <absl/strings/str_cat.h>

#include "bench/support/units.h"

namespace ladder::bench {
namespace {

// A sample that has become far shorter than planned is mostly the clock's own cost.
constexpr double kRoomForTheClock = 5;
constexpr double kLongSampleSeconds = 0.01;
constexpr double kMostSecondsToLookAgain = 1;

// The count is of a first call on the first input. Later calls may find a table built, and other
// inputs be far easier, so both are taken again, alike.
std::optional<std::string> WhyImpossible(const Point& point, Case c, Harness& harness,
                                         const LaunchOptions& launch) {
  const Deadline deadline(kMostSecondsToLookAgain);
  const std::optional<WorkCount> count = harness.CountWork(c, kAnyWork, launch, deadline);
  const double work = count ? count->steady_work.value_or(0) : 0;
  if (!IsImpossible(kRoomForTheClock * work, point.time())) return std::nullopt;

  c.one_input = true;
  const TrialPlan plan = {.launch = launch, .samples = 2, .sample_seconds = kLongSampleSeconds};
  const Values times = harness.Try(c, plan, deadline).reading.point.values;
  const double ns = std::max(*times.Of(Metric::kTime), *times.Of(Metric::kCpuTime));
  if (!IsImpossible(work, ns)) return std::nullopt;
  return absl::StrCat("no time is given: no CPU does ", FormatCount(work), " counted steps in ",
                      FormatSeconds(ns / 1e9),
                      ". Its calls skip their work, or the compiler has removed it");
}

}  // namespace

void DropImpossibleTimes(Series& series, const Climb& climb, Harness& harness,
                         const LaunchOptions& launch) {
  if (series.HasFault()) return;
  for (const Point& point : series.points) {
    if (!IsImpossible(kRoomForTheClock * point.values.Of(Metric::kWork).value_or(0), point.time()))
      continue;
    std::optional<std::string> why;
    try {
      why = WhyImpossible(point, climb.CaseAt(point.at), harness, launch);
    } catch (const CaseStopped&) {
      continue;  // What takes that long is doing its work.
    }
    if (!why) continue;
    series.stops = {{point.at, StopReason::kDeclined, *why}};
    return series.points.clear();
  }
}

}  // namespace ladder::bench
