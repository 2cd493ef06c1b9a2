// The one judge of answers: given what several approaches made of one input, who is wrong.

#ifndef BENCH_MEASURE_ANSWER_JUDGE_H_
#define BENCH_MEASURE_ANSWER_JUDGE_H_

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/results/catalogue.h"
#include "ladder/agreement.h"

namespace ladder::bench {

// The problem's test of two answers to that input. It asks the harness once for each pair.
Judge JudgeOf(Harness& harness, Case input);

KnownAnswer AnswerOf(const Solution& solution, const ProblemInfo& problem);

// The case of a text, with no approach.
Case CaseOfText(const ProblemInfo& problem, const TextInput& input);

struct Ruling {
  std::set<std::string> suspects{};
  bool is_dispute = false;       // All are suspects, since nothing shows who is right.
  std::string checkers_words{};  // If a user's checker has spoken. They follow "is" or "are".
};

class AnswerJudge {
 public:
  // `input` names the input; its approach is passed over.
  AnswerJudge(Harness& harness, const Case& input);

  void Add(const std::string& approach, KnownAnswer answer) {
    answers_[approach] = std::move(answer);
  }
  void Remove(const std::string& approach) { answers_.erase(approach); }

  // The suspects are those that a checker rejects; or else all that differ from the reference; or
  // else all but the group with most votes. Outside programs have no vote on a problem with
  // approaches of its own.
  Ruling Rule() const;

  // The others that gave the same answer as that approach, and those that did not.
  std::set<std::string> AgreeingWith(const std::string& approach) const;
  std::set<std::string> DifferingFrom(const std::string& approach) const;

  bool Has(const std::string& approach) const { return answers_.contains(approach); }
  std::size_t size() const { return answers_.size(); }

 private:
  using Group = std::set<std::string>;

  std::vector<Group> Groups() const;
  std::ptrdiff_t Votes(const Group& group) const;
  Ruling AskChecker() const;
  std::optional<Objection> Object(const std::string& approach, const std::string& reference) const;

  Harness& harness_;
  Case input_;
  const ProblemInfo& problem_;
  Judge judge_;
  std::map<std::string, KnownAnswer> answers_;
  mutable std::map<std::string, std::optional<Objection>> objections_;  // By the two answers.
};

}  // namespace ladder::bench

#endif  // BENCH_MEASURE_ANSWER_JUDGE_H_
