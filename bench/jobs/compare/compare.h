// The regression gate.

#ifndef BENCH_JOBS_COMPARE_COMPARE_H_
#define BENCH_JOBS_COMPARE_COMPARE_H_

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/jobs/compare/match_cases.h"
#include "bench/jobs/progress.h"
#include "bench/results/comparison.h"

namespace ladder::bench {

struct LabelledSide {
  std::string label;
  std::shared_ptr<Side> side;
};

struct CompareOptions {
  double threshold = 0.02;
  bool timed = true;  // Or else work alone is compared.
  bool strict = false;
  std::vector<Pattern> allow{};
  std::optional<int> pinned_cpu{};
};

// Gives time to the cases that are still unsure, the one that has had least first, until none is or
// the budget ends.
Comparison Compare(const LabelledSide& before, const LabelledSide& after,
                   const std::vector<Match>& matches, const CompareOptions& options,
                   const Deadline& budget, Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_COMPARE_H_
