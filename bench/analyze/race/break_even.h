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
  // By rising number of queries.
  const std::vector<const Point*>& points() const { return points_; }

  // The one with the most queries up to that many, or else the fewest.
  const Point& PointNear(std::int64_t queries) const;

  // Of the build and so many queries: on straight lines between the numbers of them that were
  // measured, and beyond those at the cost of a query there. That allows for a structure that does
  // its work when it is first asked.
  double Nanoseconds(double queries) const;

 private:
  std::vector<const Point*> points_;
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
