// From the names that a user typed to the things in the catalogue. Each function throws UsageError,
// listing the names that there are.

#ifndef BENCH_JOBS_SELECTION_H_
#define BENCH_JOBS_SELECTION_H_

#include <string>
#include <vector>

#include "bench/jobs/sweep_plan.h"

namespace ladder::bench {

const ProblemInfo& SelectProblem(const Catalogue& catalogue, const std::string& name);
const ApproachInfo& SelectApproach(const ProblemInfo& problem, const std::string& name);
const ShapeInfo& SelectShape(const ProblemInfo& problem, const std::string& name);

// All of them if `names` is empty.
std::vector<const ProblemInfo*> SelectProblems(const Catalogue& catalogue,
                                               const std::vector<std::string>& names);

struct Selection {
  std::vector<std::string> problems{};    // Empty for all.
  std::vector<std::string> approaches{};  // Empty, or "all", for all.
  std::vector<std::string> shapes{};      // Empty for each problem's first; "all" for all.
};

// The series, without sizes. A named approach or shape must exist in at least one of the problems.
std::vector<SeriesPlan> SelectSeries(const Catalogue& catalogue, const Selection& selection);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_SELECTION_H_
