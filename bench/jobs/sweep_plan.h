#ifndef BENCH_JOBS_SWEEP_PLAN_H_
#define BENCH_JOBS_SWEEP_PLAN_H_

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/measure/rounds.h"
#include "bench/results/catalogue.h"
#include "bench/results/formats/journal.h"
#include "bench/results/series.h"

namespace ladder::bench {

enum class Purpose {
  kCurve,
  kDetail,  // Between those that give a curve its outline.
  kUsual,   // The size at which a pick is made.
  kMap,     // It only has to show who is fastest.
};

struct PlannedCase {
  Arguments at;
  Purpose purpose = Purpose::kCurve;
};

// One approach on one shape, at rising sizes.
struct SeriesPlan {
  const ProblemInfo* problem;
  const ApproachInfo* approach;
  std::string shape;
  std::vector<PlannedCase> cases{};
  std::shared_ptr<const TextInput> input{};  // A user's own, in place of the shape's.
  bool times_reading = false;                // One series of each chart does.

  // What an unfinished run got to.
  std::vector<Point> measured{};

  SeriesId id() const { return {problem->name, approach->name, shape}; }
};

struct SweepSettings {
  std::uint64_t seed = 1;
  int repetitions = 3;  // Samples that a case keeps.
  // Rounds end before the budget does, once they have been this many and outlasted a slow spell.
  int most_rounds = 96;
  double least_sampling_seconds = 3;
  double call_seconds = 1;  // The limit of time.
  // A count of work that would take longer is left out, unless sizes are named. A case whose call
  // takes longer gets one sample at once, and the rest only if the rounds can afford it.
  double dear_seconds = 0.05;
  // A climb skips a size when those below say that it would pass the limit of time. Sizes that the
  // user named are tried unless they are far out of reach.
  bool sizes_are_named = false;
  LaunchOptions launch{};
  Journal* journal = nullptr;
  std::uint64_t order_seed = 0;  // Of the lots that order the rounds.
  Gauge gauge{};
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_SWEEP_PLAN_H_
