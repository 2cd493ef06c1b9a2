// The patterns that anyone would try first.

#ifndef BENCH_JOBS_WORST_REPERTOIRE_H_
#define BENCH_JOBS_WORST_REPERTOIRE_H_

#include <vector>

#include "bench/jobs/worst/material.h"
#include "bench/jobs/worst/recipe.h"
#include "bench/jobs/worst/value_pattern.h"

namespace ladder::bench::worst {

inline ValuePattern Ramp(Amount step = {1}, Amount start = {}) {
  return {.kind = ValuePattern::kRamp, .amount = step, .base = start};
}

const std::vector<PartRecipe>& WellKnownParts();

// Each of those in each part alone, and in all parts at once.
std::vector<InputRecipe> WellKnownRecipes(const Material& material);

}  // namespace ladder::bench::worst

#endif  // BENCH_JOBS_WORST_REPERTOIRE_H_
