// What a claim comes to, once it has been held against each line through the sizes.

#ifndef BENCH_ANALYZE_GROWTH_VERDICT_H_
#define BENCH_ANALYZE_GROWTH_VERDICT_H_

#include <optional>
#include <string>
#include <vector>

#include "bench/analyze/growth/trend.h"
#include "bench/results/line.h"
#include "bench/results/metric.h"
#include "ladder/formula.h"

namespace ladder::bench {

struct LineCheck : ClaimCheck {
  Line line{};
  std::string along{};  // "as n grows, at W = 64"; empty where there is one parameter.
};

struct ClaimVerdict {
  std::string name;
  Metric metric;
  Formula claimed;
  std::vector<LineCheck> lines{};  // Not empty.

  // The first line that breaks the claim; else the first that cannot tell; else the first.
  const LineCheck& Telling() const;
  std::optional<bool> Holds() const { return Telling().holds; }

  // The claim itself, the product of the growths in each parameter alone, or their sum: whichever
  // first gives what was seen on every line. Empty if none does.
  std::optional<Formula> Seen() const;
};

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_GROWTH_VERDICT_H_
