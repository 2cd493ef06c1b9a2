// Holds the answer of each measured case against that of another approach.

#ifndef BENCH_JOBS_REFEREE_H_
#define BENCH_JOBS_REFEREE_H_

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "bench/process/subject.h"

namespace ladder::bench {

class Referee {
 public:
  // Approaches that are called as witnesses get `call_seconds` for an answer.
  Referee(Subject& subject, const LaunchOptions& launch, double call_seconds)
      : subject_(subject), launch_(launch), call_seconds_(call_seconds) {}

  // Notes an answer. If no other is known for that input, or the known ones differ, it calls
  // witnesses. Returns each approach that is now outvoted on that input, with a phrase that says
  // so; that may be one that was heard earlier.
  std::map<std::string, std::string> Hear(const Case& c, const std::string& answer_hash,
                                          const Deadline& deadline);

  // The approach is no longer called on this shape from this size up.
  void Excuse(const CaseId& id);

  // Another approach that gave the same answer, or "".
  std::string WitnessOf(const CaseId& id) const;

 private:
  using Answers = std::map<std::string, std::string>;  // Hashes, by approach.

  bool IsExcused(const CaseId& id) const;
  void CallWitnesses(Case c, Answers& answers, const Deadline& deadline);

  Subject& subject_;
  LaunchOptions launch_;
  double call_seconds_;
  std::map<CaseId, Answers> answers_;            // The keys have no approach.
  std::map<CaseId, std::int64_t> excused_from_;  // The keys have no size.
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_REFEREE_H_
