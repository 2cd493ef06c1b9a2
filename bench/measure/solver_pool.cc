#include "bench/measure/solver_pool.h"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace ladder::bench {

namespace {

// A worker keeps the memory of its input, so after so large a one they are not all kept alive.
constexpr std::size_t kLargeText = 16 << 20;

}  // namespace

Response SolverPool::Ask(const std::string& approach, const std::string& text, bool audit,
                         const Deadline& deadline) {
  std::unique_ptr<Solver>& solver = solvers_[approach];
  if (!solver) solver = harness_.OpenSolver(options_);
  try {
    Solution solution = solver->Solve(problem_.name, approach, text, audit,
                                      std::min(seconds_, deadline.SecondsLeft()));
    Attempt attempt{.approach = approach, .says = solution.detail};
    return {.attempt = std::move(attempt), .solution = std::move(solution)};
  } catch (const CaseStopped& stop) {
    if (stop.reason() != StopReason::kDeclined) solver.reset();
    return {.attempt = {.approach = approach, .stopped = stop.reason(), .says = stop.what()}};
  }
}

Hearing SolverPool::AskAll(const std::vector<std::string>& approaches, const TextInput& input,
                           bool audit, const Deadline& deadline) {
  Hearing hearing;
  AnswerJudge judge(harness_, CaseOfText(problem_, input));
  for (const std::string& approach : approaches) {
    auto [attempt, solution] = Ask(approach, input.text, audit, deadline);
    if (!solution && deadline.Passed()) return {};
    if (input.text.size() > kLargeText) Forget(approach);
    hearing.attempts.push_back(std::move(attempt));
    if (!solution) continue;
    judge.Add(approach, AnswerOf(*solution, problem_));
    hearing.solutions[approach] = std::move(*solution);
  }
  hearing.ruling = judge.Rule();
  return hearing;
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
