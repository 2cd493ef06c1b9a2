#ifndef APPROACHES_CAN_I_WIN_BITSET_VECTOR_H_
#define APPROACHES_CAN_I_WIN_BITSET_VECTOR_H_

#include "approaches/can_i_win/problem.h"

namespace ladder::can_i_win {

// The approach bitset-vector, which the tuned rung falls back on.
bool SolveByVectors(const Game& game);

}  // namespace ladder::can_i_win

#endif  // APPROACHES_CAN_I_WIN_BITSET_VECTOR_H_
