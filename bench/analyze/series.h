// Results grouped as people compare them: by problem and shape, then by approach.

#ifndef BENCH_ANALYZE_SERIES_H_
#define BENCH_ANALYZE_SERIES_H_

#include <cstdint>
#include <string>
#include <vector>

#include "bench/results/results.h"

namespace ladder::bench {

// One approach's sweep of one shape. It has a measurement, a stop or both.
struct Series {
  const ApproachInfo* approach = nullptr;
  Claims claims{};                                 // Those that hold on this shape.
  std::vector<const Measurement*> measurements{};  // By rising size.
  const Stop* stop = nullptr;                      // Of several, the first fault, else the first.

  const std::string& Name() const { return approach->name; }
  bool HasFault() const { return stop != nullptr && IsFault(stop->reason) && !stop->in_generator; }

  // Null if that size was not measured.
  const Measurement* At(std::int64_t size) const;
};

// The approaches that were tried on one shape of one problem.
struct Race {
  const ProblemInfo* problem = nullptr;
  std::string shape{};
  std::vector<Series> series{};  // From the lowest rung up; not empty.

  // Every size that some approach was measured at, rising.
  std::vector<std::int64_t> Sizes() const;
};

// In the catalogue's order, with a user's own inputs after a problem's shapes. The races point
// into `results`, which must outlive them.
std::vector<Race> RacesOf(const Results& results);
std::vector<Race> RacesOf(const Results&& results) = delete;

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_SERIES_H_
