#include "bench/jobs/outside/program_findings.h"

#include <algorithm>
#include <string>

#include <absl/strings/match.h>

#include "bench/support/words.h"

namespace ladder::bench {

Finding FindingOf(const Attempt& attempt, const Hearing& hearing) {
  return {.suspects = {attempt.approach},
          .reason = *attempt.stopped,
          .summary = FaultPhrase(*attempt.stopped),
          .attempts = hearing.attempts};
}

std::optional<Finding> FindingIn(const Hearing& hearing, const ProblemCommands& commands) {
  for (const Attempt& attempt : hearing.attempts) {
    if (attempt.stopped && IsFault(*attempt.stopped)) return FindingOf(attempt, hearing);
  }
  const auto& [suspects, is_dispute, checkers_words] = hearing.ruling;
  if (suspects.empty()) return std::nullopt;
  std::string summary =
      suspects.size() > 1 ? "give different answers" : FaultPhrase(StopReason::kWrong);
  if (!checkers_words.empty()) {
    summary = (suspects.size() > 1 ? "are " : "is ") + checkers_words;
    if (is_dispute) summary += ". It accepts no answer, and may be at fault itself";
  } else if (is_dispute) {
    summary = "disagree, and nothing shows which is right. Add a program, or name a --reference";
  }
  const std::string& own = hearing.solutions.at(*suspects.begin()).answer;
  const auto is_near = [&](const auto& other) {
    return AnswersAreNear(own, other.second.answer, 1e-4);
  };
  if (!commands.IsJudged() && absl::StrContains(own, '.') &&
      std::ranges::all_of(hearing.solutions, is_near))
    summary += ". If they differ only by rounding, give a --tolerance";
  return Finding{.suspects = suspects,
                 .summary = summary,
                 .attempts = hearing.attempts,
                 .is_dispute = is_dispute};
}

}  // namespace ladder::bench
