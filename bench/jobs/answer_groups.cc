#include "bench/jobs/answer_groups.h"

#include <algorithm>
#include <memory>

#include "bench/support/words.h"

namespace ladder::bench {

Judge JudgeOf(Subject& subject, Case input) {
  return [&subject, input = std::move(input), verdicts = std::map<std::string, bool>()](
             const std::string& one, const std::string& other) mutable {
    const auto [verdict, is_new] = verdicts.try_emplace(HashOfWords(one) + HashOfWords(other));
    if (is_new)
      verdict->second = subject.OpenText({.launches_per_exec = 1000})->Agree(input, one, other);
    return verdict->second;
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

void AnswerGroups::Add(const std::string& approach, KnownAnswer answer) {
  Remove(approach);
  answers_.emplace_back(approach, std::move(answer));
  // Answers may print the same and still differ. So those that are only printed come last, and
  // then join the largest group that prints as they do.
  std::ranges::stable_partition(answers_,
                                [](const auto& each) { return !each.second.hash.empty(); });
}

void AnswerGroups::Remove(const std::string& approach) {
  std::erase_if(answers_, [&](const auto& each) { return each.first == approach; });
}

std::map<std::string, std::string> AnswerGroups::Groups() const {
  struct Group {
    const std::string* first;
    const KnownAnswer* answer;
    int members = 0;
  };
  std::vector<Group> groups;
  std::map<std::string, std::string> keys;
  for (const auto& [approach, answer] : answers_) {
    Group* own = nullptr;
    for (Group& group : groups) {
      if ((!own || group.members > own->members) &&
          AnswersAgree(*group.answer, answer, judge_).value())
        own = &group;
    }
    if (!own) own = &groups.emplace_back(Group{&approach, &answer});
    ++own->members;
    keys[approach] = *own->first;
  }
  return keys;
}

}  // namespace ladder::bench
