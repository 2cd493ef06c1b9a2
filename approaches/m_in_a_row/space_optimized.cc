// Only the latest run on each line matters, so one pass keeps a run for the row, for each column
// and for each diagonal. No branch depends on a cell, so all boards of a size take the same time.

#include <algorithm>
#include <vector>

#include "approaches/m_in_a_row/problem.h"
#include "ladder/trace.h"

namespace ladder::m_in_a_row {
namespace {

// Gaps have runs too, which nobody owns.
struct Run {
  Cell colour = Cell::kEmpty;
  Length length = 0;

  Length Extend(Cell cell) {
    length = length * (cell == colour) + 1;
    colour = cell;
    return length;
  }
};

Winners Solve(const Board& board) {
  const int size = board.size;
  const int needed = board.needed;
  std::vector<Run> down(size);
  std::vector<Run> down_right(2 * size - 1);
  std::vector<Run> down_left(2 * size - 1);

  Winners winners = Winners::kNone;
  for (int row = 0; row < size; ++row) {
    Run across;
    LADDER_TRACE(InTable("across"), FreesSlot(0));
    for (int column = 0; column < size; ++column) {
      const Cell colour = board.At(row, column);
      Run& upright = down[column];
      Run& falling = down_right[column - row + size - 1];
      Run& rising = down_left[column + row];
      const Length straight = std::max(across.Extend(colour), upright.Extend(colour));
      LADDER_TRACE(InTable("across"), UpdatesSlot(0, across.length, row, column));
      LADDER_TRACE(InTable("upright"), UpdatesSlot(column, upright.length, row, column));
      const Length slanted = std::max(falling.Extend(colour), rising.Extend(colour));
      LADDER_TRACE(InTable("falling"), UpdatesSlot(column - row, falling.length, row, column));
      LADDER_TRACE(InTable("rising"), UpdatesSlot(column + row, rising.length, row, column));
      winners |= OwnerIf(std::max(straight, slanted) >= needed, colour);
    }
  }
  return winners;
}

const Approach<MInARow> kApproach({
    .name = "space-optimized",
    .rung = Rung::kSpaceOptimized,
    .time = "n^2",
    .heap = "n",
    .stack = "1",
    .solve = Solve,
    .trace_legend = "Each direction has a table. A state is a row and a column, from 0, and its "
                    "value is the length of the run that ends there.",
});

}  // namespace
}  // namespace ladder::m_in_a_row
