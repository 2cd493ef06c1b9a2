// Each step away from the table's diagonal costs an edit. So a distance of s stays within s of it,
// and the rest need not be filled (Ukkonen, 1985). s is unknown: double the band until it fits.

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "approaches/edit_distance/problem.h"
#include "ladder/trace.h"

namespace ladder::edit_distance {
namespace {

constexpr Distance kFar = 1'000'000'000;

// The fewest edits that stay in the band.
Distance WithinBand(const Strings& strings, Distance band) {
  const auto& [from, to] = strings;
  const Distance n = from.size();
  const Distance m = to.size();
  std::vector<Distance> cells(2 * band + 2, kFar);
  // on[j - i] is cell (i, j), and until then cell (i - 1, j - 1).
  Distance* const on = &cells[band];
  for (Distance j = 0; j <= band; ++j) on[j] = j;
  for (Distance i = 1; i <= n; ++i) {
    if (i <= band) on[-i] = i;
    Distance edits = i <= band ? i : kFar;
    const Distance last = std::min(m, i + band);
    for (Distance j = std::max(1, i - band); j <= last; ++j) {
      const Distance diagonal = on[j - i] + (from[i - 1] == to[j - 1] ? 0 : 1);
      LADDER_TRACE(ReadsSlots(j - i - 1, j - i + 1));
      on[j - i] = edits = std::min(edits + 1, std::min(on[j - i + 1] + 1, diagonal));
      LADDER_TRACE(Because("in a band of ", band), FillsSlot(j - i, edits, i, j));
    }
  }
  return on[m - n];
}

Distance Solve(const Strings& strings) {
  const Distance gap = std::abs(std::ssize(strings.first) - std::ssize(strings.second));
  for (Distance band = std::max(1, gap);; band *= 2) {
    LADDER_TRACE(KeepsSlots(0, 0));
    if (const Distance edits = WithinBand(strings, band); edits <= band) return edits;
  }
}

const Approach<EditDistance> kApproach({
    .name = "banded",
    .rung = Rung::kSpaceOptimized,
    .time = "<= n m",
    .heap = "<= n + m",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::edit_distance
