// A run needs only the one that starts a step later, so fill the table from the last cell
// backwards. Gaps have runs too, which nobody owns: counting them is cheaper than a branch.

#include <vector>

#include "approaches/m_in_a_row/problem.h"
#include "ladder/trace.h"

namespace ladder::m_in_a_row {
namespace {

Winners Solve(const Board& board) {
  Winners winners = Winners::kNone;
  std::vector<Length> runs(board.cells.size());
  for (const Direction way : kDirections) {
    for (int row = board.size - 1; row >= 0; --row) {
      for (int column = board.size - 1; column >= 0; --column) {
        const Cell colour = board.At(row, column);
        const int next_row = row + way.down;
        const int next_column = column + way.right;
        Length run = 1;
        if (board.Contains(next_row, next_column)) {
          const std::size_t next = board.Index(next_row, next_column);
          run += runs[next] * (board.cells[next] == colour);
          LADDER_TRACE(ReadsSlot(next));
        }
        runs[board.Index(row, column)] = run;
        LADDER_TRACE(FillsSlot(board.Index(row, column), run, way.Code(), row, column));
        winners |= OwnerIf(run >= board.needed, colour);
      }
    }
  }
  return winners;
}

const Approach<MInARow> kApproach({
    .name = "bottom-up",
    .rung = Rung::kBottomUp,
    .time = "n^2",
    .heap = "n^2",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::m_in_a_row
