// Only a matching pair of letters can lengthen a subsequence, so visit just those r pairs. Each
// extends the longest that ends in an earlier row and an earlier column: a prefix maximum, which a
// Fenwick tree finds in log m steps. That pays only where matches are rare, as among lines of text.

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "approaches/common_subsequence/problem.h"
#include "ladder/trace.h"

namespace ladder::common_subsequence {
namespace {

// Of columns from 1. Cell j has the maximum of the `j & -j` columns that end at j.
class PrefixMaxima {
 public:
  explicit PrefixMaxima(Length columns) : tree_(columns + 1, 0) {}

  Length UpTo(Length column) const {
    Length longest = 0;
    for (Length j = column; j > 0; j -= j & -j) {
      longest = std::max(longest, tree_[j]);
      LADDER_TRACE(InTable("tree"), ReadsSlot(j));
    }
    return longest;
  }

  // Each cell on the way covers the one before, so the first that is high enough ends it.
  void Raise(Length column, Length length) {
    for (Length j = column; j < std::ssize(tree_) && tree_[j] < length; j += j & -j) {
      tree_[j] = length;
      LADDER_TRACE(InTable("match"), ReadsSlot(0), InTable("tree"), FillsSlot(j, length, j));
    }
  }

 private:
  std::vector<Length> tree_;
};

Length Solve(const Strings& strings) {
  const auto& [first, second] = strings;
  const Length columns = second.size();
  // The columns of each letter, linked from right to left. 0 ends a list.
  std::array<Length, kLetters> last = {};
  std::vector<Length> previous(columns + 1);
  for (Length j = 1; j <= columns; ++j)
    previous[j] = std::exchange(last[static_cast<Letter>(second[j - 1])], j);

  PrefixMaxima longest(columns);
  for (const Letter letter : first) {
    // From the right, so that no match builds on another of its own row.
    for (Length j = last[letter]; j > 0; j = previous[j]) {
      const Length length = longest.UpTo(j - 1) + 1;
      LADDER_TRACE(InTable("match"), FillsSlot(0, length, j));
      longest.Raise(j, length);
    }
  }
  return longest.UpTo(columns);
}

const Approach<CommonSubsequence> kApproach({
    .name = "rmq",
    .rung = Rung::kRmq,
    .time = "n m log m",  // With a fixed alphabet, r is a fixed share of n m.
    .heap = "m",
    .stack = "1",
    .by_shape = {{.shape = "disjoint", .time = "n + m"}},
    .solve = Solve,
    .trace_legend = "match(j) is the length of the longest that ends by matching letter j of the "
                    "second string, from 1. tree(j) is the longest so far that ends in one of the "
                    "j & -j columns up to j.",
});

}  // namespace
}  // namespace ladder::common_subsequence
