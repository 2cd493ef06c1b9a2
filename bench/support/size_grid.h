// The sizes at which approaches are measured. All draw on one grid, so that they meet at the same
// sizes, where their answers and times can be compared.

#ifndef BENCH_SUPPORT_SIZE_GRID_H_
#define BENCH_SUPPORT_SIZE_GRID_H_

#include <cstdint>
#include <vector>

#include "ladder/claim.h"

namespace ladder::bench {

enum class Density {
  kDecades,  // 10, 100, ...
  kSparse,   // 10, 30, 100, ... where growth is steeper than n log n, and else as kDecades.
  kFull,     // 1, 2, 5, 10, 20, 50, ...
};

// Rising sizes up to `max_size`. Exponential growth gets even steps instead, each of which
// multiplies the cost about as much.
std::vector<std::int64_t> SizeGrid(const Growth& growth, Density density, std::int64_t max_size);

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_SIZE_GRID_H_
