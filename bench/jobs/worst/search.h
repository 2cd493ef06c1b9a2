// Shares out a search among sizes and methods. No step depends on the clock, so a search that is
// cut off after some number of tries can be made again.

#ifndef BENCH_JOBS_WORST_SEARCH_H_
#define BENCH_JOBS_WORST_SEARCH_H_

#include <cstdint>
#include <map>
#include <optional>

#include "bench/harness/scorer.h"
#include "bench/jobs/verify/growth_sampler.h"
#include "bench/jobs/worst/level.h"
#include "bench/jobs/worst/recipe.h"
#include "bench/jobs/worst/trials.h"
#include "ladder/random.h"

namespace ladder::bench::worst {

using Levels = std::map<std::int64_t, Level>;  // By size.

class Search {
 public:
  // The first three must outlive it.
  Search(const Stretch& stretch, Scorer& scorer, Trials& trials, const VerifyOptions& options)
      : stretch_(stretch),
        scorer_(scorer),
        trials_(trials),
        max_work_(options.max_work),
        random_(options.seed) {}

  // Makes a try or a few. False if there is nothing left to try.
  bool Step();

  // Gives each size the best recipes of the others.
  void Finish();

  const Levels& levels() const { return levels_; }

 private:
  std::optional<std::int64_t> NextSize() const;
  void Open(std::int64_t size);
  void CloseWhatIsTooLarge();
  Level* Beside(const Level& level, int side);

  bool Suits(Method method, const Level& level) const;
  double ShareOf(Method method, const Level& level);
  void Apply(Method method, Level& level);
  void TryBred(Level& level);
  void TryStride(Level& level);
  void TryEdit(Level& level);
  void CheckOne(Level& level);
  std::optional<Score> Try(const InputRecipe& first, Level& level);
  void PassOn(const InputRecipe& recipe, Level& level, double earlier_value);

  const Stretch& stretch_;
  Scorer& scorer_;
  Trials& trials_;
  std::int64_t max_work_;
  Random random_;
  Levels levels_;
  double now_ = 0;  // When the latest method was due.
};

}  // namespace ladder::bench::worst

#endif  // BENCH_JOBS_WORST_SEARCH_H_
