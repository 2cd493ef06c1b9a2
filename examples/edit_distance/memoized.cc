// Remember the distance of each pair of prefixes, so that it is found once.

#include <ladder/ladder.h>

#include "problem.h"

namespace edit_distance {
namespace {

constexpr int kUnknown = -1;

// Between the first `i` letters of one string and the first `j` of the other.
int Distance(const Words& words, int i, int j, std::vector<int>& memo) {
  LADDER_TRACE_CALL(Distance(words, i, j, memo), i, j);
  if (i == 0 || j == 0) return i + j;
  int& distance = memo[(i - 1) * words.second.size() + j - 1];
  LADDER_TRACE(HitIf(distance != kUnknown));
  if (distance != kUnknown) return distance;
  const int replace = words.first[i - 1] == words.second[j - 1] ? 0 : 1;
  return distance =
             std::min({Distance(words, i - 1, j - 1, memo) + replace,
                       Distance(words, i - 1, j, memo) + 1, Distance(words, i, j - 1, memo) + 1});
}

int Solve(const Words& words) {
  std::vector<int> memo(words.first.size() * words.second.size(), kUnknown);
  return Distance(words, words.first.size(), words.second.size(), memo);
}

const ladder::Approach<EditDistance> kApproach({
    .name = "memoized",
    .rung = ladder::Rung::kMemoized,
    .time = "n^2",
    .heap = "n^2",
    .stack = "n",
    .solve = Solve,
});

}  // namespace
}  // namespace edit_distance
