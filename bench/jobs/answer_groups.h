// The answers to one input, sorted into groups that agree.

#ifndef BENCH_JOBS_ANSWER_GROUPS_H_
#define BENCH_JOBS_ANSWER_GROUPS_H_

#include <cstddef>
#include <map>
#include <set>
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
  AnswerGroups(Subject& subject, const Case& input)
      : AnswerGroups(JudgeOf(subject, input),
                     FindNamed(subject.Describe().catalogue, input.id.problem)->reference) {}
  AnswerGroups(Judge judge, std::string reference)
      : judge_(std::move(judge)), reference_(std::move(reference)) {}

  void Add(const std::string& approach, KnownAnswer answer) {
    answers_[approach] = std::move(answer);
  }
  void Remove(const std::string& approach) { answers_.erase(approach); }

  // All but the reference's group, or else the largest. If no group is the largest, nothing shows
  // who is right, and all are suspect.
  std::set<std::string> Suspects() const;

  // The others in that approach's group, and those outside it.
  std::set<std::string> AgreeingWith(const std::string& approach) const;
  std::set<std::string> DifferingFrom(const std::string& approach) const;

  bool Has(const std::string& approach) const { return answers_.contains(approach); }
  std::size_t size() const { return answers_.size(); }

 private:
  std::vector<std::set<std::string>> Groups() const;

  Judge judge_;
  std::string reference_;
  std::map<std::string, KnownAnswer> answers_;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_ANSWER_GROUPS_H_
