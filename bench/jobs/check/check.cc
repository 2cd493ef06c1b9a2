#include "bench/jobs/check/check.h"

#include <string>
#include <utility>
#include <vector>

#include "bench/jobs/check/check_inputs.h"
#include "bench/jobs/check/check_sizes.h"
#include "bench/jobs/check/checker.h"

namespace ladder::bench {

CheckReport CrossCheck(Harness& harness, const ProblemInfo& problem, const CheckOptions& options,
                       Progress& progress) {
  Checker checker(harness, problem, options);
  std::vector<std::string> notes =
      ForEachCheckInput(harness, problem, options, progress,
                        [&](const TextInput& input, double steps) { checker.Try(input, steps); });
  CheckReport report = checker.report();
  report.notes = std::move(notes);
  report.warnings = SizeDisagreements(harness, problem);
  for (const ApproachTally& tally : report.tallies) {
    if (tally.compared < kFewestCompared) report.hardly_checked.insert(tally.approach);
  }
  if (problem.approaches.size() == 1)
    report.notes.emplace_back(
        "its answers are unchecked, since there is no other approach to hold them against");
  return report;
}

}  // namespace ladder::bench
