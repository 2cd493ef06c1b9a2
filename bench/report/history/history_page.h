// A history as one page, with no script.

#ifndef BENCH_REPORT_HISTORY_HISTORY_PAGE_H_
#define BENCH_REPORT_HISTORY_HISTORY_PAGE_H_

#include <string>

#include "bench/results/history.h"

namespace ladder::bench {

std::string RenderHistoryPage(const History& history);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_HISTORY_HISTORY_PAGE_H_
