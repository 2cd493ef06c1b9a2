// A whole input of any size: a pattern for each part.

#ifndef BENCH_JOBS_WORST_RECIPE_H_
#define BENCH_JOBS_WORST_RECIPE_H_

#include <cstddef>
#include <optional>
#include <vector>

#include "bench/jobs/worst/material.h"
#include "bench/jobs/worst/value_pattern.h"
#include "ladder/flat.h"

namespace ladder::bench::worst {

// How a pattern's numbers become values.
enum class Mapping {
  kAsTheyAre,
  kWrapped,  // Into the known values.
  kSpread,   // Over them.
  kExtreme,  // Over all that the type can hold.
  kRanked,   // The shape's own values, in the pattern's order. A permutation stays one.
  kSpelled,  // In a list of lists: a number for each inner list, which starts with its digits.
};

struct PartRecipe {
  ValuePattern pattern{};
  Mapping mapping = Mapping::kAsTheyAre;
  std::optional<Amount> length{};  // Of an outer list, if not the shape's.
};

struct InputRecipe {
  std::size_t shape = 0;
  std::vector<PartRecipe> parts{};

  // How far it is from the shape as it is, which has 0.
  std::size_t Complexity() const;
  // The same with one mapping for all the parts that it changes.
  InputRecipe With(Mapping mapping) const;
};

FlatValue Make(const InputRecipe& recipe, const Material& material);

}  // namespace ladder::bench::worst

#endif  // BENCH_JOBS_WORST_RECIPE_H_
