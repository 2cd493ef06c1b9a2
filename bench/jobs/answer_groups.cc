#include "bench/jobs/answer_groups.h"

#include <algorithm>
#include <functional>
#include <memory>

#include "bench/support/words.h"

namespace ladder::bench {

Judge JudgeOf(Subject& subject, Case input) {
  return [&subject, input = std::move(input), verdicts = std::map<std::string, bool>()](
             const std::string& one, const std::string& other) mutable {
    const std::string pair = HashOfWords(one) + HashOfWords(other);
    if (!verdicts.contains(pair))
      verdicts[pair] = subject.OpenText({.launches_per_exec = 1000})->Agree(input, one, other);
    return verdicts.at(pair);
  };
}

KnownAnswer AnswerOf(const Solution& solution, const ProblemInfo& problem) {
  KnownAnswer answer = AnswerPrintedAs(solution.answer, problem);
  answer.hash = solution.hash;
  return answer;
}

Case CaseOfText(const ProblemInfo& problem, const TextInput& input) {
  return {.id = {problem.name, "", "", input.size}, .input = std::make_shared<TextInput>(input)};
}

// The largest first. Answers may print the same and still differ, so those that are only printed
// come last, and join the largest group that prints as they do.
std::vector<std::set<std::string>> AnswerGroups::Groups() const {
  std::vector<std::set<std::string>> groups;
  std::vector<const KnownAnswer*> firsts;
  for (const bool only_printed : {false, true}) {
    for (const auto& [approach, answer] : answers_) {
      if (answer.hash.empty() != only_printed) continue;
      std::size_t own = groups.size();
      for (std::size_t i = 0; i < groups.size(); ++i) {
        const bool larger = own == groups.size() || groups[i].size() > groups[own].size();
        if (larger && AnswersAgree(*firsts[i], answer, judge_).value()) own = i;
      }
      if (own == groups.size()) firsts.push_back(&answer);
      groups.resize(firsts.size());
      groups[own].insert(approach);
    }
  }
  std::ranges::sort(groups, std::greater(), &std::set<std::string>::size);
  return groups;
}

std::set<std::string> AnswerGroups::Suspects() const {
  if (Has(reference_)) return DifferingFrom(reference_);
  const std::vector<std::set<std::string>> groups = Groups();
  std::set<std::string> suspects;
  const bool tied = groups.size() > 1 && groups[0].size() == groups[1].size();
  for (std::size_t i = tied ? 0 : 1; i < groups.size(); ++i)
    suspects.insert(groups[i].begin(), groups[i].end());
  return suspects;
}

std::set<std::string> AnswerGroups::AgreeingWith(const std::string& approach) const {
  for (std::set<std::string>& group : Groups()) {
    if (group.erase(approach) > 0) return std::move(group);
  }
  return {};
}

std::set<std::string> AnswerGroups::DifferingFrom(const std::string& approach) const {
  std::set<std::string> others;
  for (std::set<std::string>& group : Groups()) {
    if (!group.contains(approach)) others.merge(group);
  }
  return others;
}

}  // namespace ladder::bench
