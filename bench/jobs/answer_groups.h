// The answers to one input, sorted into groups that agree.

#ifndef BENCH_JOBS_ANSWER_GROUPS_H_
#define BENCH_JOBS_ANSWER_GROUPS_H_

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "bench/process/subject.h"
#include "bench/results/catalogue.h"
#include "ladder/agreement.h"

namespace ladder::bench {

// The problem's judge of answers to that input. It asks the subject once for each pair.
Judge JudgeOf(Subject& subject, Case input);

KnownAnswer AnswerOf(const Solution& solution, const ProblemInfo& problem);

// The case of a text, with no approach.
Case CaseOfText(const ProblemInfo& problem, const TextInput& input);

class AnswerGroups {
 public:
  // `input` names the input; its approach is passed over.
  AnswerGroups(Subject& subject, Case input) : judge_(JudgeOf(subject, std::move(input))) {}

  void Add(const std::string& approach, KnownAnswer answer);
  void Remove(const std::string& approach);

  // For each approach, a key that it shares with just those that it agrees with.
  std::map<std::string, std::string> Groups() const;

 private:
  Judge judge_;
  std::vector<std::pair<std::string, KnownAnswer>> answers_;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_ANSWER_GROUPS_H_
