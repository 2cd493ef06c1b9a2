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
    for (int column = 0; column < size; ++column) {
      const Cell colour = board.At(row, column);
      const Length straight = std::max(across.Extend(colour), down[column].Extend(colour));
      LADDER_TRACE(InTable("across"), KeepsSlots(row, row + 1), ReadsSlot(row),
                   Because("at ", row, ",", column), FillsSlot(row, across.length, row));
      LADDER_TRACE(InTable("down"), ReadsSlot(column), Because("at ", row, ",", column),
                   FillsSlot(column, down[column].length, column));
      const Length slanted = std::max(down_right[column - row + size - 1].Extend(colour),
                                      down_left[column + row].Extend(colour));
      LADDER_TRACE(InTable("down_right"), ReadsSlot(column - row + size - 1),
                   Because("at ", row, ",", column),
                   FillsSlot(column - row + size - 1, down_right[column - row + size - 1].length,
                             column - row + size - 1));
      LADDER_TRACE(InTable("down_left"), ReadsSlot(column + row), Because("at ", row, ",", column),
                   FillsSlot(column + row, down_left[column + row].length, column + row));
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
    .trace_legend = "Each direction has a table. A state is a row and a column, from 0, and "
                    "its value is the length of the run that ends there.",
});

}  // namespace
}  // namespace ladder::m_in_a_row
