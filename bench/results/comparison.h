// What the regression gate finds.

#ifndef BENCH_RESULTS_COMPARISON_H_
#define BENCH_RESULTS_COMPARISON_H_

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bench/results/metric.h"
#include "bench/results/profile.h"

namespace ladder::bench {

// From the worst to the least worth a look.
enum class Verdict {
  kBroken,
  kSlower,
  kMore,
  kUnsure,
  kIncomparable,
  kRemoved,
  kAdded,
  kFaster,
  kLess,
  kSame
};

std::string NameOf(Verdict verdict);

inline bool IsWorse(Verdict verdict) {
  return verdict == Verdict::kSlower || verdict == Verdict::kMore;
}
inline bool IsBetter(Verdict verdict) {
  return verdict == Verdict::kFaster || verdict == Verdict::kLess;
}
inline bool HasMoved(Verdict verdict) { return IsWorse(verdict) || IsBetter(verdict); }

// What a verdict rests on.
enum class Basis { kTime, kCounts };

// A function's own count, for one call of the case.
struct FunctionChange {
  std::string name{};
  double old_count = 0;
  double new_count = 0;
  std::string file{};  // Where it starts on the new side, if that has debugging information.
  int line = 0;
  std::string program{};  // Or library, that it ran in there. It is never written out.
};

// One metric of one case.
struct Change {
  std::string name;
  Metric metric = Metric::kTime;
  Verdict verdict = Verdict::kUnsure;
  std::optional<double> old_value{};  // Nanoseconds, bytes or a count.
  std::optional<double> new_value{};
  std::optional<double> ratio{};
  std::optional<Interval> interval{};  // Of the ratio. Empty until there are launches enough.
  int pairs = 0;                       // Of launches.
  std::vector<double> ratios{};  // Of those pairs, so that a later comparison can add to them.
  std::optional<double> seconds_to_settle{};  // For an unsure case: its own part of a budget.
  bool allowed = false;                       // The user has accepted that it may be worse.
  // Work or instructions that are shown beside a time. More steps may well take less time, so it
  // never fails.
  bool advisory = false;
  // It stands beside the change that speaks for its case, as heap does beside time.
  bool secondary = false;
  bool suspect = false;         // It is unsure, and there are signs that it is worse.
  bool lost = false;            // It was measured on the old side, and cannot be compared now.
  bool side_failed = false;     // The case crashed, reported an error or met a limit on one side.
  bool output_changed = false;  // Of a command. That alone fails nothing.
  std::optional<double> threshold{};  // If the case has one of its own.
  Basis basis = Basis::kTime;
  std::optional<Clock> clock{};
  // Of a case that got worse: the functions in which `event` changed most, the largest first.
  Event event = Event::kInstructions;
  std::vector<FunctionChange> functions{};
  FunctionChange all_functions{};
  std::string detail{};

  bool IsWorse() const { return bench::IsWorse(verdict); }
  bool IsBetter() const { return bench::IsBetter(verdict); }
  bool HasMoved() const { return bench::HasMoved(verdict); }
  bool HasBothValues() const { return old_value && new_value; }
  bool Fails(bool strict) const;
  // For a verdict that would need more evidence than there is.
  void Doubt(std::string why) {
    suspect = IsWorse();
    verdict = Verdict::kUnsure;
    detail = std::move(why);
  }
  void Remark(const std::string& more) { detail += (detail.empty() ? "" : "; ") + more; }
};

// A case may stay unsure and pass, if it has ruled out this ratio.
inline double PassingLimit(double threshold) { return 1 + 5 * threshold; }

enum class Conclusion { kPassed, kFailed, kInconclusive };

// "passed", "failed" or "inconclusive".
std::string_view ConclusionName(Conclusion conclusion);

struct Comparison {
  std::string old_label;
  std::string new_label;
  double threshold = 0.02;
  double time_threshold = threshold;  // It differs where instructions decide.
  bool strict = false;
  bool paired = true;
  std::vector<Change> changes{};  // The worst first.
  std::vector<std::string> notes{};
  std::optional<double> budget_to_settle{};

  // Whether it is unsure, and may be past the PassingLimit.
  bool StandsInTheWay(const Change& change) const;
  // Inconclusive if nothing fails, but a case that stands in the way is a suspect or was never
  // measured; or over a tenth of the cases stand in the way or are lost; or any is unsure, if
  // `strict`.
  Conclusion Conclude() const;
  // Whether the command ends with a finding.
  bool Fails() const;
  bool ComparedAnything() const;
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_COMPARISON_H_
