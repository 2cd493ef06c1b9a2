// Holds a whole program against an upper bound.
//
// Reading and writing may be nearly all that it does, and would hide the algorithm. So its cost is
// taken function by function, and those that grow no faster than the text are left out. If the rest
// rises by less than half a factor of log n beyond the bound, the bound holds. If it rises by more,
// the fitter decides, but may only break a bound that is passed at every step.

#ifndef BENCH_ANALYZE_GROWTH_BOUND_H_
#define BENCH_ANALYZE_GROWTH_BOUND_H_

#include <map>
#include <string>
#include <vector>

#include "bench/analyze/growth/trend.h"
#include "bench/results/metric.h"
#include "ladder/claim.h"

namespace ladder::bench {

// Of one run, less the program's start-up.
struct ProgramCost {
  double size = 0;
  double text_bytes = 0;                // Of its input and its answer.
  std::map<std::string, double> parts;  // Instructions by function; or memory, as one part.

  double Total() const;
};

struct Bound {
  Metric metric = Metric::kTime;  // Or kHeap.
  Growth growth{};
  double noise = 0;  // By how much a total may be off.
  // The whole input is growing, and not just one of its parameters. A bound that the mere reading
  // of it passes can then be neither broken nor kept.
  bool covers_input = true;
};

// `costs` are by rising size. Two can show that the bound holds. To break it takes kSizesToFit.
inline constexpr int kSizesToFit = 7;
ClaimCheck CheckBound(const std::vector<ProgramCost>& costs, const Bound& bound);

// A bound is of the worst input. So where the cost on one shape is too uneven to tell, as while a
// memo fills up, it is enough that it is hardly more than on a shape that has `kept` to the bound.
bool IsNoDearer(const ClaimCheck& uneven, const ClaimCheck& kept);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_GROWTH_BOUND_H_
