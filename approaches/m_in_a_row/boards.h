// Boards to measure on and to cross-check with.

#ifndef APPROACHES_M_IN_A_ROW_BOARDS_H_
#define APPROACHES_M_IN_A_ROW_BOARDS_H_

#include <cstdint>
#include <vector>

#include "approaches/m_in_a_row/problem.h"
#include "ladder/random.h"

namespace ladder::m_in_a_row {

// The shapes. Nobody wins on them, so an approach that stops at a win still reads every cell.
Board SparseBoard(std::int64_t size, Random& random);
Board NearMissBoard(std::int64_t size, Random& random);
Board ShortRunsBoard(std::int64_t size, std::int64_t needed, Random& random);

// Any m and any crowding, with lines and near misses placed at edges and across multiples of 64.
Board ArbitraryBoard(std::int64_t size, Random& random);

// The board with a stretch of a line filled with one colour, or cleared; or with another m.
Board MutatedBoard(const Board& board, Random& random);

// All boards up to 2 by 2, and those of 3 by 3 with black pieces only.
std::vector<Board> SmallBoards();

// Boards that are smaller, need fewer in a line, or have fewer pieces.
std::vector<Board> ShrinkBoard(const Board& board);

}  // namespace ladder::m_in_a_row

#endif  // APPROACHES_M_IN_A_ROW_BOARDS_H_
