#ifndef BENCH_REPORT_TEXT_ADVICE_H_
#define BENCH_REPORT_TEXT_ADVICE_H_

#include <string>
#include <vector>

#include "bench/analyze/race/race.h"

namespace ladder::bench {

// Which approach to pick, and why; then, only where it would matter, what to pick instead for
// smaller or larger inputs, or to save memory. Empty if there was no choice.
std::vector<std::string> AdviceOn(const Race& race);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_ADVICE_H_
