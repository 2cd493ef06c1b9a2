// A row needs only the one above it, so two rows replace the table. The edits can no longer be read
// back.

#include <numeric>

#include <ladder/ladder.h>

#include "problem.h"

namespace edit_distance {
namespace {

int Solve(const Words& words) {
  const auto& [from, to] = words;
  const std::size_t width = to.size() + 1;
  std::vector<int> above(width);
  std::vector<int> row(width);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= from.size(); ++i) {
    std::swap(above, row);
    row[0] = i;
    for (std::size_t j = 1; j < width; ++j) {
      const int replace = from[i - 1] == to[j - 1] ? 0 : 1;
      row[j] = std::min(std::min(above[j - 1] + replace, above[j] + 1), row[j - 1] + 1);
      LADDER_TRACE(Reads(i - 1, j - 1), Reads(i - 1, j), Reads(i, j - 1));
      LADDER_TRACE(FillsSlot(2 * j + i % 2, row[j], i, j));
    }
  }
  return row.back();
}

const ladder::Approach<EditDistance> kApproach({
    .name = "two-rows",
    .rung = ladder::Rung::kSpaceOptimized,
    .time = "n^2",
    .heap = "n",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace edit_distance
