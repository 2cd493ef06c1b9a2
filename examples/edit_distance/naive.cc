// The last letters are matched or replaced, or one of them is dropped: try all three. The calls are
// the paths through a grid, which the central Delannoy numbers count.

#include <ladder/ladder.h>

#include "problem.h"

namespace edit_distance {
namespace {

// Between the first `i` letters of one string and the first `j` of the other.
int Distance(const Words& words, int i, int j) {
  LADDER_TRACE_CALL(Distance(words, i, j), i, j);
  if (i == 0 || j == 0) return i + j;
  const int replace = words.first[i - 1] == words.second[j - 1] ? 0 : 1;
  return std::min({Distance(words, i - 1, j - 1) + replace, Distance(words, i - 1, j) + 1,
                   Distance(words, i, j - 1) + 1});
}

int Solve(const Words& words) { return Distance(words, words.first.size(), words.second.size()); }

const ladder::Approach<EditDistance> kApproach({
    .name = "naive",
    .rung = ladder::Rung::kNaive,
    .time = "n^-0.5 5.83^n",
    .heap = "1",
    .stack = "n",
    .solve = Solve,
});

}  // namespace
}  // namespace edit_distance
