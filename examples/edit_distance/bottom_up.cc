// A pair of prefixes needs only shorter ones, so fill the table row by row, with no recursion.

#include <numeric>

#include <ladder/ladder.h>

#include "problem.h"

namespace edit_distance {
namespace {

int Solve(const Words& words) {
  const auto& [from, to] = words;
  const std::size_t width = to.size() + 1;
  std::vector<int> table((from.size() + 1) * width);
  std::iota(table.begin(), table.begin() + width, 0);
  for (std::size_t i = 1; i <= from.size(); ++i) {
    const int* above = &table[(i - 1) * width];
    int* row = &table[i * width];
    row[0] = i;
    for (std::size_t j = 1; j < width; ++j) {
      const int replace = from[i - 1] == to[j - 1] ? 0 : 1;
      row[j] = std::min(std::min(above[j - 1] + replace, above[j] + 1), row[j - 1] + 1);
      LADDER_TRACE(Reads(i - 1, j - 1), Reads(i - 1, j), Reads(i, j - 1), Fills(row[j], i, j));
    }
  }
  return table.back();
}

const ladder::Approach<EditDistance> kApproach({
    .name = "bottom-up",
    .rung = ladder::Rung::kBottomUp,
    .time = "n^2",
    .heap = "n^2",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace edit_distance
