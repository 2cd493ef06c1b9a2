#include "bench/jobs/check/check.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <iterator>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/analyze/majority.h"
#include "bench/jobs/answer_groups.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/read_input.h"
#include "bench/jobs/solver_pool.h"
#include "bench/process/subject.h"
#include "bench/results/catalogue.h"
#include "bench/results/finding.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"
#include "ladder/random.h"

namespace ladder::bench {
namespace {

constexpr std::int64_t kLargestRandom = 5000;
constexpr std::int64_t kLargestOfAll = 300'000;
constexpr double kStepsOfLargeInput = 5e6;
constexpr int kLargeSizes = 3;
constexpr double kShrinkSeconds = 10;
constexpr std::size_t kRememberedInputs = 200;
// A table that is built once is no cache. Heap that goes on growing is one, or else a leak.
constexpr int kMaxCallsThatKeepHeap = 2;

// What the approaches made of one input.
struct Round {
  std::vector<Attempt> attempts;
  std::map<std::string, StopReason> faults;
  std::map<std::string, std::int64_t> kept_bytes;
};

class Checker {
 public:
  Checker(Subject& subject, const ProblemInfo& problem, const CheckOptions& options)
      : subject_(subject),
        problem_(problem),
        options_(options),
        inputs_(subject.Launch(options.launch)),
        solvers_(subject, problem, options.launch, options.call_seconds),
        report_{.problem = problem.name} {
    for (const ApproachInfo& approach : problem.approaches)
      report_.tallies.push_back({approach.name});
  }

  CheckReport Run(Progress& progress) {
    Try(ReadExample(*inputs_, problem_));
    const std::vector<TextInput> small = inputs_->SmallInputs(problem_.name);
    const std::size_t sampled = std::min(small.size(), options_.small_inputs);
    const std::size_t total = sampled + options_.random_inputs;
    for (std::size_t i = 0; i < total && !options_.deadline.Passed(); ++i) {
      progress.Show(static_cast<double>(i) / total, "checking " + problem_.name);
      if (i < sampled) {
        Try(small[i * small.size() / sampled]);
      } else {
        TryRandom(static_cast<int>(i - sampled));
      }
    }
    if (options_.large_inputs) TryLarge(progress);
    return std::move(report_);
  }

 private:
  // The largest size up to `most` at which two approaches claim no more than `steps`.
  std::int64_t LargestWithin(double steps, std::int64_t most) const {
    std::int64_t largest = std::min(most, problem_.max_size);
    const auto takers = [&] {
      return std::ranges::count_if(problem_.approaches, [&](const ApproachInfo& approach) {
        return approach.WorstSteps(largest) <= steps;
      });
    };
    while (largest > 1 && takers() < std::min<std::int64_t>(2, std::ssize(problem_.approaches))) {
      largest = largest * 9 / 10;
    }
    return largest;
  }

  // Fast paths often set in only at some size. Each shape and an arbitrary input are tried at a few
  // sizes beyond the random ones, the smaller first.
  void TryLarge(Progress& progress) {
    const std::int64_t easy = LargestWithin(kEasySteps, kLargestRandom);
    const std::int64_t largest = LargestWithin(kStepsOfLargeInput, kLargestOfAll);
    allowed_steps_ = kStepsOfLargeInput;
    Random random(options_.seed, options_.random_inputs);
    for (int step = 1; step <= kLargeSizes && largest > easy; ++step) {
      const double share = (step - random.Fraction() / 4) / kLargeSizes;
      const std::int64_t size = std::llround(easy * std::pow(1.0 * largest / easy, share));
      for (std::size_t i = 0; i <= problem_.shapes.size() && !options_.deadline.Passed(); ++i) {
        progress.Show(1, "checking " + problem_.name + " at n = " + FormatCount(size));
        TryGenerated(
            i < problem_.shapes.size() ? std::optional(problem_.shapes[i].name) : std::nullopt,
            size, random.Next());
      }
    }
  }

  // Sizes rise evenly on a log scale, to the largest that two approaches find easy. One input in
  // three has a shape.
  void TryRandom(int index) {
    const std::int64_t largest = LargestWithin(kEasySteps, kLargestRandom);
    Random random(options_.seed, index);
    const std::int64_t size =
        std::llround(std::pow(largest, (index + random.Fraction()) / options_.random_inputs));
    std::optional<std::string> shape;
    if (index % 3 == 2) shape = problem_.shapes[random.Below(problem_.shapes.size())].name;
    TryGenerated(shape, size, random.Next());
  }

  // A generator that meets a limit is asked for nothing so large again.
  void TryGenerated(const std::optional<std::string>& shape, std::int64_t size,
                    std::uint64_t seed) {
    if (size >= too_large_to_make_) return;
    TextInput input;
    try {
      input = inputs_->Generate(problem_.name, shape, size, seed, Deadline(options_.call_seconds));
    } catch (const CaseStopped& stop) {
      const std::string what = absl::StrCat(shape.value_or(".arbitrary"),
                                            " at n = ", FormatCount(size), ": ", stop.what());
      if (IsFault(stop.reason())) throw JobError(problem_.name + ", " + what);
      report_.notes.push_back("no larger input was tried after " + what);
      too_large_to_make_ = size;
      inputs_ = subject_.Launch(options_.launch);
      return;
    }
    Try(input);
  }

  Response AskOne(const std::string& approach, const TextInput& input) {
    try {
      return solvers_.Ask(approach, input.text, /*audit=*/true);
    } catch (const InputError& error) {
      throw JobError(absl::StrCat("problem \"", problem_.name,
                                  "\": its .read refuses what its .write made, \"",
                                  OneLine(input.text, 80), "\": ", error.what()));
    }
  }

  // An outside program has no claim to go by, so it is tried until it meets a limit.
  bool Takes(const ApproachInfo& approach, std::int64_t size) const {
    const auto limit = too_large_.find(approach.name);
    return approach.WorstSteps(size) <= allowed_steps_ ||
           (approach.IsProgram() && (limit == too_large_.end() || size < limit->second));
  }

  // A large input may honestly need more than the limits.
  bool ExpectsAnswer(const ApproachInfo& approach, std::int64_t size) const {
    return allowed_steps_ == kEasySteps && IsEasy(approach, size, options_.call_seconds);
  }

  Round Ask(const TextInput& input) {
    Round round;
    AnswerGroups answers(subject_, problem_, CaseOfText(problem_, input));
    for (const ApproachInfo& approach : problem_.approaches) {
      if (caught_.contains(approach.name) || !Takes(approach, input.size)) continue;
      const Response response = AskOne(approach.name, input);
      round.attempts.push_back(response.attempt);
      if (response.solution) {
        answers.Add(approach.name, *response.solution);
        round.kept_bytes[approach.name] = response.solution->kept_bytes;
      } else if (IsToBlame(response.attempt, ExpectsAnswer(approach, input.size))) {
        round.faults[approach.name] = *response.attempt.stopped;
      } else if (approach.IsProgram()) {
        too_large_[approach.name] = input.size;
      }
    }
    for (const std::string& approach : OutsideMajority(answers.Groups()))
      round.faults[approach] = StopReason::kWrong;
    return round;
  }

  // The same, with `suspect` in a new worker that has seen only `earlier`.
  Round AskAfresh(const std::string& suspect, const TextInput& input,
                  const std::string& earlier = "") {
    solvers_.Forget(suspect);
    if (!earlier.empty()) solvers_.Ask(suspect, earlier);
    return Ask(input);
  }

  void Try(const TextInput& input) {
    const Round round = Ask(input);
    ++report_.inputs;
    for (ApproachTally& tally : report_.tallies) {
      ++(round.kept_bytes.contains(tally.approach) ? tally.solved : tally.skipped);
    }
    for (const auto& [suspect, reason] : round.faults) {
      if (!caught_.contains(suspect)) Investigate(suspect, input, round);
    }
    for (const auto& [approach, bytes] : round.kept_bytes) {
      if (bytes > 0 && !caught_.contains(approach) &&
          ++calls_that_kept_[approach] > kMaxCallsThatKeepHeap) {
        Record({.suspects = {approach},
                .summary = "keeps heap between calls (" + FormatBytes(bytes) +
                           " more after this one), so its times and memory would mislead",
                .input = input.text,
                .size = input.size,
                .after = ""});
      }
    }
    history_.push_front(input);
    if (history_.size() > kRememberedInputs) history_.pop_back();
  }

  void Investigate(const std::string& suspect, TextInput input, const Round& seen) {
    const Deadline deadline(std::min(kShrinkSeconds, options_.deadline.SecondsLeft()));
    Round round = AskAfresh(suspect, input);
    std::optional<std::string> after;
    if (round.faults.contains(suspect)) {
      while (ShrinkOnce(suspect, input, round, deadline)) {
      }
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
                    .attempts = round.attempts,
                    .after = after};
    const auto outvoted = [&](const auto& answered) {
      return round.faults.contains(answered.first);
    };
    if (after) {
      finding.summary += ", but not when asked afresh: it keeps state between calls";
    } else if (reason == StopReason::kWrong && std::ranges::all_of(round.kept_bytes, outvoted)) {
      for (const auto& [approach, bytes] : round.kept_bytes) finding.suspects.insert(approach);
      finding.summary = "disagree, and no majority shows which is right";
    }
    if (after && after->empty() && reason == StopReason::kTime) return;  // The machine stalled.
    Record(std::move(finding));
  }

  // Replaces `input` and `round` with simpler ones in which `suspect` fails in the same way.
  bool ShrinkOnce(const std::string& suspect, TextInput& input, Round& round,
                  const Deadline& deadline) {
    std::vector<TextInput> candidates;
    try {
      candidates = inputs_->Shrink(problem_.name, input.text);
    } catch (const CaseStopped&) {  // Those of a large input may not fit in memory.
      inputs_ = subject_.Launch(options_.launch);
    }
    for (TextInput& simpler : candidates) {
      if (deadline.Passed()) break;
      Round next = AskAfresh(suspect, simpler);
      if (next.faults.contains(suspect) && next.faults[suspect] == round.faults[suspect]) {
        input = std::move(simpler);
        round = std::move(next);
        return true;
      }
    }
    return false;
  }

  std::string FindEarlierInput(const std::string& suspect, const TextInput& input,
                               const Deadline& deadline) {
    const ApproachInfo& approach = *FindNamed(problem_.approaches, suspect);
    for (const TextInput& earlier : history_) {
      if (deadline.Passed()) break;
      if (approach.WorstSteps(earlier.size) > kEasySteps) continue;
      if (AskAfresh(suspect, input, earlier.text).faults.contains(suspect)) return earlier.text;
    }
    return "";
  }

  void Record(Finding finding) {
    caught_.insert(finding.suspects.begin(), finding.suspects.end());
    report_.findings.push_back(std::move(finding));
  }

  Subject& subject_;
  const ProblemInfo& problem_;
  const CheckOptions& options_;
  std::unique_ptr<Session> inputs_;
  SolverPool solvers_;
  CheckReport report_;
  std::set<std::string> caught_;
  std::map<std::string, int> calls_that_kept_;
  std::map<std::string, std::int64_t> too_large_;
  double allowed_steps_ = kEasySteps;
  std::int64_t too_large_to_make_ = std::numeric_limits<std::int64_t>::max();
  std::deque<TextInput> history_;  // The latest first.
};

}  // namespace

CheckReport CrossCheck(Subject& subject, const ProblemInfo& problem, const CheckOptions& options,
                       Progress& progress) {
  return Checker(subject, problem, options).Run(progress);
}

}  // namespace ladder::bench
