// Samples rivals in short rounds that are spread over a budget.
//
// A machine has slow spells, which may last a second and do not slow all code alike. Samples that
// are taken one after another all meet the same spell. So a round takes one brief sample of each
// rival of a field, back to back, and the rounds of many fields take turns.

#ifndef BENCH_MEASURE_ROUNDS_H_
#define BENCH_MEASURE_ROUNDS_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "bench/results/metric.h"
#include "bench/results/protocol.h"

namespace ladder::bench {

// One launch of one case. Both calls may throw CaseStopped.
class Runner {
 public:
  virtual ~Runner() = default;

  virtual Values TakeSample() = 0;
  // Checks the answers of its samples. They count only once this has returned.
  virtual void Finish() = 0;
};

struct Rival {
  // `layout` says where its memory goes. May throw CaseStopped.
  std::function<std::unique_ptr<Runner>(std::uint64_t layout)> launch;
  // About what it costs.
  double launch_seconds = 0;
  double sample_seconds = 0;
  std::int64_t bytes = 0;

  std::vector<Values> launches{};     // The samples of each.
  std::optional<CaseStopped> stop{};  // It then takes no further part.
};

// The rivals that are to be compared with one another.
using Field = std::vector<Rival*>;

struct RoundsBudget {
  std::function<double()> seconds_left;
  int most_rounds = 0;  // Of a field. It ends sooner than the time if it gets that far.
  // Fields take turns in groups, whose launches are all alive at once.
  std::size_t most_alive = 0;
  std::int64_t most_bytes = 0;
};

// Every rival is launched afresh after a few rounds, since each process has its own luck. `show` is
// told the share that is done.
void TakeRounds(std::vector<Field> fields, const RoundsBudget& budget, std::uint64_t seed,
                const std::function<void(double)>& show);

}  // namespace ladder::bench

#endif  // BENCH_MEASURE_ROUNDS_H_
