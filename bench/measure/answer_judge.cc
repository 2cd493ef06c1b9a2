#include "bench/measure/answer_judge.h"

#include <algorithm>
#include <functional>
#include <memory>

#include "bench/support/words.h"

namespace ladder::bench {

Judge JudgeOf(Harness& harness, Case input) {
  return [&harness, input = std::move(input), verdicts = std::map<std::string, bool>()](
             const std::string& one, const std::string& other) mutable {
    const std::string pair = HashOfWords(one) + HashOfWords(other);
    if (!verdicts.contains(pair))
      verdicts[pair] =
          harness.OpenText({.launches_per_exec = kManyLaunches})->Agree(input, one, other);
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

AnswerJudge::AnswerJudge(Harness& harness, const Case& input)
    : harness_(harness),
      input_(input),
      problem_(*FindNamed(harness.Describe().catalogue, input.id.problem)),
      judge_(JudgeOf(harness, input)) {}

std::ptrdiff_t AnswerJudge::Votes(const Group& group) const {
  const auto is_program = [](const ApproachInfo& each) { return each.startup_ns.has_value(); };
  if (std::ranges::all_of(problem_.approaches, is_program)) return std::ssize(group);
  return std::ranges::count_if(group, [&](const std::string& approach) {
    return !is_program(*FindNamed(problem_.approaches, approach));
  });
}

std::optional<Objection> AnswerJudge::Object(const std::string& approach,
                                             const std::string& reference) const {
  const std::string& answer = answers_.at(approach).printed.value();
  const std::string& theirs = answers_.at(reference).printed.value();
  const std::string pair = HashOfWords(answer) + HashOfWords(theirs);
  if (!objections_.contains(pair))
    objections_[pair] = harness_.OpenText({})->Object(input_, answer, theirs);
  return objections_.at(pair);
}

// Each answer is held against the reference's. With none, it is held against itself, which shows
// whether it is valid, and then against those that differ, which may show that one is better.
Ruling AnswerJudge::AskChecker() const {
  const bool has_reference = Has(problem_.reference);
  Ruling ruling;
  const auto blame = [&](const std::string& approach, const Objection& objection,
                         bool as_reference) {
    ruling.suspects.insert(approach);
    ruling.checkers_words =
        (as_reference ? "a faulty reference, unless the checker is at fault, which says: "
                      : "rejected by the checker: ") +
        objection.words;
  };
  for (const auto& [approach, unused] : answers_) {
    const auto objection = Object(approach, has_reference ? problem_.reference : approach);
    if (!objection) continue;
    if (has_reference && objection->is_to_reference) {
      ruling.suspects.clear();
      blame(problem_.reference, *objection, true);
      return ruling;
    }
    blame(approach, *objection, false);
  }
  if (has_reference || !ruling.suspects.empty()) return ruling;
  for (const auto& [approach, unused] : answers_) {
    for (const std::string& other : DifferingFrom(approach)) {
      const auto objection = Object(other, approach);
      if (objection && objection->is_to_reference) blame(approach, *objection, true);
    }
  }
  return ruling;
}

// Those with most votes first. Answers may print the same and still differ, so those that are only
// printed come last, and join the largest group that prints as they do.
std::vector<AnswerJudge::Group> AnswerJudge::Groups() const {
  std::vector<Group> groups;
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

Ruling AnswerJudge::Rule() const {
  const bool has_checker = harness_.Describe().has_checker;
  Ruling ruling = has_checker ? AskChecker() : Ruling();
  if (Has(problem_.reference)) {
    if (!has_checker) ruling.suspects = DifferingFrom(problem_.reference);
  } else if (ruling.suspects.empty()) {
    const std::vector<Group> groups = Groups();
    const bool tied = groups.size() > 1 && Votes(groups[0]) == Votes(groups[1]);
    for (std::size_t i = tied ? 0 : 1; i < groups.size(); ++i)
      ruling.suspects.insert(groups[i].begin(), groups[i].end());
    if (has_checker && !tied && groups.size() > 1) {
      if (const auto objection = Object(*groups[1].begin(), *groups[0].begin()))
        ruling.checkers_words = "rejected by the checker: " + objection->words;
    }
  }
  ruling.is_dispute = size() > 1 && ruling.suspects.size() == size();
  return ruling;
}

std::set<std::string> AnswerJudge::AgreeingWith(const std::string& approach) const {
  for (Group& group : Groups()) {
    if (group.erase(approach) > 0) return std::move(group);
  }
  return {};
}

std::set<std::string> AnswerJudge::DifferingFrom(const std::string& approach) const {
  std::set<std::string> others;
  for (Group& group : Groups()) {
    if (!group.contains(approach)) others.merge(group);
  }
  return others;
}

}  // namespace ladder::bench
