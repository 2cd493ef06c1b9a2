// Who is fastest where, on a shape with two parameters.

#ifndef BENCH_ANALYZE_RACE_PLANE_H_
#define BENCH_ANALYZE_RACE_PLANE_H_

#include <functional>
#include <optional>
#include <vector>

#include "bench/analyze/race/race.h"
#include "bench/support/arguments.h"

namespace ladder::bench {

struct PlaneCell {
  Arguments at;
  const Entrant* fastest;
  double nanoseconds;
  std::optional<double> lead{};  // The time of the next, over this. Empty if none was measured.
  bool is_sure = true;           // Each of the others was measured there, or is known to be slower.
  bool is_tie = false;
};

// A cell for each size of the map at which an entrant that `competes` was measured. A fault wins
// nothing.
std::vector<PlaneCell> FastestOnPlane(const Race& race,
                                      const std::function<bool(const Entrant&)>& competes);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_RACE_PLANE_H_
