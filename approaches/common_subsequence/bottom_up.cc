// A cell needs only those above it and to its left, so fill the table a row at a time.
// The whole table costs memory, but bottom_up_solution.cc reads the subsequence from it.

#include <algorithm>
#include <vector>

#include "approaches/common_subsequence/problem.h"
#include "ladder/trace.h"

namespace ladder::common_subsequence {
namespace {

Length Solve(const Strings& strings) {
  const auto& [first, second] = strings;
  const std::size_t width = second.size() + 1;
  std::vector<Length> table((first.size() + 1) * width, 0);
  for (std::size_t i = 1; i <= first.size(); ++i) {
    const Length* const above = &table[(i - 1) * width];
    Length* const row = &table[i * width];
    const char letter = first[i - 1];
    Length longest = 0;
    for (std::size_t j = 1; j < width; ++j) {
      // A match is never worse than a drop, so a maximum of all three needs no branch.
      const Length paired = above[j - 1] + (letter == second[j - 1] ? 1 : 0);
      row[j] = longest = std::max(longest, std::max(above[j], paired));
      LADDER_TRACE(Reads(i - 1, j - 1), Reads(i - 1, j), Reads(i, j - 1), Fills(longest, i, j));
    }
  }
  return table.back();
}

const Approach<CommonSubsequence> kApproach({
    .name = "bottom-up",
    .rung = Rung::kBottomUp,
    .time = "n m",
    .heap = "n m",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::common_subsequence
