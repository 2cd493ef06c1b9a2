// Builds commits as they are needed, and keeps the latest trees from being removed.

#ifndef BENCH_JOBS_HISTORY_COMMIT_BUILDS_H_
#define BENCH_JOBS_HISTORY_COMMIT_BUILDS_H_

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/jobs/history/options.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/trees/git.h"
#include "bench/results/formats/history_store.h"
#include "bench/support/clock.h"

namespace ladder::bench {

class CommitBuilds {
 public:
  CommitBuilds(const Repository& repository, const HistoryOptions& options, HistoryStore& store,
               const Deadline& deadline, Progress& progress)
      : repository_(repository),
        options_(options),
        store_(store),
        deadline_(deadline),
        progress_(progress) {}

  // What the store calls the commit's program, or "" if there is none: one that lists no cases as a
  // benchmark does is a failure too. Throws OutOfTime, or JobError if the machine is to blame.
  std::string ProgramOf(const std::string& commit);

  // Of a commit that is known to build. Throws likewise.
  std::shared_ptr<const BuiltTree> TreeOf(const std::string& commit);

  // Of the latest build that has gone well.
  double build_seconds() const { return build_seconds_; }
  // Why a commit has no program, in words that may be published; or "".
  std::string FailureOf(const std::string& commit) const;
  const std::string& last_failure() const { return last_failure_; }

 private:
  // Why it fails, if it does.
  std::optional<std::string> TryBuild(const std::string& commit);

  using OpenTree = std::pair<std::string, std::shared_ptr<const BuiltTree>>;

  const Repository& repository_;
  const HistoryOptions& options_;
  HistoryStore& store_;
  const Deadline& deadline_;
  Progress& progress_;
  std::vector<OpenTree> trees_;  // The latest last.
  std::map<std::string, std::string>
      failed_;  // Never stored, since the cause may be gone tomorrow.
  double build_seconds_ = 0;
  std::string last_failure_;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_HISTORY_COMMIT_BUILDS_H_
