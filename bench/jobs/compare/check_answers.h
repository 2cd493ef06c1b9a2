// Checks the answers of the approaches that a comparison times, beyond the inputs that it times.

#ifndef BENCH_JOBS_COMPARE_CHECK_ANSWERS_H_
#define BENCH_JOBS_COMPARE_CHECK_ANSWERS_H_

#include <string>
#include <vector>

#include "bench/jobs/compare/case_comparison.h"
#include "bench/jobs/progress.h"

namespace ladder::bench {

// If the new side is a live suite: cross-checks each approach that has changed, as `run` would, and
// then holds it against the old one on ever larger inputs. One that fails has all its cases broken.
// Returns notes on those that were wrong on the old side already.
std::vector<std::string> CheckAnswers(std::vector<CaseComparison>& cases,
                                      const ComparisonSetup& setup, const Deadline& deadline,
                                      Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_CHECK_ANSWERS_H_
