// Chooses the inputs of a cross-check.

#ifndef BENCH_JOBS_CHECK_CHECK_INPUTS_H_
#define BENCH_JOBS_CHECK_CHECK_INPUTS_H_

#include <functional>
#include <string>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/jobs/check/check.h"
#include "bench/jobs/progress.h"
#include "bench/results/catalogue.h"

namespace ladder::bench {

// Is given an input, and the most steps that an approach may claim and still be asked about it.
using InputTaker = std::function<void(const TextInput& input, double most_steps)>;

// The example, the small inputs, random inputs of rising size and a few large ones. Returns notes
// on what was left untried.
std::vector<std::string> ForEachCheckInput(Harness& harness, const ProblemInfo& problem,
                                           const CheckOptions& options, Progress& progress,
                                           const InputTaker& take);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_CHECK_CHECK_INPUTS_H_
