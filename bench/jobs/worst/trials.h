// Tries inputs on the approach, and tells one that is merely costly from one that is its fault.

#ifndef BENCH_JOBS_WORST_TRIALS_H_
#define BENCH_JOBS_WORST_TRIALS_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "bench/harness/scorer.h"
#include "bench/jobs/sweep_plan.h"
#include "bench/jobs/verify/growth_sampler.h"
#include "bench/jobs/worst/faults.h"
#include "bench/jobs/worst/level.h"
#include "bench/jobs/worst/options.h"
#include "bench/jobs/worst/recipe.h"
#include "bench/results/protocol.h"

namespace ladder::bench::worst {

class Trials {
 public:
  // All must outlive it. `options` must name its shapes, of which `plan` has the first.
  Trials(const SeriesPlan& plan, const Stretch& stretch, const WorstOptions& options,
         Scorer& scorer, Faults& faults)
      : plan_(plan), stretch_(stretch), options_(options), scorer_(scorer), faults_(faults) {}

  // With its shapes and its usual cost. Empty if the size is too large. `below` may be null.
  std::optional<Level> Open(std::int64_t size, const Level* below);

  Specimen SpecimenOf(const InputRecipe& recipe, const Level& level) const;
  // Empty if it gives no score. `recipe` is what made it, or null.
  std::optional<Score> Try(const Specimen& specimen, const InputRecipe* recipe, Level& level);
  // Counts a try that there was no need to make, so that a search with no new inputs still ends.
  void Skip(Level& level);
  // By the problem's own `.mutate`. Throws JobError if that fails.
  Specimen Mutate(const Specimen& specimen, std::uint64_t seed);
  void CrossCheck(const Specimen& specimen, const Level& level);

  // The least size at which an input passed a limit, and that input.
  struct Overrun {
    std::int64_t size;
    Specimen specimen{};
    std::optional<StopReason> reason{};  // Empty if the shape could not make the size.
    std::string detail{};
  };
  const std::optional<Overrun>& overrun() const { return overrun_; }

  // False once an unusual input has been a fault: more of them would only repeat it.
  bool takes_unusual() const { return takes_unusual_; }
  bool HasFailedTooOften() const;

  std::int64_t tries() const { return tries_; }
  std::int64_t refused() const { return refused_; }
  std::int64_t unrepeated_crashes() const { return unrepeated_crashes_; }
  // What all this has cost, in steps. It stands in for the clock, so that a search repeats.
  double effort() const { return effort_; }

 private:
  std::optional<Score> Count(const Specimen& specimen, const SizeBounds& bounds,
                             std::int64_t limit);
  Specimen Generate(std::size_t shape, std::int64_t size, std::uint64_t sample);
  std::optional<Specimen> SmallestAfterJump(const InputRecipe& recipe, Specimen failing,
                                            const Level& level);
  bool IsFaultToStop(const Specimen& specimen, const InputRecipe* recipe, const Level& level,
                     const CaseStopped& stop);

  const SeriesPlan& plan_;
  const Stretch& stretch_;
  const WorstOptions& options_;
  Scorer& scorer_;
  Faults& faults_;

  std::optional<Overrun> overrun_;
  std::map<std::int64_t, std::int64_t> most_work_;  // By size.
  bool takes_unusual_ = true;
  bool was_blocked_ = false;  // The latest count ended by the clock.
  int failures_ = 0;
  std::int64_t tries_ = 0;
  std::int64_t refused_ = 0;
  std::int64_t unrepeated_crashes_ = 0;
  double effort_ = 0;
};

}  // namespace ladder::bench::worst

#endif  // BENCH_JOBS_WORST_TRIALS_H_
