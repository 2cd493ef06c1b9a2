#include "bench/jobs/solve.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <stop_token>
#include <thread>
#include <utility>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/jobs/read_input.h"
#include "bench/results/series.h"
#include "bench/support/errors.h"
#include "bench/support/units.h"
#include "ladder/formula.h"

namespace ladder::bench {
namespace {

// Claims have no constants, so a call is given up in advance only at a rate that nothing reaches.
constexpr double kUsualStepsPerSecond = 1e9;
constexpr double kStepsInAMinute = 60 * kUsualStepsPerSecond;
constexpr double kUnreachableStepsPerSecond = 1e12;
constexpr std::chrono::seconds kPatience(3);

std::jthread NoteUnlessStopped(Progress& progress, std::string note) {
  return std::jthread([&progress, note = std::move(note)](const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, kPatience, [] { return false; });
    if (!stop.stop_requested()) progress.Note(note);
  });
}

// The claim that comes to the most steps, of an approach that has one.
std::string WorstTime(const ApproachInfo& approach, const Arguments& size) {
  std::string worst;
  for (const auto& [shape, unused] : approach.by_shape) {
    if (approach.StepsOn(shape, size) > approach.StepsOn(worst, size)) worst = shape;
  }
  Formula claim = approach.ClaimOn(worst, Metric::kTime).value();
  claim.upper_bound = false;
  return ToString(claim);
}

}  // namespace

std::string TimeOutlook(const ProblemInfo& problem, const ApproachInfo& approach,
                        const Arguments& size) {
  const auto steps = [&](const ShapeInfo& shape) {
    return approach.StepsOn(shape.name, size).value_or(HUGE_VAL);
  };
  const ShapeInfo& easiest = *std::ranges::min_element(problem.shapes, {}, steps);
  const double seconds = steps(easiest) / kUsualStepsPerSecond;
  return absl::StrCat("its time grows as ",
                      ToString(*approach.ClaimOn(easiest.name, Metric::kTime)), ", so ",
                      problem.Phrase(size), " may take ",
                      seconds > 1e17 ? "longer than the age of the Earth" : FormatSeconds(seconds));
}

bool IsHopeless(const ProblemInfo& problem, const ApproachInfo& approach, const Arguments& size,
                double steps) {
  return std::ranges::all_of(problem.shapes, [&](const ShapeInfo& shape) {
    const std::optional<Formula> claim = approach.ClaimOn(shape.name, Metric::kTime);
    return claim && !claim->upper_bound && approach.StepsOn(shape.name, size) > steps;
  });
}

ProblemInfo WithOnlySolutions(ProblemInfo problem, const ApproachInfo* named) {
  std::erase_if(problem.approaches, [](const ApproachInfo& each) { return !each.recovers; });
  if (problem.approaches.empty())
    throw UsageError("--solution: no approach to " + problem.name + " recovers a solution");
  if (named && !named->recovers) {
    std::vector<std::string> names;
    names.reserve(problem.approaches.size());
    for (const ApproachInfo& each : problem.approaches) names.push_back(each.name);
    throw UsageError(
        absl::StrCat("--solution: ", named->name,
                     " gives only the answer. Choose from: ", absl::StrJoin(names, ", ")));
  }
  return problem;
}

Response SolveWith(Harness& harness, const ProblemInfo& problem, const ApproachInfo* approach,
                   const TextInput& input, double seconds, Progress& progress) {
  std::vector<const ApproachInfo*> candidates;
  for (const ApproachInfo& each : problem.approaches) {
    // Of those with no rung, the latest is likely the best.
    if (!approach || approach->name == each.name)
      candidates.insert(each.rung ? candidates.end() : candidates.begin(), &each);
  }
  if (candidates.empty()) throw JobError(problem.name + " has no approaches");
  std::ranges::stable_sort(candidates, std::greater(), &ApproachInfo::rung);

  SolverPool solvers(harness, problem, RoomyLaunch(), seconds);
  // A claim says little of one input. So the warning waits for the call.
  std::jthread warning;
  if (approach && approach->WorstSteps(input.size) > kStepsInAMinute) {
    warning = NoteUnlessStopped(
        progress, absl::StrCat(approach->name, " is still running: ",
                               IsHopeless(problem, *approach, input.size, kStepsInAMinute)
                                   ? TimeOutlook(problem, *approach, input.size)
                                   : "its time may grow as " + WorstTime(*approach, input.size),
                               ". Ctrl-C stops it."));
  }
  const auto met_its_limit = [](const Response& response) {
    return response.attempt.stopped == StopReason::kDeclined ||
           response.attempt.stopped == StopReason::kMemory;
  };
  Response first = solvers.Ask(candidates.front()->name, input.text);
  if (!met_its_limit(first) || approach) return first;

  const Arguments size = harness.OpenText(RoomyLaunch())->Read(problem.name, input.text).size;
  for (const ApproachInfo* lower : std::span(candidates).subspan(1)) {
    if (lower->WorstSteps(size) > kStepsInAMinute) continue;
    if (Response response = solvers.Ask(lower->name, input.text); !met_its_limit(response))
      return response;
  }
  return first;
}

AllAnswers SolveWithAll(Harness& harness, const ProblemInfo& problem, const TextInput& input,
                        double seconds, Progress& progress) {
  const auto is_hopeless = [&](const ApproachInfo& approach) {
    return IsHopeless(problem, approach, input.size, seconds * kUnreachableStepsPerSecond);
  };
  std::vector<std::string> asked;
  for (const ApproachInfo& approach : problem.approaches) {
    if (!is_hopeless(approach)) asked.push_back(approach.name);
  }
  progress.Show(0, "asking " + Counted(std::ssize(asked), "approach", "approaches"));
  const Hearing hearing = SolverPool(harness, problem, RoomyLaunch(), seconds).AskAll(asked, input);

  AllAnswers all;
  all.answered = hearing.solutions;
  all.faulty = !hearing.ruling.suspects.empty();
  for (auto attempt = hearing.attempts.begin(); const ApproachInfo& approach : problem.approaches) {
    if (is_hopeless(approach)) {
      all.attempts.push_back({approach.name, StopReason::kTime,
                              "skipped: " + TimeOutlook(problem, approach, input.size)});
      continue;
    }
    all.faulty |= attempt->stopped != StopReason::kTime &&
                  IsToBlame(*attempt, IsEasy(problem, approach, input.size, seconds));
    all.attempts.push_back(*attempt++);
  }
  return all;
}

}  // namespace ladder::bench
