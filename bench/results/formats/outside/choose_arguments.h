// --size, --value and --by, for a benchmark's file.

#ifndef BENCH_RESULTS_FORMATS_OUTSIDE_CHOOSE_ARGUMENTS_H_
#define BENCH_RESULTS_FORMATS_OUTSIDE_CHOOSE_ARGUMENTS_H_

#include "bench/results/formats/column_choice.h"
#include "bench/results/results.h"

namespace ladder::bench {

// Keeps what was chosen, and says in the origin what that is. Throws std::invalid_argument for a
// name that no case has.
void ChooseArguments(const ColumnChoice& choice, Results& results);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_OUTSIDE_CHOOSE_ARGUMENTS_H_
