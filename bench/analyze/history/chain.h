// Joins comparisons of pairs of commits into the course of each case.

#ifndef BENCH_ANALYZE_HISTORY_CHAIN_H_
#define BENCH_ANALYZE_HISTORY_CHAIN_H_

#include <cmath>
#include <string>
#include <vector>

#include "bench/results/history.h"

namespace ladder::bench {

struct Link {
  Span span;
  const Change* change;

  bool HasMoved() const { return change->HasMoved(); }
  // On a log scale, as measured; 0 where a side is zero.
  double Rise() const { return change->ratio > 0 ? std::log(*change->ratio) : 0; }
};

// Each link starts where the one before ends.
using Chain = std::vector<Link>;

inline Span SpanOf(const Chain& chain) {
  return {chain.front().span.first, chain.back().span.last};
}

// One metric of one case.
struct Course {
  std::string name;
  Metric metric = Metric::kTime;
  std::vector<Link> compared{};  // Wide and narrow alike.
  // As much of the line as those cover, by the narrowest that do so. Between two chains, the case
  // was missing, unlike itself, or not measured.
  std::vector<Chain> chains{};
};

// They point into `results`.
std::vector<Course> CoursesOf(const SpanResults& results);

// Whether it is unsure, and yet seems to have moved.
bool Leans(const Change& change, double threshold);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_HISTORY_CHAIN_H_
