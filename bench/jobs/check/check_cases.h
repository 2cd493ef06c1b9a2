#ifndef BENCH_JOBS_CHECK_CHECK_CASES_H_
#define BENCH_JOBS_CHECK_CHECK_CASES_H_

#include <vector>

#include "bench/jobs/check/check.h"
#include "bench/results/formats/case_file.h"

namespace ladder::bench {

// Holds each approach against known answers, on every case that it can finish, and reports the
// smallest that it fails. The approaches share the time to the deadline. With none, the top rung
// and those that claim no time take every case, and the others share 45 s. Throws UsageError if an
// input cannot be read.
CheckReport CheckCases(Harness& harness, const ProblemInfo& problem,
                       const std::vector<KnownCase>& cases, const CheckOptions& options,
                       Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_CHECK_CHECK_CASES_H_
