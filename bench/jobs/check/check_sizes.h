#ifndef BENCH_JOBS_CHECK_CHECK_SIZES_H_
#define BENCH_JOBS_CHECK_CHECK_SIZES_H_

#include <string>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/results/catalogue.h"

namespace ladder::bench {

// A sentence for each shape that makes inputs of another size than it is asked for. Cases would
// bear one size, while claims are held against a user's input by another.
std::vector<std::string> SizeDisagreements(Harness& harness, const ProblemInfo& problem);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_CHECK_CHECK_SIZES_H_
