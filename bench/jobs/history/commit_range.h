// The commits of FIRST..LAST, along first parents.

#ifndef BENCH_JOBS_HISTORY_COMMIT_RANGE_H_
#define BENCH_JOBS_HISTORY_COMMIT_RANGE_H_

#include <string>
#include <vector>

#include "bench/jobs/trees/git.h"
#include "bench/results/history.h"

namespace ladder::bench {

// From FIRST itself up to LAST; either defaults to HEAD, as in git. Throws UsageError with the
// cause.
std::vector<HistoryCommit> CommitsOf(const Repository& repository, const std::string& range);

// Where a commit is shown on the web, if `origin` is on a host that has such pages; or "".
std::string CommitUrlOf(const std::string& origin);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_HISTORY_COMMIT_RANGE_H_
