// After how many queries one structure is faster than another, build and all.

#ifndef BENCH_ANALYZE_RACE_BREAK_EVEN_H_
#define BENCH_ANALYZE_RACE_BREAK_EVEN_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "bench/results/series.h"

namespace ladder::bench {

// The time of a structure over so much data, by the number of queries.
class StructureCost {
 public:
  StructureCost(const Series& series, std::int64_t data_size);

  // If not, no point has that much data and the times of both phases.
  bool known() const { return !points_.empty(); }
  // The one with the most queries up to that many, or else the fewest.
  const Point& PointNear(std::int64_t queries) const;

  // A query costs what it did at the nearest numbers of them that were measured. That allows for a
  // structure that does its work when it is first asked.
  double Nanoseconds(double queries) const;

 private:
  std::vector<const Point*> points_;  // By rising number of queries.
  double build_ns_ = 0;
};

// A lead counts if it is a tenth or more. With none either way, all is false and empty.
struct BreakEven {
  bool leads_in_the_end = false;
  bool trails_in_the_end = false;
  std::optional<double> queries{};  // From which that is so, if it was the other way before.
};

BreakEven BreakEvenOf(const StructureCost& one, const StructureCost& other);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_RACE_BREAK_EVEN_H_
