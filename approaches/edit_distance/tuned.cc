// Many pairs of strings need far less than the whole table. Equal ends pair off, a short string is
// often inside a long one, and near copies yield to a search by the number of edits. Each of these
// is exact where it answers at all. The rest goes to the stripes of bits in tuned_stripes.cc.

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "approaches/common_subsequence/matching.h"
#include "approaches/edit_distance/problem.h"
#include "approaches/edit_distance/tuned_stripes.h"

namespace ladder::edit_distance {
namespace {

using common_subsequence::CommonPrefix;
using common_subsequence::CommonSuffix;
using common_subsequence::Differences;
using common_subsequence::IsSubsequence;

constexpr Distance kNowhere = -2;
// A search that can afford fewer edits than this is not worth setting up.
constexpr Distance kFewestEdits = 6;

// The search of rmq.cc. Most slides are short, so comparing eight letters at a time beats any
// table. It gives up once its pace shows that stripes would be quicker.
std::optional<Distance> ByDiagonals(std::string_view rows, std::string_view columns) {
  const Distance n = rows.size();
  const Distance m = columns.size();
  const double affordable = std::sqrt(std::min(3.0 * m, n / 64.0 * m)) + n / 2000.0;
  const Distance grace = std::sqrt(n) / 6;  // So that a few early edits do not end it.
  if (affordable < m - n + kFewestEdits) return std::nullopt;

  const Distance widest = affordable + grace + 2;
  std::vector<Distance> cells(4 * widest + 2, kNowhere);
  Distance* reach = &cells[widest];
  Distance* before = &cells[3 * widest + 1];  // The same, with one edit fewer.
  reach[0] = -1;
  for (Distance edits = 0;; ++edits) {
    const Distance lowest = -std::min(edits, n);
    const Distance highest = std::min(edits, m);
    // The edits come first, in a loop of their own, since the compiler makes vectors of that.
    std::swap(reach, before);
    for (Distance k = lowest; k <= highest; ++k)
      reach[k] = std::min({std::max({before[k - 1], before[k] + 1, before[k + 1] + 1}), n, m - k});
    Distance furthest = 0;
    for (Distance k = lowest; k <= highest; ++k) furthest = std::max(furthest, reach[k]);
    // Eight letters can then be read on every diagonal, with no test.
    const bool is_far_from_ends = furthest + 8 <= std::min(n, m - highest);
    for (std::ptrdiff_t k = lowest; k <= highest; ++k) {
      const std::ptrdiff_t i = reach[k];
      const std::uint64_t differences =
          is_far_from_ends ? Differences(&rows[i], &columns[i + k]) : 0;
      reach[k] += differences != 0 ? std::countr_zero(differences) / 8
                                   : CommonPrefix(rows.substr(i), columns.substr(i + k));
    }
    if (reach[m - n] == n) return edits;
    if (edits - grace > affordable * furthest / n) return std::nullopt;
  }
}

Distance Solve(const Strings& strings) {
  std::string_view rows = strings.first;
  std::string_view columns = strings.second;
  if (rows.size() > columns.size()) rows.swap(columns);
  const Distance prefix = CommonPrefix(rows, columns);
  rows.remove_prefix(prefix), columns.remove_prefix(prefix);
  const Distance suffix = CommonSuffix(rows, columns);
  rows.remove_suffix(suffix), columns.remove_suffix(suffix);

  if (columns.size() >= 4 * rows.size() && IsSubsequence(rows, columns))
    return columns.size() - rows.size();
  if (const std::optional<Distance> edits = ByDiagonals(rows, columns)) return *edits;
  return DistanceByStripes(rows, columns);
}

const Approach<EditDistance> kApproach({
    .name = "tuned",
    .rung = Rung::kTuned,
    .time = "<= n m",
    .heap = "<= n + m",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::edit_distance
