// The answers to one input, sorted into groups that agree.

#ifndef BENCH_JOBS_ANSWER_GROUPS_H_
#define BENCH_JOBS_ANSWER_GROUPS_H_

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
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

// Follows the name of a program that the checker will not have as a reference.
inline constexpr const char* kRefutedPhrase =
    "is a faulty reference, unless the checker is at fault, which says: ";

class AnswerGroups {
 public:
  // What a checker has against an answer, given a reference.
  using Objector = std::function<std::optional<Objection>(const std::string&, const std::string&)>;

  // `input` names the input; its approach is passed over.
  AnswerGroups(Subject& subject, const Case& input);
  // Of programs alone.
  AnswerGroups(Judge judge, Objector objector, std::string reference)
      : judge_(std::move(judge)),
        objector_(std::move(objector)),
        reference_(std::move(reference)) {}

  void Add(const std::string& approach, KnownAnswer answer) {
    answers_[approach] = std::move(answer);
  }
  void Remove(const std::string& approach) { answers_.erase(approach); }

  // Any that the checker finds at fault as a reference; or all but the reference's group; or all
  // but
  // the group with most votes. If there is no such group, nothing shows who is right, and all are
  // suspect. Outside programs have no vote on a problem with approaches of its own.
  std::set<std::string> Suspects() const;
  // What the checker says against a suspect, if anything. It follows the suspect's name.
  std::optional<std::string> CheckersWords(const std::string& suspect) const;

  // The others in that approach's group, and those outside it.
  std::set<std::string> AgreeingWith(const std::string& approach) const;
  std::set<std::string> DifferingFrom(const std::string& approach) const;

  bool Has(const std::string& approach) const { return answers_.contains(approach); }
  std::size_t size() const { return answers_.size(); }

 private:
  std::vector<std::set<std::string>> Groups() const;
  std::ptrdiff_t Votes(const std::set<std::string>& group) const;
  std::optional<Objection> Object(const std::string& approach, const std::string& reference) const;
  // The checker's words, if it finds the approach's answer unfit to be a reference.
  std::optional<std::string> Refutation(const std::string& approach) const;

  Judge judge_;
  Objector objector_;
  std::string reference_;
  bool programs_vote_ = true;
  std::map<std::string, KnownAnswer> answers_;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_ANSWER_GROUPS_H_
