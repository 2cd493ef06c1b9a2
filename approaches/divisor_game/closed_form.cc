// The first player wins exactly when n is even, by induction from 1, which is lost. An odd number
// has only odd divisors, so each of its moves leaves an even one; an even number takes 1 and leaves
// an odd one.

#include <cstdint>

#include "approaches/divisor_game/problem.h"

namespace ladder::divisor_game {
namespace {

bool Solve(const std::int64_t& n) { return n % 2 == 0; }

const Approach<DivisorGame> kApproach({
    .name = "closed-form",
    .rung = Rung::kClosedForm,
    .time = "1",
    .heap = "1",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::divisor_game
