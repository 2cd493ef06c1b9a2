// Count the pieces in every window of m cells that fits on the board: a full count is a line.
// There is no recursion and little to mispredict, but every window costs m, even an empty one.

#include <algorithm>

#include "approaches/m_in_a_row/problem.h"
#include "ladder/trace.h"

namespace ladder::m_in_a_row {
namespace {

Winners OwnerOfWindow(const Board& board, int row, int column, Direction way) {
  LADDER_TRACE_CALL(OwnerOfWindow(board, row, column, way), way.Code(), row, column);
  int black = 0;
  int white = 0;
  for (int step = 0; step < board.needed; ++step) {
    const Cell cell = board.At(row + step * way.down, column + step * way.right);
    black += cell == Cell::kBlack;
    white += cell == Cell::kWhite;
  }
  LADDER_TRACE(Shows(std::max(black, white)));
  if (black == board.needed) return Winners::kBlack;
  return white == board.needed ? Winners::kWhite : Winners::kNone;
}

Winners Solve(const Board& board) {
  Winners winners = Winners::kNone;
  const int reach = board.needed - 1;
  if (reach >= board.size) return winners;

  for (const Direction way : kDirections) {
    for (int row = 0; row < board.size; ++row) {
      for (int column = 0; column < board.size; ++column) {
        if (board.Contains(row + reach * way.down, column + reach * way.right)) {
          winners |= OwnerOfWindow(board, row, column, way);
        }
      }
    }
  }
  return winners;
}

const Approach<MInARow> kApproach({
    .name = "naive-windows",
    .rung = Rung::kNaive,
    .time = "n^2 m",
    .heap = "1",
    .stack = "1",
    .solve = Solve,
    .trace_legend = "A state is a direction, and the row and column, from 0, where a window "
                    "starts. Its value is the most pieces of one colour in it.",
});

}  // namespace
}  // namespace ladder::m_in_a_row
