#ifndef BENCH_REPORT_HISTORY_HISTORY_TEXT_H_
#define BENCH_REPORT_HISTORY_HISTORY_TEXT_H_

#include <cstddef>

#include "bench/report/document/document.h"
#include "bench/results/history.h"

namespace ladder::bench {

// Its heading and the worst `most_rows` of its changes, with the functions behind those.
Document StepDocument(const Step& step, const History& history, std::size_t most_rows);

Document HistoryDocument(const History& history);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_HISTORY_HISTORY_TEXT_H_
