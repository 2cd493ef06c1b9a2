// A cell needs only those above it and to its left, so fill the table a row at a time. The least of
// all three ways needs no branch on the letters.

#include <algorithm>
#include <numeric>
#include <vector>

#include "approaches/edit_distance/problem.h"
#include "ladder/trace.h"

namespace ladder::edit_distance {
namespace {

Distance Solve(const Strings& strings) {
  const auto& [from, to] = strings;
  const std::size_t width = to.size() + 1;
  std::vector<Distance> table((from.size() + 1) * width);
  std::iota(table.begin(), table.begin() + width, 0);
  for (std::size_t i = 1; i <= from.size(); ++i) {
    const Distance* const above = &table[(i - 1) * width];
    Distance* const row = &table[i * width];
    const char letter = from[i - 1];
    Distance edits = row[0] = i;
    for (std::size_t j = 1; j < width; ++j) {
      const Distance diagonal = above[j - 1] + (letter == to[j - 1] ? 0 : 1);
      row[j] = edits = std::min(edits + 1, std::min(above[j] + 1, diagonal));
      LADDER_TRACE(Reads(i - 1, j - 1), Reads(i - 1, j), Reads(i, j - 1), Fills(edits, i, j));
    }
  }
  return table.back();
}

const Approach<EditDistance> kApproach({
    .name = "bottom-up",
    .rung = Rung::kBottomUp,
    .time = "n m",
    .heap = "n m",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::edit_distance
