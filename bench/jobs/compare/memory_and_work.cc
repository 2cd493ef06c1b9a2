#include "bench/jobs/compare/memory_and_work.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "bench/analyze/compare/changes.h"
#include "bench/jobs/compare/try_case.h"

namespace ladder::bench {
namespace {

constexpr int kMostRecounts = 7;
constexpr int kRecountsIfExact = 2;
// Luck does not move a count this far twice running, on a log scale.
constexpr double kPlainChange = 0.25;

bool IsSame(const Change& change) { return change.verdict == Verdict::kSame; }

bool IsPlain(const Change& change) {
  return IsSame(change) || (change.verdict != Verdict::kUnsure &&
                            std::abs(std::log(change.ratio.value_or(HUGE_VAL))) > kPlainChange);
}

}  // namespace

bool CountWorkAlike(const ComparisonSetup& setup) {
  const std::string before = setup.sides[0]->platform().counted_target;
  const std::string after = setup.sides[1]->platform().counted_target;
  return before.empty() || after.empty() || before == after;
}

std::vector<Change> CompareMemoryAndWork(ComparisonSetup& setup, const Both<std::string>& names,
                                         double threshold, Both<Reading> trials,
                                         const Deadline& deadline) {
  if (!CountWorkAlike(setup)) trials[0].point.values.Set(Metric::kWork, {});
  Both<std::vector<Reading>> readings = {{{trials[0]}, {trials[1]}}};
  std::vector<Change> changes = CountedChanges(readings[0], readings[1], threshold);
  if (std::ranges::all_of(changes, IsSame)) return changes;

  for (int recounts = 0; recounts < kMostRecounts; ++recounts) {
    for (const std::size_t side : {0, 1}) {
      if (auto again = CountAgain(setup, side, names[side], deadline))
        readings[side].push_back(std::move(*again));
    }
    changes = CountedChanges(readings[0], readings[1], threshold);
    const auto is_settled = [&](const Change& change) {
      const bool repeats = change.interval && change.interval->low == change.interval->high;
      return IsPlain(change) || (repeats && recounts + 1 >= kRecountsIfExact);
    };
    if (std::ranges::all_of(changes, is_settled)) break;
    if (!deadline.Passed() || !setup.paired()) continue;
    for (Change& change : changes) {
      if (!IsPlain(change)) change.Doubt("the budget ended before it was confirmed");
    }
    break;
  }
  return changes;
}

}  // namespace ladder::bench
