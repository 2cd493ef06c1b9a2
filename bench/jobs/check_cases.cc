#include "bench/jobs/check_cases.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_split.h>

#include "bench/jobs/ballot.h"
#include "bench/jobs/check.h"
#include "bench/jobs/jury.h"
#include "bench/jobs/progress.h"
#include "bench/process/subject.h"
#include "bench/results/case_file.h"
#include "bench/results/catalogue.h"
#include "bench/results/finding.h"
#include "bench/results/results.h"
#include "bench/support/errors.h"
#include "bench/support/words.h"
#include "ladder/input_error.h"

namespace ladder::bench {
namespace {

// After this many cases in a row past its limits, an approach is spared the larger ones. One whose
// claim is only a bound tries them all, since size says little about its cost.
constexpr int kMaxMissesInARow = 5;

struct SizedCase {
  const KnownCase* known;
  std::int64_t size;
};

std::vector<SizedCase> SmallestFirst(Session& session, const ProblemInfo& problem,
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

// As a judge reads an answer: spacing does not matter.
bool IsExpected(Subject& subject, const ProblemInfo& problem, const KnownCase& known,
                const std::string& answer) {
  if (HashOfWords(answer) == HashOfWords(known.expected)) return true;
  return problem.judged && subject.Launch({.launches_per_exec = 1000})
                               ->Agree(CaseOfText(problem, {known.input}), known.expected, answer);
}

}  // namespace

CheckReport CheckCases(Subject& subject, const ProblemInfo& problem,
                       const std::vector<KnownCase>& cases, const CheckOptions& options,
                       Progress& progress) {
  const std::vector<SizedCase> sized =
      SmallestFirst(*subject.Launch(options.launch), problem, cases);
  CheckReport report{.problem = problem.name, .inputs = std::ssize(cases)};
  for (const ApproachInfo& approach : problem.approaches) {
    Jury jury(subject, problem, options.launch, options.call_seconds);
    std::int64_t solved = 0;
    int misses = 0;
    for (const auto& [known, size] : sized) {
      if (misses >= kMaxMissesInARow && !approach.claims.time.upper_bound) break;
      const double done = report.tallies.size() + static_cast<double>(solved) / sized.size();
      progress.Show(done / problem.approaches.size(),
                    "checking " + problem.name + "/" + approach.name);

      const auto [opinion, solution] = jury.Ask(approach.name, known->input);
      if (solution ? !IsExpected(subject, problem, *known, solution->answer)
                   : IsToBlame(opinion, approach, size)) {
        const StopReason reason = opinion.stopped.value_or(StopReason::kWrong);
        report.findings.push_back({.suspects = {approach.name},
                                   .reason = reason,
                                   .summary = FaultPhrase(reason),
                                   .input = known->input,
                                   .size = size,
                                   .opinions = {opinion},
                                   .place = known->place,
                                   .expected = known->expected});
        break;
      }
      solved += solution ? 1 : 0;
      if (opinion.stopped != StopReason::kDeclined) misses = solution ? 0 : misses + 1;
    }
    report.tallies.push_back({approach.name, solved, report.inputs - solved});
  }
  return report;
}

}  // namespace ladder::bench
