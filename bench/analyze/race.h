// Results grouped as people compare them: by problem and shape, then by approach.

#ifndef BENCH_ANALYZE_RACE_H_
#define BENCH_ANALYZE_RACE_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bench/results/results.h"

namespace ladder::bench {

// A series, with what the catalogue says of its approach. It has a point, a stop or both.
struct Entrant : Series {
  const ApproachInfo* approach = nullptr;

  const std::string& Name() const { return id.approach; }
  std::optional<Claim> ClaimOf(Metric metric) const { return approach->ClaimOn(id.shape, metric); }
};

// The approaches that were tried on one shape of one problem.
struct Race {
  const ProblemInfo* problem = nullptr;
  std::string shape{};
  std::vector<Entrant> entrants{};  // From the lowest rung up; not empty.

  // Every size that some approach was measured at, rising.
  std::vector<std::int64_t> Sizes() const;
};

// In the catalogue's order, with a user's own inputs after a problem's shapes. The races point
// into `results`, which must outlive them.
std::vector<Race> RacesOf(const Results& results);
std::vector<Race> RacesOf(const Results&& results) = delete;

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_RACE_H_
