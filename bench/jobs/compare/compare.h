// The regression gate.

#ifndef BENCH_JOBS_COMPARE_COMPARE_H_
#define BENCH_JOBS_COMPARE_COMPARE_H_

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/jobs/compare/match_cases.h"
#include "bench/jobs/compare/side.h"
#include "bench/jobs/progress.h"
#include "bench/results/comparison.h"

namespace ladder::bench {

struct CompareOptions {
  Metric metric = Metric::kTime;  // Or work, or instructions.
  std::optional<double> threshold{};
  std::vector<std::pair<Pattern, double>>
      own_thresholds{};  // Of the cases that match; the last wins.
  bool strict = false;
  std::uint64_t seed = 1;  // Of the inputs, unless a saved side has its own.
  // The order must owe nothing to the machine's rhythms, nor repeat from one comparison to the
  // next.
  std::optional<std::uint64_t> order_seed{};
  std::vector<Pattern> allow{};
  std::optional<int> pinned_cpu{};
  // Looks into every change as into one that fails, and reports all the counts that it takes.
  bool explains_all = false;
  Deadline limit = Deadline();  // Unlike the budget, this holds for linking too.

  // For the metric that decides.
  double Threshold() const;
};

// Takes a quick look at every case and counts it, and then gives time to those that are still open,
// suspects first, until none is or the budget ends.
Comparison Compare(const ComparedSide& before, const ComparedSide& after,
                   const std::vector<Match>& matches, const CompareOptions& options,
                   const Deadline& budget, Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_COMPARE_H_
