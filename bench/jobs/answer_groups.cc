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

AnswerGroups::AnswerGroups(Subject& subject, const Case& input) : judge_(JudgeOf(subject, input)) {
  const ProblemInfo& problem = *FindNamed(subject.Describe().catalogue, input.id.problem);
  reference_ = problem.reference;
  programs_vote_ = std::ranges::all_of(problem.approaches, [](const ApproachInfo& approach) {
    return approach.startup_ns.has_value();
  });
  if (!programs_vote_) return;
  objector_ = [&subject, input](const std::string& answer, const std::string& reference) {
    return subject.OpenText({})->Object(input, answer, reference);
  };
}

// Only a suite's own answers have a hash.
std::ptrdiff_t AnswerGroups::Votes(const std::set<std::string>& group) const {
  return std::ranges::count_if(group, [&](const std::string& approach) {
    return programs_vote_ || !answers_.at(approach).hash.empty();
  });
}

std::optional<Objection> AnswerGroups::Object(const std::string& approach,
                                              const std::string& reference) const {
  const std::optional<std::string>& answer = answers_.at(approach).printed;
  const std::optional<std::string>& theirs = answers_.at(reference).printed;
  return objector_ && answer && theirs ? objector_(*answer, *theirs) : std::nullopt;
}

std::optional<std::string> AnswerGroups::Refutation(const std::string& approach) const {
  for (const std::set<std::string>& group : Groups()) {
    const auto objection =
        group.contains(approach) ? std::nullopt : Object(*group.begin(), approach);
    if (objection && objection->is_to_reference) return objection->words;
  }
  return std::nullopt;
}

std::optional<std::string> AnswerGroups::CheckersWords(const std::string& suspect) const {
  if (const std::optional<std::string> words = Refutation(suspect)) return kRefutedPhrase + *words;
  for (const std::string& other : DifferingFrom(suspect)) {
    if (const auto objection = Object(suspect, other); objection && !objection->is_to_reference)
      return "is rejected by the checker: " + objection->words;
  }
  return std::nullopt;
}

// Those with most votes first. Answers may print the same and still differ, so those that are only
// printed come last, and join the largest group that prints as they do.
std::vector<std::set<std::string>> AnswerGroups::Groups() const {
  std::vector<std::set<std::string>> groups;
  std::vector<const KnownAnswer*> firsts;
  for (const bool only_printed : {false, true}) {
    for (const auto& [approach, answer] : answers_) {
      if (answer.hash.empty() != only_printed) continue;
      std::size_t own = groups.size();
      for (std::size_t i = 0; i < groups.size(); ++i) {
        const bool larger = own == groups.size() || Votes(groups[i]) > Votes(groups[own]);
        if (larger && AnswersAgree(*firsts[i], answer, judge_).value()) own = i;
      }
      if (own == groups.size()) firsts.push_back(&answer);
      groups.resize(firsts.size());
      groups[own].insert(approach);
    }
  }
  std::ranges::sort(groups, std::greater(), [&](const auto& group) { return Votes(group); });
  return groups;
}

std::set<std::string> AnswerGroups::Suspects() const {
  const std::vector<std::set<std::string>> groups = Groups();
  std::set<std::string> suspects;
  for (const std::set<std::string>& group : groups) {
    if (objector_ && Refutation(*group.begin())) suspects.insert(group.begin(), group.end());
  }
  if (Has(reference_) && !suspects.contains(reference_)) return DifferingFrom(reference_);
  if (!suspects.empty()) return suspects;
  const bool tied = groups.size() > 1 && Votes(groups[0]) == Votes(groups[1]);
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
