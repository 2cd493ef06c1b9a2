// A row needs only the one above it, so two rows take turns. The way back is lost.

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
  std::vector<Distance> above(width);
  std::vector<Distance> row(width);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= from.size(); ++i) {
    above.swap(row);
    const char letter = from[i - 1];
    Distance edits = row[0] = i;
    for (std::size_t j = 1; j < width; ++j) {
      const Distance diagonal = above[j - 1] + (letter == to[j - 1] ? 0 : 1);
      row[j] = edits = std::min(edits + 1, std::min(above[j] + 1, diagonal));
      LADDER_TRACE(Reads(i - 1, j - 1), Reads(i - 1, j), Reads(i, j - 1));
      LADDER_TRACE(FillsSlot(i % 2 * width + j, edits, i, j));
    }
  }
  return row.back();
}

const Approach<EditDistance> kApproach({
    .name = "space-optimized",
    .rung = Rung::kSpaceOptimized,
    .time = "n m",
    .heap = "m",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::edit_distance
