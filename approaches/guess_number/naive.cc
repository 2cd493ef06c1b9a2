// Try every first guess, and pay for the dearer of the two sides that it may leave.
// An interval is solved again in each strategy that meets it: one more candidate triples the calls.

#include <algorithm>
#include <cstdint>
#include <limits>

#include "approaches/guess_number/problem.h"
#include "ladder/trace.h"

namespace ladder::guess_number {
namespace {

Cost CostOf(std::int64_t low, std::int64_t high) {
  LADDER_TRACE_CALL(CostOf(low, high), low, high);
  LADDER_TRACE(BaseIf(low >= high));
  if (low >= high) return 0;

  Cost best = std::numeric_limits<Cost>::max();
  for (std::int64_t guess = low; guess <= high; ++guess) {
    best = std::min(best, guess + std::max(CostOf(low, guess - 1), CostOf(guess + 1, high)));
  }
  return best;
}

Cost Solve(const std::int64_t& n) { return CostOf(1, n); }

const Approach<GuessNumber> kApproach({
    .name = "naive",
    .rung = Rung::kNaive,
    .time = "3^n",
    .heap = "1",
    .stack = "n",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::guess_number
