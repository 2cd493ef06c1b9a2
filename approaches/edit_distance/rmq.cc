// Along a diagonal of the table the distance never falls. So for 0, 1, 2... edits, keep only how
// far each diagonal gets. After an edit it slides over matching letters for nothing, and one range
// minimum says how far (Landau and Vishkin, 1989). A distance of s takes s^2 slides.

#include <algorithm>
#include <vector>

#include "approaches/edit_distance/problem.h"
#include "approaches/edit_distance/rmq_suffixes.h"
#include "ladder/trace.h"

namespace ladder::edit_distance {
namespace {

constexpr Distance kNowhere = -2;

Distance Solve(const Strings& strings) {
  const auto& [from, to] = strings;
  const Distance n = from.size();
  const Distance m = to.size();
  const CommonPrefixes prefixes(from + to);
  std::vector<Distance> cells(n + m + 3, kNowhere);
  // reach[k] is the last row that is reached where j - i = k.
  Distance* const reach = &cells[n + 1];
  reach[0] = -1;
  for (Distance edits = 0;; ++edits) {
    Distance left = kNowhere;  // What the diagonal before had, with one edit fewer.
    for (Distance k = -std::min(edits, n); k <= std::min(edits, m); ++k) {
      Distance i = std::max({left, reach[k] + 1, reach[k + 1] + 1});
      if (i < n && i + k < m) i += prefixes.Length(i, n + i + k);
      left = reach[k];
      reach[k] = std::min({i, n, m - k});
      LADDER_TRACE(InTable("reach"), ReadsSlots(k, k + 1), FillsSlot(k, reach[k], edits, k));
    }
    if (reach[m - n] == n) return edits;
  }
}

const Approach<EditDistance> kApproach({
    .name = "rmq",
    .rung = Rung::kRmq,
    .time = "<= n^2 + m^2",
    .heap = "n log n + m log m",
    .stack = "1",
    .solve = Solve,
    .trace_legend = "reach(e, k) is how many letters of the first string e edits can use, with k "
                    "more of the second.",
});

}  // namespace
}  // namespace ladder::edit_distance
