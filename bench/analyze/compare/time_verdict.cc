#include "bench/analyze/compare/time_verdict.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "bench/support/quantile.h"

namespace ladder::bench {
namespace {

// With too few pairs for bounds, every ratio must be past `limit`, and to one side.
bool MayHaveMoved(const TimeEvidence& evidence, double limit) {
  if (evidence.bounds) return evidence.bounds->low > 1 || evidence.bounds->high < 1;
  Ratios all = evidence.ratios;
  all.Add(evidence.first_ratio);
  return all.sorted().front() > limit || all.sorted().back() < 1 / limit;
}

}  // namespace

bool LookAlike(const Ratios& ratios, double threshold) {
  constexpr double kLeastTolerance = 0.03;
  constexpr std::ptrdiff_t kLead = 3;
  const std::vector<double>& sorted = ratios.sorted();
  const double tolerance = std::log1p(std::max(threshold, kLeastTolerance));
  const auto lead = [&](double direction) {
    const auto is_near = [&](double ratio) { return direction * std::log(ratio) < 3 * tolerance; };
    return 2 * std::ranges::count_if(sorted, is_near) - std::ssize(sorted);
  };
  return lead(1) >= kLead && lead(-1) >= kLead && sorted.front() <= 1 + threshold &&
         sorted.back() >= 1 - threshold &&
         std::abs(std::log(QuantileOfSorted(sorted, 0.5))) <= tolerance;
}

TimeVerdict JudgeTime(const TimeEvidence& evidence, double threshold) {
  using enum TimeVerdict::Ground;
  const double limit = PassingLimit(threshold);
  if (HasMoved(evidence.by_pairs) && evidence.only_addresses_differ &&
      std::abs(std::log(evidence.ratio)) < std::log(limit))
    return {Verdict::kUnsure, kOnlyMoved, evidence.bounds && evidence.bounds->high < limit};
  if (evidence.by_pairs != Verdict::kUnsure) return {evidence.by_pairs, kTimes, true};

  if (!evidence.misses_no_work) return {};
  if (evidence.by_looks == Verdict::kSame) return {Verdict::kSame, kTimes, true};
  if (!evidence.runs_same_code) return {};
  if (LookAlike(evidence.ratios, threshold)) return {Verdict::kSame, kSameCode, true};
  if (evidence.has_same_input && !MayHaveMoved(evidence, limit))
    return {Verdict::kSame, kSameCode, false};
  return {};
}

}  // namespace ladder::bench
