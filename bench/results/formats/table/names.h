// Tells the words that describe a column from those that are part of its name.
//
// "Bubble memory" is memory beside "Bubble time", but "Shared memory" beside "Sockets" is a thing
// that was timed. So a word counts only where the rest of the table bears it out. Any other heading
// is just a name, with the unit that it states.

#ifndef BENCH_RESULTS_FORMATS_TABLE_NAMES_H_
#define BENCH_RESULTS_FORMATS_TABLE_NAMES_H_

#include <vector>

#include "bench/results/formats/table/column.h"

namespace ladder::bench {

void KeepOnlyWordsThatHold(std::vector<KnownColumn>& columns);

// Whether one column is the time and has no name. The others then describe the same measurements,
// and are no series of their own.
bool HasPlainTime(const std::vector<KnownColumn>& columns);

// Whether it only says more of the samples that another column sums up: their spread, their range,
// or their rate.
bool RestatesAnother(const KnownColumn& column, const std::vector<const KnownColumn*>& columns);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_TABLE_NAMES_H_
