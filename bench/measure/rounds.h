// Samples rivals in short rounds.
//
// A machine has slow spells, which may last a second and do not slow all code alike. Samples that
// are taken one after another all meet the same spell. So a round takes one brief sample of each
// rival of a field, back to back, and the rounds of several fields take turns. A race's rivals are
// its approaches on one input; a gate's are its two sides.

#ifndef BENCH_MEASURE_ROUNDS_H_
#define BENCH_MEASURE_ROUNDS_H_

#include <functional>
#include <optional>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/measure/cpu_gauge.h"
#include "bench/results/protocol.h"
#include "bench/support/clock.h"
#include "ladder/random.h"

namespace ladder::bench {

struct Rival {
  Harness* harness = nullptr;
  Case c{};
  Trial trial{};
  LaunchOptions launch{};
  double call_seconds = kForever;  // The limit for one call.
  int stride = 1;                  // It is sampled in every so many rounds.

  std::vector<std::vector<Sample>> launches{};  // Those whose answers were right.
  std::vector<double> loads{};                  // Of the CPU, around each sample that was gauged.
  std::optional<CaseStopped> stop{};            // It then takes no further part.
};

// The rivals that are to be compared with one another.
using Field = std::vector<Rival*>;

// About how long it takes to check the answers of one launch.
double SecondsToCheck(const Rival& rival);

// It may remember what it has seen, so it is not to be copied between launches.
using Gauge = std::function<CpuLoad()>;

struct RoundsPlan {
  int rounds = 1;
  // With the launches and the checks. There are fewer rounds if they would take longer.
  double seconds = kForever;
  // Each round is taken on the CPU that it names. A quiet moment may be rare, so it goes to the
  // field that has had the least of them.
  const Gauge* gauge = nullptr;
};

// Launches every rival afresh, takes the rounds, and checks the answers. The rivals of a field
// share a layout, and their order is drawn by lot.
void TakeRounds(const std::vector<Field>& fields, const RoundsPlan& plan, Random& random,
                const Deadline& deadline);

}  // namespace ladder::bench

#endif  // BENCH_MEASURE_ROUNDS_H_
