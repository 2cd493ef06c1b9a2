// What `go test -bench` prints.

#ifndef BENCH_RESULTS_FORMATS_OUTSIDE_GO_H_
#define BENCH_RESULTS_FORMATS_OUTSIDE_GO_H_

#include <vector>

#include "bench/results/formats/outside/printed.h"

namespace ladder::bench {

// None if it is not that. The bytes that an operation allocates become its heap.
std::vector<CaseRow> GoRows(const PrintedLines& lines);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_OUTSIDE_GO_H_
