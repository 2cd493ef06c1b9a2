// The main job: cross-check the approaches, then measure those that passed.

#ifndef BENCH_JOBS_RUN_RUN_H_
#define BENCH_JOBS_RUN_RUN_H_

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/selection.h"
#include "bench/measure/rounds.h"
#include "bench/results/finding.h"
#include "bench/results/formats/journal.h"
#include "bench/results/results.h"
#include "bench/support/arguments.h"
#include "bench/support/clock.h"

namespace ladder::bench {

struct RunOptions {
  Selection selection{};
  std::vector<Arguments> sizes{};  // Empty to climb.
  std::int64_t max_size = 10'000'000;
  std::optional<std::filesystem::path> input{};
  double budget_seconds = 180;
  // Those left empty are chosen to suit the budget.
  std::optional<int> repetitions{};
  std::optional<double> call_seconds{};
  std::uint64_t seed = 1;
  // The order of rounds must owe nothing to the machine's rhythms, nor repeat from run to run.
  std::uint64_t order_seed = std::random_device()();
  Gauge gauge{};
  LaunchOptions launch{};
  std::string built{};  // Stands for the code, if that is not this program's own.
  Journal* journal = nullptr;
  const UnfinishedRun* unfinished = nullptr;  // To go on from.
  // In place of the usual cross-check, for a problem that has only a generator.
  std::function<CheckReport(const Deadline&)> check{};
};

struct RunOutcome {
  Results results;
  std::vector<CheckReport> checks;
  int interrupted_by = 0;  // A signal, if one cut the measuring short.
};

// Leaves enough of the budget to draw the charts.
RunOutcome CheckAndMeasure(Harness& harness, const RunOptions& options, Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_RUN_RUN_H_
