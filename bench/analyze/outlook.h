// What people ask of a scaling chart, beyond its points.

#ifndef BENCH_ANALYZE_OUTLOOK_H_
#define BENCH_ANALYZE_OUTLOOK_H_

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "bench/analyze/series.h"
#include "bench/results/trend.h"

namespace ladder::bench {

struct Crossover {
  const Series* winner;  // From about `size` on, as far as both were measured.
  const Series* loser;
  double size;
};

// Where one approach becomes faster than another for good, by rising size. A lead counts only if it
// is a tenth or more and the interquartile ranges are apart.
std::vector<Crossover> CrossoversOf(const Race& race);

struct Reach {
  std::int64_t size = 0;
  bool extrapolated = false;  // Past the largest size that was measured.
  bool any = false;           // It takes the largest input that the problem has.
};

// One series, continued past its last measurement by its growth.
class Outlook {
 public:
  // `series` must have a measurement.
  Outlook(const ProblemInfo& problem, const Series& series);

  // Time, heap and stack.
  const std::array<ClaimCheck, 3>& checks() const { return checks_; }

  // Memory is heap and stack together. Either may be infinite.
  double NanosecondsAt(double size) const;
  double BytesAt(double size) const;

  // The largest size within a limit, short of any at which the approach declined or failed.
  Reach ReachInTime(double nanoseconds) const;
  Reach ReachInMemory(double bytes) const;

 private:
  double ValueAt(const std::vector<Observation>& points, const ClaimCheck& check,
                 double size) const;
  Reach ReachWithin(double limit, double (Outlook::*cost)(double) const) const;

  const ProblemInfo& problem_;
  const Series& series_;
  std::vector<Trend> trends_;
  std::array<ClaimCheck, 3> checks_;
};

// The first measurement at which the input, the answer, the heap and the stack together outgrow
// `cache`. Null if there is none, or if even the first does.
const Measurement* FirstPast(const Cache& cache, const Series& series);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_OUTLOOK_H_
