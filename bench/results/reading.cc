#include "bench/results/reading.h"

#include "bench/results/catalogue.h"

namespace ladder::bench {

Outcome OutcomeOf(StopReason reason) {
  if (reason == StopReason::kDeclined) return Outcome::kSkipped;
  return IsFault(reason) ? Outcome::kFailed : Outcome::kOverLimit;
}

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
    for (const Stop& stop : series.stops) {
      // How far a sweep gets in its time depends on the budget and the machine.
      const bool unreached = stop.reason == StopReason::kTime;
      readings.push_back({.name = series.CaseName(stop.at),
                          .outcome = unreached ? Outcome::kSkipped : OutcomeOf(stop.reason),
                          .trouble = stop.detail});
    }
  }
  return readings;
}

}  // namespace ladder::bench
