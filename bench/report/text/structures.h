// What is said of structures.

#ifndef BENCH_REPORT_TEXT_STRUCTURES_H_
#define BENCH_REPORT_TEXT_STRUCTURES_H_

#include <string>

#include "bench/analyze/race/race.h"
#include "bench/report/document/document.h"

namespace ladder::bench {

// Their costs and where they break even. Empty unless the race leads its shape, and a structure was
// measured in it.
Document StructuresOf(const Race& race);

// After how many queries the structure whose queries are the quickest overtakes its last rival, or
// "".
std::string PayOffIn(const Race& race);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_STRUCTURES_H_
