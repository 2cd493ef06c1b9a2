// The text form of boards.

#ifndef APPROACHES_M_IN_A_ROW_READ_BOARDS_H_
#define APPROACHES_M_IN_A_ROW_READ_BOARDS_H_

#include <string_view>
#include <vector>

#include "approaches/m_in_a_row/problem.h"

namespace ladder::m_in_a_row {

// A board is a line `n m` and n rows; without that line it is a square, and m is 5. A first line
// with one number is a count of boards.
//
// Black and white are B and W, or X and O, or 1 and 2 with 0 for a gap, in either letter case.
// A gap is also any of . _ - +. Blanks or commas may stand between cells, and rows may be in
// brackets or quotes. Throws InputError.
std::vector<Board> ReadBoards(std::string_view text);

}  // namespace ladder::m_in_a_row

#endif  // APPROACHES_M_IN_A_ROW_READ_BOARDS_H_
