// Holds the answer of each measured case against that of another approach.

#ifndef BENCH_JOBS_RUN_ANSWER_CHECKER_H_
#define BENCH_JOBS_RUN_ANSWER_CHECKER_H_

#include <map>
#include <string>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/measure/answer_judge.h"
#include "bench/results/series.h"
#include "bench/support/clock.h"

namespace ladder::bench {

class AnswerChecker {
 public:
  // An approach that is asked for a second answer gets `call_seconds` for it.
  AnswerChecker(Harness& harness, const LaunchOptions& launch, double call_seconds)
      : harness_(harness), launch_(launch), call_seconds_(call_seconds) {}

  // Notes an answer. If no other is known for that input, or the known ones differ, it asks
  // other approaches. Returns each approach that is now outside the majority on that input, with a
  // phrase that says so; that may be one that was noted earlier.
  std::map<std::string, std::string> Check(const Case& c, const Reading& reading,
                                           const Deadline& deadline);

  // The approach is no longer asked on this shape from this size up.
  void StopAsking(const CaseId& id);

  // Another approach that gave the same answer, or "".
  std::string CheckedAgainst(const CaseId& id) const;

 private:
  bool IsNoLongerAsked(const CaseId& id) const;
  void Note(const Case& c, const Reading& reading, AnswerJudge& known);
  void AskOthers(Case c, AnswerJudge& known, const Deadline& deadline);

  Harness& harness_;
  LaunchOptions launch_;
  double call_seconds_;
  std::map<CaseId, AnswerJudge> answers_;  // The keys have no approach.
  std::map<CaseId, std::string> input_hashes_;
  std::map<SeriesId, std::vector<Arguments>> not_asked_from_;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_RUN_ANSWER_CHECKER_H_
