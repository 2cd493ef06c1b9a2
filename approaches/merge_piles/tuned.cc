// Garsia and Wachs spend their time on moving large piles to the front. But a pile that is larger
// than every original one passes all the small ones, and then waits until at most one of those is
// left. So set it aside. Those set aside are within twice of one another, and so make a balanced
// tree, whose cost needs no merging at all.
//
// The small ones seldom move far. If they do, as in a falling row, tuned_heaps.cc takes over.

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

#include "approaches/merge_piles/problem.h"
#include "approaches/merge_piles/tuned_heaps.h"

namespace ladder::merge_piles {
namespace {

// Heaps take as long for one pile as this many moves.
constexpr std::int64_t kMovesPerPile = 24;
constexpr Size kWall = std::numeric_limits<Size>::max();

// The loop of space_optimized.cc, with both of its lists in one array. It does what MergeByHeaps
// does.
Cost MergeSmall(const Piles& piles, Size largest, std::vector<Size>& large) {
  std::vector<Size> cells(piles.size() + 3, kWall);
  std::ranges::copy(piles, cells.begin() + 2);
  cells.back() = kWall - 1;
  Size* const row = &cells[2];
  Size* top = row;  // [row, top) has been seen, and [next, end) is to come.
  Size* next = row;
  Size* const end = &cells.back();
  std::int64_t moves_left = 4 * kMovesPerPile * 16;
  Cost total = 0;
  while (true) {
    for (; top[-2] > *next; *top++ = *next++) {
      if (next == end) return total;
    }
    top -= 2;
    const Size merged = top[0] + top[1];
    total += merged;
    moves_left += kMovesPerPile;
    if (merged > largest) {
      large.push_back(merged);
      continue;
    }
    for (; top[-1] < merged; --moves_left) *--next = *--top;
    *--next = merged;
    if (moves_left < 0)
      return total + MergeByHeaps({row, std::copy(next, end, top)}, largest, large);
  }
}

// No pile is larger than any two others, so no leaf is more than one deeper than another. The
// deeper ones are the smallest.
Cost BalancedCost(std::vector<Size>& sizes, Cost sum) {
  const std::size_t deeper = 2 * (sizes.size() - std::bit_floor(sizes.size()));
  std::ranges::nth_element(sizes, sizes.begin() + deeper);
  return std::accumulate(sizes.begin(), sizes.begin() + deeper,
                         sum * (std::bit_width(sizes.size()) - 1));
}

Cost Solve(const Piles& piles) {
  std::vector<Size> large;
  large.reserve(piles.size() / 2);
  Cost total = MergeSmall(piles, std::ranges::max(piles), large);
  if (large.empty()) return total;

  const Cost sum = std::accumulate(piles.begin(), piles.end(), Cost{0});
  if (const Size last_small = sum - std::accumulate(large.begin(), large.end(), Cost{0}))
    total += *std::ranges::min_element(large) += last_small;
  return total + BalancedCost(large, sum);
}

const Approach<MergePiles> kApproach({
    .name = "tuned",
    .rung = Rung::kTuned,
    .time = "<= n log n",
    .heap = "n",
    .stack = "<= log n",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::merge_piles
