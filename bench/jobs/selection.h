// From the names that a user typed to the things in the catalogue. Each function throws UsageError,
// listing the names that there are.

#ifndef BENCH_JOBS_SELECTION_H_
#define BENCH_JOBS_SELECTION_H_

#include <cstdint>
#include <string>
#include <vector>

#include "bench/jobs/sweep_plan.h"
#include "bench/results/catalogue.h"

namespace ladder::bench {

const ProblemInfo& SelectProblem(const Catalogue& catalogue, const std::string& name);
const ApproachInfo& SelectApproach(const ProblemInfo& problem, const std::string& name);
const ShapeInfo& SelectShape(const ProblemInfo& problem, const std::string& name);

// A name stands for that approach under every compiler.
std::vector<const ApproachInfo*> SelectApproaches(const ProblemInfo& problem,
                                                  const std::vector<std::string>& names);

// The same among a Google Benchmark program's cases, whose family is what comes before any '/'.
std::vector<std::string> SelectFamilies(const std::vector<std::string>& cases,
                                        const std::vector<std::string>& names);

// The size on that shape. A lone number stands for every parameter. `flag` opens a message.
Arguments SelectSize(const ProblemInfo& problem, const std::string& shape, const Arguments& typed,
                     const std::string& flag);

// All of them if `names` is empty.
std::vector<const ProblemInfo*> SelectProblems(const Catalogue& catalogue,
                                               const std::vector<std::string>& names);

// Share `index` of `count`, from 1.
struct Shard {
  std::int64_t index = 1;
  std::int64_t count = 1;
};

struct Selection {
  std::vector<std::string> problems{};    // Empty for all.
  std::vector<std::string> approaches{};  // Empty, or "all", for all.
  std::vector<std::string> shapes{};      // Empty for each problem's first; "all" for all.
  Shard shard{};                          // Charts are dealt out whole, in turn.
  // If no shape is named, and a problem's first takes one size: also its first that takes several.
  bool adds_several = false;
};

// The series, without sizes. A named approach or shape must exist in at least one of the problems.
std::vector<SeriesPlan> SelectSeries(const Catalogue& catalogue, const Selection& selection);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_SELECTION_H_
