// Fill the whole table, and walk back from its last cell. Matching letters pair off; otherwise go
// to a neighbour that is as long.

#include <algorithm>
#include <string>
#include <vector>

#include "approaches/common_subsequence/problem.h"
#include "ladder/trace.h"

namespace ladder::common_subsequence {
namespace {

std::string Recover(const Strings& strings) {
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

  std::string common;
  for (std::size_t i = first.size(), j = second.size(); i > 0 && j > 0;) {
    LADDER_TRACE(GoesBackTo(i, j));
    if (first[i - 1] == second[j - 1]) {
      common += first[--i];
      --j;
    } else if (table[(i - 1) * width + j] == table[i * width + j]) {
      --i;
    } else {
      --j;
    }
  }
  std::ranges::reverse(common);
  return common;
}

const Approach<CommonSubsequence> kApproach({
    .name = "bottom-up-solution",
    .rung = Rung::kBottomUp,
    .time = "n m",
    .heap = "n m",
    .stack = "1",
    .recover = Recover,
});

}  // namespace
}  // namespace ladder::common_subsequence
