#include "bench/jobs/solver_pool.h"

#include <algorithm>
#include <utility>

namespace ladder::bench {

Response SolverPool::Ask(const std::string& approach, const std::string& text, bool audit) {
  std::unique_ptr<Session>& session = sessions_[approach];
  if (!session) session = subject_.Launch(options_);
  try {
    Solution solution = session->Solve(problem_.name, approach, text, audit, seconds_);
    Attempt attempt{.approach = approach, .says = solution.detail};
    return {.attempt = std::move(attempt), .solution = std::move(solution)};
  } catch (const CaseStopped& stop) {
    if (stop.reason() != StopReason::kDeclined) session.reset();
    return {.attempt = {.approach = approach, .stopped = stop.reason(), .says = stop.what()}};
  }
}

bool IsEasy(const ProblemInfo& problem, const ApproachInfo& approach, const Arguments& size,
            double seconds) {
  constexpr double kAmpleSeconds = 0.5;
  constexpr std::int64_t kTinySize = 8;  // Even n! is easy.
  std::optional<double> steps = approach.WorstSteps(size);
  if (!steps) {
    for (const ApproachInfo& other : problem.approaches)
      steps = std::max(steps, other.WorstSteps(size));
  }
  const bool is_tiny = std::ranges::all_of(
      size, [&](std::int64_t each) { return each <= kTinySize / std::ssize(size); });
  return seconds >= kAmpleSeconds && (steps ? *steps <= kEasySteps : is_tiny);
}

bool IsToBlame(const Attempt& attempt, bool is_easy) {
  if (!attempt.stopped || attempt.stopped == StopReason::kDeclined) return false;
  return IsFault(*attempt.stopped) || is_easy;
}

std::string FaultPhrase(StopReason reason) {
  switch (reason) {
    case StopReason::kTime:
      return "hangs";
    case StopReason::kMemory:
      return "runs out of memory";
    case StopReason::kStack:
      return "overflows the stack";
    case StopReason::kDeclined:
      return "declines";
    case StopReason::kCrash:
      return "crashes";
    case StopReason::kWrong:
      break;
  }
  return "gives a different answer";
}

}  // namespace ladder::bench
