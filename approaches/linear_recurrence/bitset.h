#ifndef APPROACHES_LINEAR_RECURRENCE_BITSET_H_
#define APPROACHES_LINEAR_RECURRENCE_BITSET_H_

#include "approaches/linear_recurrence/problem.h"

namespace ladder::linear_recurrence {

// The approach bitset, to which the tuned rung leaves short recurrences modulo 2.
Residue SolveByBits(const Recurrence& recurrence);

}  // namespace ladder::linear_recurrence

#endif  // APPROACHES_LINEAR_RECURRENCE_BITSET_H_
