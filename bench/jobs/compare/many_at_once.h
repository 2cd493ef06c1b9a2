// Launches that take many cases at once, to find out where the rest of the budget should go.

#ifndef BENCH_JOBS_COMPARE_MANY_AT_ONCE_H_
#define BENCH_JOBS_COMPARE_MANY_AT_ONCE_H_

#include <cstddef>
#include <vector>

#include "bench/jobs/compare/case_comparison.h"
#include "bench/jobs/progress.h"

namespace ladder::bench {

// All of them, if `wants` is null.
std::vector<CaseComparison*> Those(std::vector<CaseComparison>& cases,
                                   bool (CaseComparison::*wants)() const = nullptr);

// 0 unless both sides can take many cases in one launch.
std::size_t CasesPerLaunch(const ComparisonSetup& setup);

// Times each case up to `rounds` times, or until more looks would tell nothing.
void LookAtCases(std::vector<CaseComparison>& cases, int rounds, ComparisonSetup& setup,
                 const Deadline& deadline, Progress& progress);

// Runs each case for longer, to see whether its short runs miss any work.
void TakeLongLooks(std::vector<CaseComparison>& cases, ComparisonSetup& setup,
                   const Deadline& deadline, Progress& progress);

// Counts the cases under valgrind, the cheapest first.
void SurveyCases(std::vector<CaseComparison>& cases, ComparisonSetup& setup,
                 const Deadline& deadline, Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_MANY_AT_ONCE_H_
