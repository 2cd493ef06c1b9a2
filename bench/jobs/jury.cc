#include "bench/jobs/jury.h"

#include <utility>

namespace ladder::bench {

Response Jury::Ask(const std::string& approach, const std::string& text, bool audit) {
  std::unique_ptr<Session>& session = sessions_[approach];
  if (!session) session = subject_.Launch(options_);
  try {
    Solution solution = session->Solve(problem_.name, approach, text, audit, seconds_);
    Opinion opinion{.approach = approach, .says = solution.detail};
    return {.opinion = std::move(opinion), .solution = std::move(solution)};
  } catch (const CaseStopped& stop) {
    if (stop.reason() != StopReason::kDeclined) session.reset();
    return {.opinion = {.approach = approach, .stopped = stop.reason(), .says = stop.what()}};
  }
}

bool IsEasy(const ApproachInfo& approach, std::int64_t size, double seconds) {
  constexpr double kAmpleSeconds = 0.5;
  return seconds >= kAmpleSeconds && approach.WorstSteps(size) <= kEasySteps;
}

bool IsToBlame(const Opinion& opinion, bool is_easy) {
  if (!opinion.stopped || opinion.stopped == StopReason::kDeclined) return false;
  return IsFault(*opinion.stopped) || is_easy;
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
