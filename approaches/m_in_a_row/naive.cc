// From each piece, walk in each of the four directions for as long as the colour lasts.
// Every piece of a run walks the rest of it again, which hurts when runs are long but just too
// short.

#include "approaches/m_in_a_row/problem.h"
#include "ladder/trace.h"

namespace ladder::m_in_a_row {
namespace {

// Whether `length` pieces of `colour` start at this cell.
bool HasRun(const Board& board, int row, int column, Direction direction, Cell colour, int length) {
  LADDER_TRACE_CALL(HasRun(board, row, column, direction, colour, length), direction.Code(), row,
                    column, colour, length);
  LADDER_TRACE(BaseIf(length == 0));
  if (length == 0) return true;
  if (!board.Holds(row, column, colour)) return false;
  LADDER_TRACE(Returns());
  return HasRun(board, row + direction.down, column + direction.right, direction, colour,
                length - 1);
}

Winners Solve(const Board& board) {
  Winners winners = Winners::kNone;
  for (const Direction direction : kDirections) {
    for (int row = 0; row < board.size; ++row) {
      for (int column = 0; column < board.size; ++column) {
        const Cell colour = board.At(row, column);
        if (colour == Cell::kEmpty) continue;
        if (HasRun(board, row, column, direction, colour, board.needed)) winners |= Owner(colour);
      }
    }
  }
  return winners;
}

const Approach<MInARow> kApproach({
    .name = "naive",
    .rung = Rung::kNaive,
    .time = "n^2 m",
    .heap = "1",
    .stack = "m",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::m_in_a_row
