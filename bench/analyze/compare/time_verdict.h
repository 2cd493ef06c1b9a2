// From all that is known of one case's time to a verdict.
//
// The paired test decides wherever it can. Short of that, a case can only be cleared, and only once
// a long run has shown no work that short ones miss: by its looks, or because its machine code is
// the same and its times do not contradict that. And if the same code takes a little more or less
// time, only its addresses can be the cause, so that proves nothing.

#ifndef BENCH_ANALYZE_COMPARE_TIME_VERDICT_H_
#define BENCH_ANALYZE_COMPARE_TIME_VERDICT_H_

#include <optional>

#include "bench/analyze/compare/paired.h"
#include "bench/results/comparison.h"

namespace ladder::bench {

// Ratios are new over old.
struct TimeEvidence {
  Verdict by_pairs = Verdict::kUnsure;
  Verdict by_looks = Verdict::kUnsure;
  Ratios ratios{};                   // The pairs, or the looks while those tell more.
  double ratio = 1;                  // The best guess from those.
  std::optional<Interval> bounds{};  // On that.
  double first_ratio = 1;            // Of the two trials.

  bool misses_no_work = false;  // A long run has shown none that comes seldom.
  bool runs_same_code = false;
  bool has_same_input = false;  // It is known, and not just likely, as it is in a suite.
  bool only_addresses_differ = false;
};

struct TimeVerdict {
  enum class Ground { kTimes, kSameCode, kOnlyMoved };

  Verdict verdict = Verdict::kUnsure;
  Ground ground = Ground::kTimes;
  bool is_final = false;  // More pairs would be wasted.
};

TimeVerdict JudgeTime(const TimeEvidence& evidence, double threshold);

// Whether a few ratios agree that nothing much has changed. This is no proof: it only keeps the
// code from speaking for a time that has plainly moved.
bool LookAlike(const Ratios& ratios, double threshold);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_COMPARE_TIME_VERDICT_H_
