#include "bench/jobs/verify/verify_programs.h"

#include <algorithm>
#include <cstddef>
#include <string>

#include <absl/strings/str_cat.h>

#include "bench/jobs/grade/examinee.h"
#include "bench/jobs/grade/program_growth.h"
#include "bench/jobs/verify/growth_sampler.h"
#include "bench/measure/solver_pool.h"

namespace ladder::bench {

std::vector<ClaimVerdict> VerifyPrograms(Assignment& assignment, const ProblemCommands& commands,
                                         Progress& progress) {
  const ProblemInfo& problem = assignment.problem();
  std::vector<ClaimVerdict> verdicts;
  for (std::size_t done = 0; const OutsideProgram& program : commands.programs) {
    progress.Show(1.0 * done++ / commands.programs.size(), "counting " + program.name);
    if (program.name == commands.reference && commands.programs.size() > 1) continue;
    Examinee examinee(assignment, program, {}, kHangSeconds);
    ProgramGrowth growth(examinee, /*thorough=*/true);
    const std::size_t first = verdicts.size();
    for (const auto& [metric, bound] : assignment.bounds()) {
      try {
        for (const ClaimVerdict& verdict : growth.Check(metric)) verdicts.push_back(verdict);
      } catch (const FailedQuestion& failure) {
        LineCheck check = {{.name = "", .metric = metric}};
        if (IsFault(failure.reason)) check.holds = false;
        check.detail = absl::StrCat(
            "at ", problem.Phrase(failure.question.input.size), " it ",
            failure.reason == StopReason::kWrong ? FaultPhrase(failure.reason) : failure.says);
        verdicts.push_back({problem.name + '/' + program.name, metric, bound, {check}});
      }
    }
    std::ranges::stable_sort(verdicts.begin() + first, verdicts.end(), {}, &ClaimVerdict::name);
  }
  return verdicts;
}

}  // namespace ladder::bench
