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
  struct Time {
    const Entrant* entrant;
    double nanoseconds;
    bool is_sure;  // Each of the others was measured there, or is known to be slower.
  };

  Arguments at;
  std::vector<Time> times;  // The least first; not empty.
  bool is_tie = false;

  // The second time over the first.
  std::optional<double> Lead() const {
    return times.size() > 1 ? std::optional(times[1].nanoseconds / times[0].nanoseconds)
                            : std::nullopt;
  }
};

// A top rung that wins everywhere would hide the trade-offs among the others.
bool IsPlainRung(const Entrant& entrant);

// A cell for each size of the map at which an entrant that `competes` was measured. A fault wins
// nothing.
std::vector<PlaneCell> FastestOnPlane(const Race& race,
                                      const std::function<bool(const Entrant&)>& competes);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_RACE_PLANE_H_
