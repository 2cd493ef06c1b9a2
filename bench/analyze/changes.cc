#include "bench/analyze/changes.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <tuple>

#include "bench/analyze/paired.h"
#include "bench/analyze/spread.h"

namespace ladder::bench {
namespace {

// A frame or two is the compiler's or the allocator's doing.
constexpr double kStackSlackBytes = 256;

// Taken as the error of one sample where there are too few to show it.
constexpr double kAssumedError = 0.04;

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
                .new_value = after};
  if (olds.front() > 0) {
    change.ratio = after / before;
    change.interval = {news.front() / olds.back(), news.back() / olds.front()};
  }
  const double slack = metric == Metric::kStack ? kStackSlackBytes : 0;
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

// Of the logarithm of the median. For normal noise that is 1.25 deviations over sqrt(n), and the
// interquartile range is 1.35 deviations.
double StandardError(const Point& point) {
  if (point.standard_error) return *point.standard_error;
  const std::size_t samples = point.values.Samples(Metric::kTime).size();
  if (samples < 3) return kAssumedError;
  return 1.25 / 1.35 * TimeSpread(point).Relative() / std::sqrt(samples);
}

bool Differ(const std::string& a, const std::string& b) {
  return !a.empty() && !b.empty() && a != b;
}

}  // namespace

std::optional<Change> ObstacleBetween(const Reading& before, const Reading& after,
                                      const Judge& judge) {
  const auto obstacle = [&](Verdict verdict, const std::string& detail) {
    return Change{.name = after.name, .verdict = verdict, .detail = detail};
  };
  if (before.outcome != Outcome::kMeasured)
    return obstacle(Verdict::kIncomparable, "old: " + before.trouble);
  if (after.outcome == Outcome::kFailed) return obstacle(Verdict::kBroken, "new: " + after.trouble);
  if (after.outcome == Outcome::kSkipped)
    return obstacle(Verdict::kIncomparable, "new: " + after.trouble);
  if (Differ(before.point.input_hash, after.point.input_hash))
    return obstacle(Verdict::kIncomparable, "its input has changed");
  if (AnswersAgree(before.answer, after.answer, judge) == false)
    return obstacle(Verdict::kBroken, "its answer has changed");
  return std::nullopt;
}

std::vector<Change> CountedChanges(const std::vector<Reading>& before,
                                   const std::vector<Reading>& after, double threshold) {
  std::vector<Change> changes;
  for (const Metric metric : {Metric::kHeap, Metric::kStack, Metric::kAllocations, Metric::kWork}) {
    const std::vector<double> olds = ValuesOf(metric, before);
    const std::vector<double> news = ValuesOf(metric, after);
    if (!olds.empty() && !news.empty())
      changes.push_back(CountedChange(after.front().name, metric, olds, news, threshold));
  }
  return changes;
}

Change UnpairedChange(const Reading& before, const Reading& after, double threshold,
                      std::size_t cases) {
  // A normal value lies more than sqrt(2 ln(1/p)) deviations out with chance below p.
  const double deviations = std::sqrt(2 * std::log(cases / kFalseAlarmRate));
  const double error = std::hypot(StandardError(before.point), StandardError(after.point));
  const double margin = (1 + kDriftBetweenRuns) * std::exp(deviations * error);

  Change change{
      .name = after.name, .old_value = before.point.time(), .new_value = after.point.time()};
  change.ratio = *change.new_value / *change.old_value;
  change.interval = {*change.ratio / margin, *change.ratio * margin};
  change.verdict = VerdictOf(*change.ratio, *change.interval, threshold);
  return change;
}

void SortWorstFirst(std::vector<Change>& changes) {
  std::ranges::stable_sort(changes, {}, [](const Change& change) {
    // Growth from nothing has no ratio, and is worse than any.
    const double ratio = change.ratio.value_or(change.verdict == Verdict::kMore ? HUGE_VAL : 1);
    const bool improved = change.verdict == Verdict::kFaster || change.verdict == Verdict::kLess;
    return std::tuple(change.verdict, change.allowed, improved ? ratio : -ratio);
  });
}

}  // namespace ladder::bench
