// What the costliest inputs that were found say about growth. Each is only a lower bound, and a
// search weakens as sizes rise, so docs/worst.md gives the rules by which a range is chosen.

#ifndef BENCH_ANALYZE_WORST_JUDGE_H_
#define BENCH_ANALYZE_WORST_JUDGE_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bench/analyze/growth/trend.h"
#include "bench/results/metric.h"
#include "ladder/claim.h"

namespace ladder::bench {

struct SearchedSize {
  double size = 0;
  double usual = 0;
  double patterned = 0;  // The most that a pattern or a shape cost.
  double best = 0;       // The most that any input did.
  std::int64_t tries = 0;
  std::int64_t tries_to_find = 0;  // Until half of `best` was reached.
};

// How many times the usual cost, with a little added to both, since a cost may be nothing.
constexpr double GainOver(double usual, double value) { return (value + 32) / (usual + 32); }

struct WorstGrowth {
  std::size_t sizes = 0;     // It is fitted to so many, from the smallest.
  bool fell_behind = false;  // The search did, at the larger ones, and may have before.
  Fit fit{};
  bool is_worse = false;        // Its class is known to be above the usual one.
  std::optional<bool> holds{};  // Whether these inputs keep to the claim.
  std::string doubt{};          // Why that cannot be told, if there is a claim.
};

// `sizes` rise. The claim is taken as an upper bound.
WorstGrowth JudgeWorst(const std::vector<SearchedSize>& sizes, Metric metric, const Fit& usual,
                       const std::optional<Claim>& claim);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_WORST_JUDGE_H_
