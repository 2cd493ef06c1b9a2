// What people ask of a scaling chart, beyond its points.

#ifndef BENCH_ANALYZE_GROWTH_OUTLOOK_H_
#define BENCH_ANALYZE_GROWTH_OUTLOOK_H_

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "bench/analyze/growth/trend.h"
#include "bench/analyze/race/race.h"

namespace ladder::bench {

// What the measurements say of one claim.
struct Sighting {
  // Set only where the data decide it, in a fit that knows nothing of the claim.
  std::optional<Growth> seen{};
  bool refutes_claim = false;
};

struct Reach {
  std::int64_t size = 0;
  bool extrapolated = false;  // Past the largest size that was measured.
  bool at_least = false;      // The limit is met at some larger size, which is not known.
  bool any = false;           // The cost does not grow.
};

// One series, continued past its last measurement as far as its growth is known: by a tight claim
// that nothing speaks against, or else by a class that was seen. A mere bound is no guide.
class Outlook {
 public:
  // `series` must have a point.
  Outlook(const ProblemInfo& problem, const Entrant& series);

  // Of time, heap or stack. Empty if the series' source does not measure that.
  std::optional<Sighting> SightingOf(Metric metric) const;

  // Memory is heap, stack and static storage together. Either may be infinite, or unknown.
  std::optional<double> NanosecondsAt(double size) const {
    return costs_.at(Metric::kTime).At(size);
  }
  std::optional<double> BytesAt(double size) const;

  // The largest size within a limit, short of any at which the approach declined or failed. Empty
  // if not even the smallest is known to be.
  std::optional<Reach> ReachInTime(double nanoseconds) const;
  std::optional<Reach> ReachInMemory(double bytes) const;

 private:
  struct Cost {
    std::vector<Observation> points;
    Sighting sighting;
    std::optional<Growth> guide;

    std::optional<double> At(double size) const;
  };
  using CostAt = std::optional<double> (Outlook::*)(double) const;

  void AddCost(Metric metric);
  bool StopRefutes(CostAt cost, double limit) const;
  std::optional<Reach> ReachWithin(double limit, CostAt cost) const;

  const ProblemInfo& problem_;
  const Entrant& series_;
  std::map<Metric, Cost> costs_;
};

// The first point at which the input, the answer, the heap and the stack together outgrow
// `cache`. Null if there is none, or if even the first does.
const Point* FirstPast(const Cache& cache, const Series& series);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_GROWTH_OUTLOOK_H_
