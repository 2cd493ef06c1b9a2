#include "bench/support/size_grid.h"

#include <algorithm>
#include <cmath>

namespace ladder::bench {
namespace {

// No exponential approach takes this many even steps. One that is claimed to be exponential and
// gets past them, as a pruned search may, goes on by the usual grid.
constexpr std::int64_t kMaxEvenSteps = 32;

std::int64_t EvenStep(const Growth& growth, Density density) {
  const double factor = density == Density::kFull ? 2.5 : (density == Density::kSparse ? 8 : 20);
  const double base = growth.factorial ? 4 * growth.base : growth.base;
  return std::max<std::int64_t>(1, std::llround(std::log(factor) / std::log(base)));
}

std::vector<std::int64_t> StepsInDecade(const Growth& growth, Density density) {
  if (density == Density::kFull) return {1, 2, 5};
  if (density == Density::kSparse && growth.power > 1) return {10, 30};
  return {10};
}

}  // namespace

std::vector<std::int64_t> SizeGrid(const Growth& growth, Density density, std::int64_t max_size) {
  std::vector<std::int64_t> sizes;
  if (growth.IsExponential()) {
    const std::int64_t step = EvenStep(growth, density);
    for (std::int64_t i = 1; i <= kMaxEvenSteps && i * step <= max_size; ++i)
      sizes.push_back(i * step);
  }
  for (std::int64_t decade = 1; decade <= max_size; decade *= 10) {
    for (const std::int64_t step : StepsInDecade(growth, density)) {
      if (step <= max_size / decade && (sizes.empty() || decade * step > sizes.back()))
        sizes.push_back(decade * step);
    }
    if (decade > max_size / 10) break;  // The next could overflow.
  }
  if (sizes.empty()) sizes.push_back(max_size);
  return sizes;
}

}  // namespace ladder::bench
