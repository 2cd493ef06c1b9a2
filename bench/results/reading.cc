#include "bench/results/reading.h"

#include "bench/results/catalogue.h"

namespace ladder::bench {

std::vector<Reading> ReadingsOf(const Results& results) {
  std::vector<Reading> readings;
  for (const Series& series : results.series) {
    const ProblemInfo* problem = FindNamed(results.catalogue, series.id.problem);
    for (const Point& point : series.points) {
      readings.push_back(
          {.name = series.CaseName(point.at),
           .point = point,
           .answer = {.judged = problem && problem->judged, .hash = point.answer_hash}});
    }
    // How far a sweep gets in its time depends on the budget and the machine. A suite's approach
    // declines by a limit of its own, and any other benchmark because it was told to skip.
    for (const Stop& stop : series.stops) {
      const bool skipped =
          stop.reason == StopReason::kTime || (stop.reason == StopReason::kDeclined && !problem);
      readings.push_back({.name = series.CaseName(stop.at),
                          .outcome = skipped ? Outcome::kSkipped : Outcome::kFailed,
                          .trouble = stop.detail});
    }
  }
  return readings;
}

}  // namespace ladder::bench
