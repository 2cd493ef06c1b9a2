// From comparisons of pairs of commits to what is said of their line.

#ifndef BENCH_ANALYZE_HISTORY_CONCLUSIONS_H_
#define BENCH_ANALYZE_HISTORY_CONCLUSIONS_H_

#include "bench/results/history.h"

namespace ladder::bench {

// Fills in the series, steps, breaks, and what is unsure or unmeasured, of a history that has its
// commits and its threshold.
void DrawConclusions(const SpanResults& results, History& history);

// Whether the case is measured at only one end of the span, or cannot be compared across it.
bool IsBreak(const Span& span, const Change& change, const SpanResults& results);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_HISTORY_CONCLUSIONS_H_
