// A row needs only the one above it, so two rows take turns.
// The subsequence can no longer be read back.

#include <algorithm>
#include <vector>

#include "approaches/common_subsequence/problem.h"
#include "ladder/trace.h"

namespace ladder::common_subsequence {
namespace {

Length Solve(const Strings& strings) {
  const auto& [first, second] = strings;
  const std::size_t width = second.size() + 1;
  std::vector<Length> above(width, 0);
  std::vector<Length> row(width, 0);
  for (std::size_t i = 1; i <= first.size(); ++i) {
    above.swap(row);
    const char letter = first[i - 1];
    Length longest = 0;
    for (std::size_t j = 1; j < width; ++j) {
      const Length paired = above[j - 1] + (letter == second[j - 1] ? 1 : 0);
      row[j] = longest = std::max(longest, std::max(above[j], paired));
      LADDER_TRACE(Reads(i - 1, j - 1), Reads(i - 1, j), Reads(i, j - 1));
      LADDER_TRACE(FillsSlot(i % 2 * width + j, longest, i, j));
    }
  }
  return row.back();
}

const Approach<CommonSubsequence> kApproach({
    .name = "space-optimized",
    .rung = Rung::kSpaceOptimized,
    .time = "n m",
    .heap = "m",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::common_subsequence
