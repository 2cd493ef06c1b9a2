// Many pairs of strings need far less than the whole table. Equal ends pair off, a short string is
// often inside a long one, and similar strings yield to a search by the number of edits. Each of
// these is exact where it answers at all. The rest goes to the rows of bits in tuned_rows.cc.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "approaches/common_subsequence/matching.h"
#include "approaches/common_subsequence/problem.h"
#include "approaches/common_subsequence/tuned_rows.h"

namespace ladder::common_subsequence {
namespace {

// Trying one diagonal takes as long as the rows of bits spend on this many cells.
constexpr double kCellsPerDiagonal = 600;
// A search that can afford fewer drops than this is not worth setting up.
constexpr Length kFewestDrops = 8;

// Myers's search: for 0, 1, 2... dropped letters, how far each diagonal of the table gets. It costs
// the square of their number, so it gives up once its pace shows that rows of bits would be
// quicker.
std::optional<Length> LongestByEdits(std::string_view longer, std::string_view shorter) {
  const Length n = longer.size();
  const Length m = shorter.size();
  const double affordable = std::sqrt(2.0 * n * m / kCellsPerDiagonal);
  const Length grace = std::sqrt(m) / 6;  // So that a few early edits do not end it.
  if (affordable < n - m + kFewestDrops) return std::nullopt;

  // reach[k] is the most letters of `longer` that can be used with k of its letters dropped, and
  // the rest of the drops from `shorter`. Past the end of a string, nothing matches.
  std::vector<Length> reach(static_cast<std::size_t>(affordable) + grace + 3, 0);
  for (Length drops = 0;; ++drops) {
    Length furthest = 0;
    Length one_fewer = -1;
    for (Length k = 0; k <= drops; ++k) {
      Length i = std::max(one_fewer + 1, reach[k]);
      const Length ahead = 2 * k - drops;
      if (i < n && i - ahead < m) i += CommonPrefix(longer.substr(i), shorter.substr(i - ahead));
      one_fewer = reach[k];
      reach[k] = i;
      furthest = std::max(furthest, 2 * i - ahead);
    }
    const Length surplus = drops - (n - m);
    if (surplus >= 0 && surplus % 2 == 0 && reach[drops - surplus / 2] >= n) return m - surplus / 2;
    if (drops - grace > affordable * std::min(furthest, n + m) / (n + m)) return std::nullopt;
  }
}

bool ShareALetter(std::string_view longer, std::string_view shorter) {
  std::array<bool, kLetters> in_shorter = {};
  for (const Letter letter : shorter) in_shorter[letter] = true;
  return std::any_of(longer.begin(), longer.end(),
                     [&](Letter letter) { return in_shorter[letter]; });
}

Length LongestOfMiddles(std::string_view longer, std::string_view shorter) {
  if (shorter.empty()) return 0;
  if (longer.size() >= 4 * shorter.size() && IsSubsequence(shorter, longer)) return shorter.size();
  if (const std::optional<Length> longest = LongestByEdits(longer, shorter)) return *longest;
  return ShareALetter(longer, shorter) ? LongestByRows(longer, shorter) : 0;
}

Length Solve(const Strings& strings) {
  std::string_view longer = strings.first;
  std::string_view shorter = strings.second;
  if (longer.size() < shorter.size()) longer.swap(shorter);
  const Length prefix = CommonPrefix(longer, shorter);
  const Length suffix = CommonSuffix(longer.substr(prefix), shorter.substr(prefix));
  const Length ends = prefix + suffix;
  return ends + LongestOfMiddles(longer.substr(prefix, longer.size() - ends),
                                 shorter.substr(prefix, shorter.size() - ends));
}

const Approach<CommonSubsequence> kApproach({
    .name = "tuned",
    .rung = Rung::kTuned,
    .time = "<= n m",
    .heap = "<= n + m",
    .stack = "1",
    .by_shape = {{.shape = "one-letter", .time = "<= n", .heap = "1"},
                 {.shape = "disjoint", .time = "<= n + m"}},
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::common_subsequence
