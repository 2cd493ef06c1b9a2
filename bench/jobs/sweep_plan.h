#ifndef BENCH_JOBS_SWEEP_PLAN_H_
#define BENCH_JOBS_SWEEP_PLAN_H_

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "bench/process/subject.h"
#include "bench/results/catalogue.h"
#include "bench/results/formats/journal.h"
#include "bench/results/series.h"

namespace ladder::bench {

enum class Purpose {
  kCurve,
  kWayToUsual,  // One of the few on a curve that show whether the usual size is within reach.
  kDetail,      // Between those that give a curve its outline.
  kMap,         // It only has to show who is fastest.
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

// Short calls are repeated to fill a sample.
inline constexpr double kSecondsOfASample = 0.0002;

struct SweepSettings {
  std::uint64_t seed = 1;
  int repetitions = 3;  // Samples that a case takes at once, and that it keeps in the end.
  int most_rounds = 96;
  double call_seconds = 1;  // The limit of time.
                            // A longer call is not sampled in rounds. A count of work that would be
                            // longer is left out, unless
  // sizes are named; and so is one for a map, unless it is a series' first.
  double dear_seconds = 0.05;
  // A climb skips a size when those below say that it would pass the limit of time. Sizes that the
  // user named are tried unless they are far out of reach.
  bool sizes_are_named = false;
  LaunchOptions launch{};
  Journal* journal = nullptr;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_SWEEP_PLAN_H_
