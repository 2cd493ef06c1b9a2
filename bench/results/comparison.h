// What the regression gate finds.

#ifndef BENCH_RESULTS_COMPARISON_H_
#define BENCH_RESULTS_COMPARISON_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bench/results/metric.h"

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

std::string_view VerdictName(Verdict verdict);

// New over old.
struct Interval {
  double low = 0;
  double high = 0;
};

// One metric of one case.
struct Change {
  std::string name;
  Metric metric = Metric::kTime;
  Verdict verdict = Verdict::kUnsure;
  std::optional<double> old_value{};  // Nanoseconds, bytes or a count.
  std::optional<double> new_value{};
  std::optional<double> ratio{};
  std::optional<Interval> interval{};         // Empty until there are launches enough to give one.
  int pairs = 0;                              // Of launches.
  std::optional<double> seconds_to_settle{};  // For an unsure case: its own part of a budget.
  bool allowed = false;                       // The user has accepted that it may be worse.
  // Work that is shown beside a time. More steps may well take less time, so it never fails.
  bool advisory = false;
  std::string detail{};

  bool Fails(bool strict) const;
};

struct Comparison {
  std::string old_label;
  std::string new_label;
  double threshold = 0.02;
  bool strict = false;
  bool paired = true;
  std::vector<Change> changes{};  // The worst first.
  std::vector<std::string> notes{};
  std::optional<double> budget_to_settle{};

  int Failures() const;
  bool ComparedAnything() const;
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_COMPARISON_H_
