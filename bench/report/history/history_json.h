// A history for other programs. docs/formats.md has the keys.

#ifndef BENCH_REPORT_HISTORY_HISTORY_JSON_H_
#define BENCH_REPORT_HISTORY_HISTORY_JSON_H_

#include <string>

#include "bench/results/history.h"

namespace ladder::bench {

std::string RenderHistoryJson(const History& history);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_HISTORY_HISTORY_JSON_H_
