#include "bench/jobs/check/check_cases.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <iterator>
#include <optional>
#include <utility>

#include "bench/harness/harness.h"
#include "bench/jobs/progress.h"
#include "bench/measure/answer_judge.h"
#include "bench/measure/schedule.h"
#include "bench/measure/solver_pool.h"
#include "bench/results/catalogue.h"
#include "bench/results/finding.h"
#include "bench/results/series.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "ladder/input_error.h"

namespace ladder::bench {
namespace {

// After this many cases in a row past its limits, an approach is spared the larger ones. One whose
// claim is only a bound, or that has none, tries them all, since size says little about its cost.
constexpr int kMaxMissesInARow = 5;
// What the lower rungs share if no budget is given.
constexpr double kUsualSeconds = 45;

struct SizedCase {
  const KnownCase* known;
  Arguments size;
};

std::vector<SizedCase> SmallestFirst(TextSession& session, const ProblemInfo& problem,
                                     const std::vector<KnownCase>& cases) {
  std::vector<SizedCase> sized;
  for (const KnownCase& known : cases) {
    try {
      sized.push_back({&known, session.Read(problem.name, known.input).size});
    } catch (const InputError& error) {
      throw UsageError(known.place + ": in its input, " + error.what());
    }
  }
  std::ranges::stable_sort(sized, {}, &SizedCase::size);
  return sized;
}

// As a judge reads an answer: spacing does not matter. The answer in full detail will do too.
bool IsExpected(Harness& harness, const ProblemInfo& problem, const KnownCase& known,
                const Solution& solution) {
  const KnownAnswer expected = AnswerPrintedAs(known.expected, problem);
  const Judge judge = JudgeOf(harness, CaseOfText(problem, {known.input}));
  return expected.words == solution.detail_hash ||
         AnswersAgree(expected, AnswerOf(solution, problem), judge).value();
}

// One approach on the cases, which rise in size.
class CaseTrial {
 public:
  CaseTrial(Harness& harness, const ProblemInfo& problem, const ApproachInfo& approach,
            const CheckOptions& options)
      : harness_(harness),
        problem_(problem),
        approach_(approach),
        seconds_(options.call_seconds),
        solvers_(harness, problem, options.launch, options.call_seconds) {}

  // Returns how many it had no time for.
  std::int64_t Take(const std::vector<SizedCase>& cases, const Deadline& allowance,
                    const std::function<void()>& show) {
    std::int64_t untried = std::ssize(cases);
    std::vector<DueStep> steps;
    steps.reserve(cases.size());
    for (const SizedCase& sized : cases) {
      steps.push_back({(steps.size() + 1.0) / cases.size(), [&] {
                         --untried;
                         if (finding_ || (out_of_reach_ && IsWithin(*out_of_reach_, sized.size)))
                           return;
                         show();
                         Try(sized);
                       }});
    }
    SpreadOut(steps, allowance);
    return untried;
  }

  std::int64_t solved() const { return solved_; }
  std::int64_t largest() const { return largest_; }
  const std::optional<Finding>& finding() const { return finding_; }

 private:
  void Try(const SizedCase& sized) {
    const auto& [known, size] = sized;
    const auto [attempt, solution] = solvers_.Ask(approach_.name, known->input);
    if (solution ? !IsExpected(harness_, problem_, *known, *solution)
                 : IsToBlame(attempt, IsEasy(problem_, approach_, size, seconds_))) {
      const StopReason reason = attempt.stopped.value_or(StopReason::kWrong);
      finding_ = Finding{.suspects = {approach_.name},
                         .reason = reason,
                         .summary = FaultPhrase(reason),
                         .input = known->input,
                         .size = size,
                         .attempts = {attempt},
                         .place = known->place,
                         .expected = known->expected};
      return;
    }
    solved_ += solution ? 1 : 0;
    if (solution) largest_ = std::max(largest_, size[0]);
    if (attempt.stopped != StopReason::kDeclined) misses_ = solution ? 0 : misses_ + 1;
    const std::optional<Formula> claim = approach_.ClaimOn("", Metric::kTime);
    if (misses_ >= kMaxMissesInARow && claim && !claim->upper_bound) out_of_reach_ = size;
  }

  Harness& harness_;
  const ProblemInfo& problem_;
  const ApproachInfo& approach_;
  double seconds_;
  SolverPool solvers_;
  std::int64_t solved_ = 0;
  std::int64_t largest_ = 0;
  int misses_ = 0;
  std::optional<Arguments> out_of_reach_;  // From this size up.
  std::optional<Finding> finding_;
};

}  // namespace

CheckReport CheckCases(Harness& harness, const ProblemInfo& problem,
                       const std::vector<KnownCase>& cases, const CheckOptions& options,
                       Progress& progress) {
  const std::vector<SizedCase> sized =
      SmallestFirst(*harness.OpenText(options.launch), problem, cases);
  CheckReport report{.problem = problem.name,
                     .inputs = std::ssize(cases),
                     .parameter = problem.parameters[0].name};
  const bool has_budget = std::isfinite(options.deadline.SecondsLeft());
  double usual_seconds_left = kUsualSeconds;
  bool top_rung_done = false;
  // From the highest rung down, so that what the quick ones leave of their share goes to the slow.
  for (std::size_t left = problem.approaches.size(); left > 0; --left) {
    const ApproachInfo& approach = problem.approaches[left - 1];
    const bool takes_all = !has_budget && (!approach.claims.contains(Metric::kTime) ||
                                           !std::exchange(top_rung_done, true));
    const double seconds_left = has_budget ? options.deadline.SecondsLeft() : usual_seconds_left;
    const Stopwatch watch;
    CaseTrial trial(harness, problem, approach, options);
    const auto show = [&] {
      progress.Show(1 - 1.0 * left / problem.approaches.size(),
                    "checking " + problem.name + "/" + approach.name);
    };
    const std::int64_t untried =
        trial.Take(sized, Deadline(takes_all ? kForever : seconds_left / left), show);
    if (!takes_all) usual_seconds_left -= watch.Seconds();

    report.tallies.insert(report.tallies.begin(),
                          {approach.name, trial.solved(), report.inputs - trial.solved(), untried,
                           trial.solved(), trial.largest()});
    if (untried > 0 && trial.solved() < kFewestCompared && has_budget)
      report.hardly_checked.insert(approach.name);
    if (trial.finding()) report.findings.insert(report.findings.begin(), *trial.finding());
  }
  // A slow rung may reach none of the cases, but some approach must, and any program.
  const bool none_solved = std::ranges::none_of(report.tallies, &ApproachTally::solved);
  for (const ApproachTally& tally : report.tallies) {
    if (tally.solved == 0 &&
        (none_solved || FindNamed(problem.approaches, tally.approach)->startup_ns))
      report.hardly_checked.insert(tally.approach);
  }
  return report;
}

}  // namespace ladder::bench
