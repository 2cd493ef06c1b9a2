// Neighbouring cells differ by -1, 0 or 1, so two words hold 64 cells of a column: where it rises,
// and where it falls. One addition then carries a match down the whole word (Myers, 1999).
// The table is taken in stripes of 64 rows, each of which hands its last row to the next.

#include "approaches/edit_distance/bitset.h"

#include <array>
#include <cstdint>
#include <numeric>
#include <string_view>
#include <vector>

#include "approaches/edit_distance/problem.h"
#include "ladder/trace.h"

namespace ladder::edit_distance {
namespace {

using Word = std::uint64_t;

Distance Solve(const Strings& strings) {
  const auto& [from, to] = strings;
  std::vector<Distance> steps(to.size(), 1);
  CrossRows(from, to, steps.data());
  const Distance edits =
      std::accumulate(steps.begin(), steps.end(), static_cast<Distance>(from.size()));
  LADDER_TRACE(Because("n, and the last row's steps"), Fills(edits, from.size(), to.size()));
  return edits;
}

const Approach<EditDistance> kApproach({
    .name = "bitset",
    .rung = Rung::kBitset,
    .time = "n m",
    .heap = "m",
    .stack = "1",
    .solve = Solve,
    .trace_legend = "rises(i, j) has a bit for each of the 64 rows from i, the first on the "
                    "right: 1 where column j is one more than in the row above.",
});

}  // namespace

void CrossRows(std::string_view rows, std::string_view columns, Distance* steps) {
  for (std::size_t top = 0; top < rows.size(); top += 64) {
    const std::string_view stripe = rows.substr(top, 64);
    std::array<Word, kLetters> rows_with = {};
    for (std::size_t i = 0; i < stripe.size(); ++i)
      rows_with[static_cast<Letter>(stripe[i])] |= Word{1} << i;
    const std::size_t last = stripe.size() - 1;

    Word rises = ~Word{0};  // Down the column, against the cell above.
    Word falls = 0;
    for (std::size_t j = 0; j < columns.size(); ++j) {
      const Word enters_up = steps[j] > 0;
      const Word enters_down = steps[j] < 0;
      // A cell is the same as its diagonal neighbour at a match, and on down the rises below one.
      const Word seeds = rows_with[static_cast<Letter>(columns[j])] | enters_down;
      const Word as_diagonal = (((seeds & rises) + rises) ^ rises) | seeds | falls;
      const Word up = falls | ~(as_diagonal | rises);  // Against the cell to the left.
      const Word down = rises & as_diagonal;
      steps[j] = (up >> last & 1) - (down >> last & 1);
      const Word up_above = up << 1 | enters_up;
      rises = down << 1 | enters_down | ~(as_diagonal | up_above);
      falls = up_above & as_diagonal;
      LADDER_TRACE(Because("it falls at ", AsBits(falls, last + 1).substr(2)));
      LADDER_TRACE(InTable("rises"), UpdatesSlot(0, AsBits(rises, last + 1), top + 1, j + 1));
    }
  }
}

}  // namespace ladder::edit_distance
