// What `cargo bench` prints.

#ifndef BENCH_RESULTS_FORMATS_OUTSIDE_RUST_H_
#define BENCH_RESULTS_FORMATS_OUTSIDE_RUST_H_

#include <vector>

#include "bench/results/formats/outside/printed.h"

namespace ladder::bench {

// Both give none if it is not theirs. The second is also what criterion prints for
// `--output-format bencher`.
std::vector<CaseRow> CriterionRows(const PrintedLines& lines);
std::vector<CaseRow> LibtestRows(const PrintedLines& lines);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_OUTSIDE_RUST_H_
