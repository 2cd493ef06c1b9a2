// One metric of one case across the commits.

#ifndef BENCH_REPORT_HISTORY_HISTORY_CHART_H_
#define BENCH_REPORT_HISTORY_HISTORY_CHART_H_

#include <string>
#include <vector>

#include "bench/report/markup.h"
#include "bench/results/history.h"

namespace ladder::bench {

// By its last commit and a case, so that it holds when the range grows.
std::string AnchorOf(const Step& step, const Change& change, const History& history);

// The steps, and then the suspects.
std::vector<Step> StepsToDraw(const History& history);

// Each of its steps links to its card.
Markup DrawHistoryChart(const History& history, const std::string& name, Metric metric);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_HISTORY_HISTORY_CHART_H_
