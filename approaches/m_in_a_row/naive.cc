// From each piece, walk in each of the four directions for as long as the colour lasts.
// Every piece of a run walks the rest of it again, which hurts when runs are just too short.

#include "approaches/m_in_a_row/problem.h"
#include "ladder/trace.h"

namespace ladder::m_in_a_row {
namespace {

// Whether a run of `length` starts at this piece.
bool HasRun(const Board& board, int row, int column, Direction way, int length) {
  LADDER_TRACE_CALL(HasRun(board, row, column, way, length), way.Code(), row, column, length);
  LADDER_TRACE(BaseIf(length == 1));
  if (length == 1) return true;
  if (!board.Holds(row + way.down, column + way.right, board.At(row, column))) return false;
  LADDER_TRACE(Returns());
  return HasRun(board, row + way.down, column + way.right, way, length - 1);
}

Winners Solve(const Board& board) {
  Winners winners = Winners::kNone;
  for (const Direction way : kDirections) {
    for (int row = 0; row < board.size; ++row) {
      for (int column = 0; column < board.size; ++column) {
        const Cell colour = board.At(row, column);
        if (colour == Cell::kEmpty) continue;
        if (HasRun(board, row, column, way, board.needed)) winners |= Owner(colour);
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
    .trace_legend = "A state is a direction, a row and a column, from 0, and a length. Its value "
                    "is whether so long a run starts there.",
});

}  // namespace
}  // namespace ladder::m_in_a_row
