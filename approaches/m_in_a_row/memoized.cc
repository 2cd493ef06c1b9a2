// Remember the run that starts at each piece, so that each run is walked once.
// Where runs are short there was little to save, and the table only adds to the cost.

#include <algorithm>
#include <vector>

#include "approaches/m_in_a_row/problem.h"
#include "ladder/trace.h"

namespace ladder::m_in_a_row {
namespace {

constexpr Length kUnknown = 0;  // A piece is a run of at least 1.

Length RunFrom(const Board& board, int row, int column, Direction way, std::vector<Length>& runs) {
  LADDER_TRACE_CALL(RunFrom(board, row, column, way, runs), way.Code(), row, column);
  Length& run = runs[board.Index(row, column)];
  LADDER_TRACE(HitIf(run != kUnknown));
  if (run != kUnknown) return run;
  const bool goes_on = board.Holds(row + way.down, column + way.right, board.At(row, column));
  return run = goes_on ? 1 + RunFrom(board, row + way.down, column + way.right, way, runs) : 1;
}

Winners Solve(const Board& board) {
  Winners winners = Winners::kNone;
  std::vector<Length> runs(board.cells.size());
  for (const Direction way : kDirections) {
    std::ranges::fill(runs, kUnknown);
    for (int row = 0; row < board.size; ++row) {
      for (int column = 0; column < board.size; ++column) {
        const Cell colour = board.At(row, column);
        if (colour == Cell::kEmpty) continue;
        const Length run = RunFrom(board, row, column, way, runs);
        if (run >= board.needed) winners |= Owner(colour);
      }
    }
  }
  return winners;
}

const Approach<MInARow> kApproach({
    .name = "memoized",
    .rung = Rung::kMemoized,
    .time = "n^2",
    .heap = "n^2",
    .stack = "<= n",  // A winner's run may be longer than m.
    .by_shape = {{.shape = "sparse", .stack = "m"},
                 {.shape = "near-miss", .stack = "m"},
                 {.shape = "short-runs", .stack = "m"}},
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::m_in_a_row
