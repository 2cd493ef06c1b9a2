// One metric of one case across the commits.

#ifndef BENCH_REPORT_HISTORY_HISTORY_CHART_H_
#define BENCH_REPORT_HISTORY_HISTORY_CHART_H_

#include <string>

#include "bench/report/markup.h"
#include "bench/results/history.h"

namespace ladder::bench {

// The id, on the page, of a step's card.
std::string AnchorOf(const Step& step);

// Each of its steps links to its card.
Markup DrawHistoryChart(const History& history, const std::string& name, Metric metric);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_HISTORY_HISTORY_CHART_H_
