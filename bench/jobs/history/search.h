// Chooses which commits to compare.

#ifndef BENCH_JOBS_HISTORY_SEARCH_H_
#define BENCH_JOBS_HISTORY_SEARCH_H_

#include <cstddef>
#include <set>
#include <string>

#include "bench/process/interrupt.h"
#include "bench/results/history.h"

namespace ladder::bench {

using CaseNames = std::set<std::string>;

// What a search asks of the commits, by their places. Each may throw OutOfTime.
class CommitProbe {
 public:
  virtual ~CommitProbe() = default;

  virtual bool Builds(std::size_t commit) = 0;
  // Whether an earlier search has compared all cases there. It costs nothing.
  virtual bool IsSample(std::size_t commit) const = 0;

  struct Request {
    Span span;
    CaseNames cases{};  // Or else all.
    bool is_second_look = false;
    std::size_t to_come = 1;  // About how many comparisons are left, with this one.
  };
  virtual SpanResult Compare(const Request& request) = 0;
};

// A short line is taken whole. A long one is taken at a dozen commits or so, and halved wherever
// two of those differ. Adds to `results` as it goes, so they stand however it ends.
void SearchHistory(std::size_t commits, double threshold, CommitProbe& probe, SpanResults& results);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_HISTORY_SEARCH_H_
