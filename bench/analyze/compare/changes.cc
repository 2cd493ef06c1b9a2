#include "bench/analyze/compare/changes.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <tuple>

namespace ladder::bench {
namespace {

// A frame or two is the compiler's or the allocator's doing.
constexpr double kStackSlackBytes = 256;
// The kernel maps a file's pages in batches, as far as it has them cached.
constexpr double kResidentSlackBytes = 1 << 20;

// Rising, and empty unless every launch has one.
std::vector<double> ValuesOf(Metric metric, const std::vector<Reading>& launches) {
  std::vector<double> values;
  for (const Reading& reading : launches) {
    if (!reading.point.values.Has(metric)) return {};
    values.push_back(*reading.point.values.Of(metric));
  }
  std::ranges::sort(values);
  return values;
}

Change CountedChange(const std::string& name, Metric metric, const std::vector<double>& olds,
                     const std::vector<double>& news, double threshold) {
  const double before = olds[olds.size() / 2];
  const double after = news[news.size() / 2];
  Change change{.name = name,
                .metric = metric,
                .verdict = Verdict::kSame,
                .old_value = before,
                .new_value = after,
                .secondary = true,
                .basis = Basis::kCounts};
  if (olds.front() > 0) {
    change.ratio = after / before;
    change.interval = {news.front() / olds.back(), news.back() / olds.front()};
  }
  const double slack = metric == Metric::kStack      ? kStackSlackBytes
                       : metric == Metric::kResident ? kResidentSlackBytes
                                                     : 0;
  if (std::abs(after - before) <= std::max(slack, threshold * before)) return change;
  const double gap = std::max(news.front() - olds.back(), olds.front() - news.back());
  if (gap > std::max(olds.back() - olds.front(), news.back() - news.front())) {
    change.verdict = after > before ? Verdict::kMore : Verdict::kLess;
  } else {
    change.verdict = Verdict::kUnsure;
    change.detail = "it varies from one launch to the next";
  }
  return change;
}

bool Differ(const std::string& a, const std::string& b) {
  return !a.empty() && !b.empty() && a != b;
}

}  // namespace

std::optional<Change> ObstacleBetween(const Reading& before, const Reading& after,
                                      const Judge& judge) {
  const bool was_measured = before.outcome == Outcome::kMeasured;
  const auto obstacle = [&](Verdict verdict, const std::string& detail) {
    return Change{.name = after.name,
                  .verdict = verdict,
                  .lost = was_measured,
                  .side_failed = std::max(before.outcome, after.outcome) > Outcome::kSkipped,
                  .detail = detail};
  };
  if (before.outcome == Outcome::kSkipped && after.outcome == Outcome::kFailed)
    return obstacle(Verdict::kBroken, "new: " + after.trouble);
  if (!was_measured) return obstacle(Verdict::kIncomparable, "old: " + before.trouble);
  if (after.outcome != Outcome::kMeasured) {
    return obstacle(after.outcome == Outcome::kSkipped ? Verdict::kIncomparable : Verdict::kBroken,
                    "new: " + after.trouble);
  }
  if (Differ(before.point.input_hash, after.point.input_hash))
    return obstacle(Verdict::kIncomparable, "its input has changed");
  if (AnswersAgree(before.answer, after.answer, judge) == false)
    return obstacle(Verdict::kBroken, "its answer has changed");
  return std::nullopt;
}

std::vector<Change> CountedChanges(const std::vector<Reading>& before,
                                   const std::vector<Reading>& after, double threshold) {
  std::vector<Change> changes;
  for (const Metric metric : {Metric::kHeap, Metric::kStack, Metric::kKept, Metric::kResident,
                              Metric::kAllocations, Metric::kWork, Metric::kInstructions}) {
    const std::vector<double> olds = ValuesOf(metric, before);
    const std::vector<double> news = ValuesOf(metric, after);
    if (!olds.empty() && !news.empty())
      changes.push_back(CountedChange(after.front().name, metric, olds, news, threshold));
  }
  return changes;
}

void SortWorstFirst(std::vector<Change>& changes) {
  std::ranges::stable_sort(changes, {}, [](const Change& change) {
    // Growth from nothing has no ratio, and is worse than any.
    const double ratio = change.ratio.value_or(change.verdict == Verdict::kMore ? HUGE_VAL : 1);
    return std::tuple(change.verdict, change.allowed, !change.suspect,
                      change.IsBetter() ? ratio : -ratio);
  });
}

}  // namespace ladder::bench
