// Most knapsacks are settled by a few items, and tuned_core.cc finds those without a table. Where
// the capacity is tiny, or the core will not stop growing, fill the one row instead: in vectors,
// and in cells of 32 bits if the values allow.

#include "approaches/knapsack/tuned.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "approaches/knapsack/problem.h"
#include "approaches/knapsack/space_optimized.h"
#include "approaches/knapsack/tuned_core.h"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/knapsack/tuned.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladder::knapsack::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <class Cell>
Value FillRow(const Items& items, Weight capacity, Weight to_come) {
  const hn::ScalableTag<Cell> d;
  const Weight lanes = hn::Lanes(d);
  std::vector<Cell> row(capacity + 1, 0);
  Cell* const best = row.data();
  for (const auto& [weight, value] : items) {
    to_come -= weight;
    // Even all the items to come could not lead from a smaller room to the capacity.
    const Weight least = std::max(weight, capacity - to_come);
    Weight end = capacity + 1;
    for (const auto values = hn::Set(d, static_cast<Cell>(value)); end - lanes >= least;
         end -= lanes) {
      Cell* const at = best + end - lanes;
      hn::StoreU(hn::Max(hn::LoadU(d, at), hn::Add(hn::LoadU(d, at - weight), values)), d, at);
    }
    for (Weight room = end - 1; room >= least; --room)
      best[room] = std::max<Cell>(best[room], value + best[room - weight]);
  }
  return row.back();
}

Value BestByRow(const Bag& bag) {
  const auto& [items, capacity] = bag;
  // So short a row would not repay a look at the items first.
  if (capacity < 8) return SolveByOneRow(bag);
  Weight weights = 0;
  Value values = 0;
  for (const auto& [weight, value] : items) weights += weight, values += value;
  return values <= std::numeric_limits<std::int32_t>::max()
             ? FillRow<std::int32_t>(items, capacity, weights)
             : FillRow<Value>(items, capacity, weights);
}

}  // namespace
}  // namespace ladder::knapsack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladder::knapsack {

namespace {

HWY_EXPORT(BestByRow);

// A step of the core takes as long as the row spends on this many cells.
constexpr double kCellsPerStep = 40;

const Approach<Knapsack> kApproach({
    .name = "tuned",
    .rung = Rung::kTuned,
    .time = "<= n W",
    .heap = "<= n + W",
    .stack = "<= log n",
    .solve = BestValue,
});

}  // namespace

Value BestValue(const Bag& bag) {
  const auto& [items, capacity] = bag;
  const double cells = 1.0 * items.size() * capacity;
  // Merely finding the break item takes some steps, and about one for each item.
  const double steps = capacity > kMaxTabled ? HUGE_VAL : cells / kCellsPerStep - 40;
  if (steps > items.size()) {
    if (const std::optional<Value> best = BestByCore(bag, steps)) return *best;
  }
  return HWY_DYNAMIC_DISPATCH(BestByRow)(bag);
}

}  // namespace ladder::knapsack
#endif
