#ifndef APPROACHES_MERGE_PILES_TUNED_HEAPS_H_
#define APPROACHES_MERGE_PILES_TUNED_HEAPS_H_

#include <cstdint>
#include <span>
#include <vector>

#include "approaches/merge_piles/problem.h"

namespace ladder::merge_piles {

// Two piles that are no larger than kMaxSize make one that still fits.
using Size = std::uint32_t;

// Merges the row until at most one pile of up to `largest` is left, in n log n. None of the row may
// be larger than that. Each pile that comes to be is added to `large`. Returns the cost.
Cost MergeByHeaps(std::span<const Size> row, Size largest, std::vector<Size>& large);

}  // namespace ladder::merge_piles

#endif  // APPROACHES_MERGE_PILES_TUNED_HEAPS_H_
