// Answers a search from the store, and has the gate measure what is not there.

#ifndef BENCH_JOBS_HISTORY_GATE_PROBE_H_
#define BENCH_JOBS_HISTORY_GATE_PROBE_H_

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "bench/jobs/history/commit_builds.h"
#include "bench/jobs/history/options.h"
#include "bench/jobs/history/search.h"
#include "bench/jobs/progress.h"
#include "bench/results/formats/history_store.h"

namespace ladder::bench {

class GateProbe final : public CommitProbe {
 public:
  // Marks in `commits` which of them build.
  GateProbe(std::vector<HistoryCommit>& commits, CommitBuilds& builds,
            const HistoryOptions& options, HistoryStore& store, const Deadline& deadline,
            Progress& progress);

  bool Builds(std::size_t commit) override;
  bool IsSample(std::size_t commit) const override { return store_.IsSample(commits_[commit].id); }
  SpanResult Compare(const Request& request) override;

  // What the gate had to say of its comparisons.
  const std::set<std::string>& notes() const { return notes_; }

 private:
  bool NeedsMeasuring(const ProgramPair& pair, const std::string& name,
                      const Request& request) const;
  double SecondsFor(const Request& request, std::size_t cases) const;
  void Measure(const ProgramPair& pair, const Request& request);

  std::vector<HistoryCommit>& commits_;
  CommitBuilds& builds_;
  const HistoryOptions& options_;
  HistoryStore& store_;
  const Deadline& deadline_;
  Progress& progress_;
  std::string choice_;  // Stands for the flags that choose the cases.
  std::set<std::string> notes_;
  std::set<std::pair<ProgramPair, std::string>> measured_;  // In this run.
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_HISTORY_GATE_PROBE_H_
