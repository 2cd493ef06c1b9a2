// Holds the answer of each measured case against that of another approach.

#ifndef BENCH_JOBS_REFEREE_H_
#define BENCH_JOBS_REFEREE_H_

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "bench/jobs/ballot.h"
#include "bench/process/subject.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"

namespace ladder::bench {

class Referee {
 public:
  // Approaches that are called as witnesses get `call_seconds` for an answer.
  Referee(Subject& subject, const LaunchOptions& launch, double call_seconds)
      : subject_(subject), launch_(launch), call_seconds_(call_seconds) {}

  // Notes an answer. If no other is known for that input, or the known ones differ, it calls
  // witnesses. Returns each approach that is now outvoted on that input, with a phrase that says
  // so; that may be one that was heard earlier.
  std::map<std::string, std::string> Hear(const Case& c, const Prepared& prepared,
                                          const Deadline& deadline);

  // The approach is no longer called on this shape from this size up.
  void Excuse(const CaseId& id);

  // Another approach that gave the same answer, or "".
  std::string WitnessOf(const CaseId& id) const;

 private:
  bool IsExcused(const CaseId& id) const;
  void CallWitnesses(Case c, Ballot& ballot, const Deadline& deadline);

  Subject& subject_;
  LaunchOptions launch_;
  double call_seconds_;
  std::map<CaseId, Ballot> ballots_;             // The keys have no approach.
  std::map<CaseId, std::int64_t> excused_from_;  // The keys have no size.
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_REFEREE_H_
