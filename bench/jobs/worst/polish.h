// Changes to the values of one input, for what no pattern finds: keys that collide under a good
// hash.

#ifndef BENCH_JOBS_WORST_POLISH_H_
#define BENCH_JOBS_WORST_POLISH_H_

#include <cstdint>

#include "bench/jobs/worst/material.h"
#include "ladder/flat.h"
#include "ladder/random.h"

namespace ladder::bench::worst {

inline constexpr std::uint64_t kKindsOfEdit = 9;

// `kind` is below kKindsOfEdit. The material must have a part that holds values.
void Edit(FlatValue& input, std::uint64_t kind, const Material& material, Random& random);

// Puts the values of a smaller input into this one: once, over and over, or each several times.
void GrowFrom(const FlatValue& smaller, FlatValue& input, const Material& material, Random& random);

}  // namespace ladder::bench::worst

#endif  // BENCH_JOBS_WORST_POLISH_H_
