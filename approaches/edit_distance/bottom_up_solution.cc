// Fill the whole table, and walk back from its last cell, always to a neighbour that explains it.

#include <algorithm>
#include <numeric>
#include <vector>

#include "approaches/edit_distance/problem.h"
#include "ladder/trace.h"

namespace ladder::edit_distance {
namespace {

Script Recover(const Strings& strings) {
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

  Script script;
  for (std::size_t i = from.size(), j = to.size(); i > 0 || j > 0;) {
    LADDER_TRACE(GoesBackTo(i, j));
    const Distance edits = table[i * width + j];
    if (i > 0 && table[(i - 1) * width + j] + 1 == edits) {
      script += 'D';
      --i;
    } else if (j > 0 && table[i * width + j - 1] + 1 == edits) {
      script += 'I';
      --j;
    } else {
      script += from[--i] == to[--j] ? '=' : 'X';
    }
  }
  std::ranges::reverse(script);
  return script;
}

const Approach<EditDistance> kApproach({
    .name = "bottom-up-solution",
    .rung = Rung::kBottomUp,
    .time = "n m",
    .heap = "n m",
    .stack = "1",
    .recover = Recover,
});

}  // namespace
}  // namespace ladder::edit_distance
