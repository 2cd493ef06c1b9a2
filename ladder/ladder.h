// All that a problem and its approaches need, for a suite that is small enough not to mind the
// time that it takes to compile.

#ifndef LADDER_LADDER_H_
#define LADDER_LADDER_H_

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "ladder/approach.h"
#include "ladder/input_error.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/race.h"
#include "ladder/random.h"
#include "ladder/read.h"
#include "ladder/structure.h"
#include "ladder/trace.h"

#endif  // LADDER_LADDER_H_
