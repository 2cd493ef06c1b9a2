// What is said of structures.

#ifndef BENCH_REPORT_TEXT_STRUCTURES_H_
#define BENCH_REPORT_TEXT_STRUCTURES_H_

#include "bench/analyze/race/race.h"
#include "bench/report/document/document.h"

namespace ladder::bench {

// Their costs and where they break even. Empty unless the race leads its shape, and a structure was
// measured in it.
Document StructuresOf(const Race& race);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_STRUCTURES_H_
