// A history for a terminal, and as Markdown.

#ifndef BENCH_REPORT_HISTORY_HISTORY_TEXT_H_
#define BENCH_REPORT_HISTORY_HISTORY_TEXT_H_

#include <string>

#include "bench/results/history.h"

namespace ladder::bench {

std::string RenderHistoryTable(const History& history);
std::string RenderHistoryMarkdown(const History& history);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_HISTORY_HISTORY_TEXT_H_
