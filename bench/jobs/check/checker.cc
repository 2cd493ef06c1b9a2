#include "bench/jobs/check/checker.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/jobs/check/shrink_input.h"
#include "bench/results/series.h"
#include "bench/support/errors.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"
#include "ladder/input_error.h"

namespace ladder::bench {
namespace {

constexpr double kShrinkSeconds = 10;
constexpr std::size_t kRememberedInputs = 200;
// A table that is built once is no cache. Heap that goes on growing is one, or else a leak.
constexpr int kMaxCallsThatKeepHeap = 2;

}  // namespace

Checker::Checker(Harness& harness, const ProblemInfo& problem, const CheckOptions& options)
    : harness_(harness),
      problem_(problem),
      options_(options),
      solvers_(harness, problem, options.launch, options.call_seconds),
      report_{.problem = problem.name, .parameter = problem.parameters[0].name} {
  for (const ApproachInfo& approach : problem.approaches)
    report_.tallies.push_back({approach.name});
}

bool Checker::Takes(const ApproachInfo& approach, const Arguments& size) const {
  if (const std::optional<double> steps = approach.WorstSteps(size)) return *steps <= most_steps_;
  return !too_large_.contains(approach.name) || !IsWithin(too_large_.at(approach.name), size);
}

bool Checker::ExpectsAnswer(const ApproachInfo& approach, const Arguments& size) const {
  return most_steps_ <= kEasySteps && IsEasy(problem_, approach, size, options_.call_seconds);
}

Checker::Round Checker::Ask(const TextInput& input) {
  std::vector<std::string> asked;
  for (const ApproachInfo& approach : problem_.approaches) {
    if (!caught_.contains(approach.name) && Takes(approach, input.size))
      asked.push_back(approach.name);
  }
  Round round;
  try {
    round.hearing = solvers_.AskAll(asked, input, /*audit=*/true);
  } catch (const InputError& error) {
    throw JobError(absl::StrCat("problem \"", problem_.name,
                                "\": its .read refuses what its .write made, \"",
                                OneLine(input.text, 80), "\": ", error.what()));
  }
  for (const Attempt& attempt : round.hearing.attempts) {
    const ApproachInfo& approach = *FindNamed(problem_.approaches, attempt.approach);
    if (IsToBlame(attempt, ExpectsAnswer(approach, input.size))) {
      round.faults[approach.name] = *attempt.stopped;
    } else if (attempt.stopped) {
      too_large_[approach.name] = input.size;
    }
  }
  for (const std::string& approach : round.hearing.ruling.suspects)
    round.faults[approach] = StopReason::kWrong;
  return round;
}

Checker::Round Checker::AskAfresh(const std::string& suspect, const TextInput& input,
                                  const std::string& earlier) {
  solvers_.Forget(suspect);
  if (!earlier.empty()) solvers_.Ask(suspect, earlier);
  return Ask(input);
}

void Checker::Try(const TextInput& input, double most_steps) {
  most_steps_ = most_steps;
  const Round round = Ask(input);
  report_.Tally(round.hearing.attempts, input.size[0], problem_.approaches.size() == 1);
  const auto is_chosen = [&](const std::string& approach) {
    return options_.chosen.empty() || options_.chosen.contains(approach);
  };
  for (const auto& [suspect, reason] : round.faults) {
    if (caught_.contains(suspect)) continue;
    if (is_chosen(suspect)) {
      Investigate(suspect, input, round);
    } else if (std::ranges::none_of(options_.chosen, [&](const std::string& each) {
                 return round.faults.contains(each);
               })) {
      Record({.suspects = {suspect}, .reason = reason, .summary = FaultPhrase(reason)});
    }
  }
  for (const auto& [approach, solution] : round.hearing.solutions) {
    if (solution.kept_bytes > 0 && !caught_.contains(approach) &&
        ++calls_that_kept_[approach] > kMaxCallsThatKeepHeap) {
      Record({.suspects = {approach},
              .summary = "keeps heap between calls (" + FormatBytes(solution.kept_bytes) +
                         " more after this one), so its times and memory would mislead",
              .input = input.text,
              .size = input.size,
              .after = ""});
    }
  }
  history_.push_front(input);
  if (history_.size() > kRememberedInputs) history_.pop_back();
}

void Checker::Investigate(const std::string& suspect, TextInput input, const Round& seen) {
  const Deadline deadline(std::min(kShrinkSeconds, options_.deadline.SecondsLeft()));
  Round round = AskAfresh(suspect, input);
  std::optional<std::string> after;
  if (round.faults.contains(suspect)) {
    const auto simpler = [&](const std::string& text) {
      return harness_.OpenText(options_.launch)->Shrink(problem_.name, text);
    };
    ShrinkInput(input.text, simpler, [&](const TextInput& smaller) {
      if (deadline.Passed()) return false;
      Round next = AskAfresh(suspect, smaller);
      if (!next.faults.contains(suspect) || next.faults[suspect] != round.faults[suspect])
        return false;
      input = smaller;
      round = std::move(next);
      return true;
    });
  } else {
    round = seen;
    after = FindEarlierInput(suspect, input, deadline);
  }

  const StopReason reason = round.faults.at(suspect);
  Finding finding{.suspects = {suspect},
                  .reason = reason,
                  .summary = FaultPhrase(reason),
                  .input = input.text,
                  .size = input.size,
                  .attempts = round.hearing.attempts,
                  .after = after};
  const auto at_fault = [&](const auto& answered) { return round.faults.contains(answered.first); };
  const Attempt& own = *std::ranges::find(round.hearing.attempts, suspect, &Attempt::approach);
  if (own.stopped == StopReason::kWrong) {
    finding.summary = own.says;
  } else if (after) {
    finding.summary += ", but not when asked afresh: it keeps state between calls";
  } else if (reason == StopReason::kWrong &&
             std::ranges::all_of(round.hearing.solutions, at_fault)) {
    finding.suspects.merge(round.hearing.ruling.suspects);
    finding.summary = "disagree, and no majority shows which is right";
  }
  if (after && after->empty() && reason == StopReason::kTime) return;  // The machine stalled.
  Record(std::move(finding));
}

std::string Checker::FindEarlierInput(const std::string& suspect, const TextInput& input,
                                      const Deadline& deadline) {
  const ApproachInfo& approach = *FindNamed(problem_.approaches, suspect);
  for (const TextInput& earlier : history_) {
    if (deadline.Passed()) break;
    if (approach.WorstSteps(earlier.size) > kEasySteps) continue;
    if (AskAfresh(suspect, input, earlier.text).faults.contains(suspect)) return earlier.text;
  }
  return "";
}

void Checker::Record(Finding finding) {
  caught_.insert(finding.suspects.begin(), finding.suspects.end());
  report_.findings.push_back(std::move(finding));
}

}  // namespace ladder::bench
