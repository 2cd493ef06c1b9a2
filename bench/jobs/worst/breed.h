// New recipes from old ones.

#ifndef BENCH_JOBS_WORST_BREED_H_
#define BENCH_JOBS_WORST_BREED_H_

#include <cstdint>

#include "bench/jobs/worst/material.h"
#include "bench/jobs/worst/recipe.h"
#include "ladder/random.h"

namespace ladder::bench::worst {

// The material must have a part that holds values.
InputRecipe RandomRecipe(const Material& material, Random& random);

// `parent` with a change or a few, some of which take a piece or a constant from `other`.
InputRecipe Breed(InputRecipe parent, const InputRecipe& other, const Material& material,
                  Random& random);

template <class List>
auto& AnyOf(List& list, Random& random) {
  return list[random.Below(list.size())];
}

// From 1 to `most`, with each count of bits as likely as any other.
std::int64_t AnyMagnitude(std::uint64_t most, Random& random);

}  // namespace ladder::bench::worst

#endif  // BENCH_JOBS_WORST_BREED_H_
