// The symbols that end the lines of approaches that stopped, and their key.

#ifndef BENCH_REPORT_CHART_STOP_KEY_H_
#define BENCH_REPORT_CHART_STOP_KEY_H_

#include <string>
#include <vector>

#include "bench/analyze/race/race.h"
#include "bench/report/chart/canvas.h"
#include "bench/results/series.h"

namespace ladder::bench {

Symbol SymbolOf(const Stop& stop);

struct KeyEntry {
  Symbol symbol;
  std::string text;  // "memory limit: memoized at n = 5,000"
  bool fault = false;
};

// An entry for each way of stopping. The end of the run says nothing of an approach, so its entry
// names none.
std::vector<KeyEntry> StopKey(const Race& race);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_STOP_KEY_H_
