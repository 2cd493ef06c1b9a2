#include "bench/jobs/answer_groups.h"

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <string>

#include "bench/process/subject.h"
#include "bench/results/catalogue.h"
#include "bench/support/words.h"

namespace ladder::bench {

bool NeedsGist(const ProblemInfo& problem) {
  return problem.judged || std::ranges::any_of(problem.approaches, &ApproachInfo::IsProgram);
}

Case CaseOfText(const ProblemInfo& problem, const TextInput& input) {
  return {.id = {problem.name, "", "", input.size}, .input = std::make_shared<TextInput>(input)};
}

void AnswerGroups::Add(const std::string& approach, const Solution& solution) {
  if (!NeedsGist(*problem_)) return Add(approach, solution.hash, "");
  Add(approach, solution.hash, problem_->judged ? solution.answer : HashOfWords(solution.answer));
}

void AnswerGroups::Add(const std::string& approach, const std::string& hash,
                       const std::string& gist) {
  Remove(approach);
  const bool is_program = FindNamed(problem_->approaches, approach)->IsProgram();
  const std::string key = problem_->judged ? JudgedKey(approach, gist) : (is_program ? "" : hash);
  votes_[approach] = {key, gist};
}

std::string AnswerGroups::JudgedKey(const std::string& approach, const std::string& answer) const {
  for (const auto& [other, vote] : votes_) {
    if (vote.gist == answer) return vote.key;
  }
  std::set<std::string> tried;
  for (const auto& [other, vote] : votes_) {
    if (tried.insert(vote.key).second &&
        subject_->Launch({.launches_per_exec = 1000})->Agree(input_, vote.gist, answer))
      return vote.key;
  }
  return approach + HashOfWords(answer);
}

std::map<std::string, std::string> AnswerGroups::Groups() const {
  // Approaches may print the same and still differ, so a program joins the largest such group.
  std::map<std::string, int> sizes;
  for (const auto& [approach, vote] : votes_) ++sizes[vote.key];
  std::map<std::string, std::string> groups;
  for (const auto& [approach, vote] : votes_) {
    std::string& key = groups[approach] = vote.key;
    if (!key.empty()) continue;
    key = "printed " + vote.gist;
    for (const auto& [other, theirs] : votes_) {
      if (!theirs.key.empty() && theirs.gist == vote.gist && sizes[theirs.key] > sizes[key])
        key = theirs.key;
    }
  }
  return groups;
}

}  // namespace ladder::bench
