// The library edlib: bit-parallel too, and only within a band of the diagonal, which it doubles
// until the answer fits. So it wins by most where the strings are similar.

#include <edlib.h>
#include <ladder/ladder.h>

#include "problem.h"

namespace edit_distance {
namespace {

int Solve(const Words& words) {
  const auto& [from, to] = words;
  const EdlibAlignResult result =
      edlibAlign(from.data(), from.size(), to.data(), to.size(), edlibDefaultAlignConfig());
  const int distance = result.editDistance;
  edlibFreeAlignResult(result);
  return distance;
}

// Its work cannot be counted, and a clock is too rough to hold a tight claim against.
const ladder::Approach<EditDistance> kApproach({
    .name = "edlib",
    .rung = ladder::Rung::kTuned,
    .time = "<= n^2",
    .heap = "n",
    .stack = "1",
    .solve = Solve,
    .prebuilt = true,
});

}  // namespace
}  // namespace edit_distance
