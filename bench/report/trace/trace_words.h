// What every form of a trace says.

#ifndef BENCH_REPORT_TRACE_TRACE_WORDS_H_
#define BENCH_REPORT_TRACE_TRACE_WORDS_H_

#include <string>
#include <vector>

#include "bench/results/trace.h"

namespace ladder::bench {

// "15 calls on 5 distinct states; 0 cache hits; 5 deep."
std::string CountsOf(const Trace& trace);

// Empty unless the picture is cut short.
std::string TrimNote(const Trace& trace);

// "margin(2) = 7", or the label alone.
std::string Equation(const std::string& label, const std::string& value);

// "cache hit", "base case", "repeat", or nothing.
std::string KindOf(const TracedCall& call);

// "margin(3), margin(4) and the base case margin(5)"; empty if it reads nothing.
std::string ReadsOf(const Trace& trace, const TracedCell& cell);

// "margin(2) = 7, from margin(3) and margin(4)"
std::string CellSentence(const Trace& trace, const TracedCell& cell);

// "The answer is 4."
std::string AnswerSentence(const Trace& trace);

// What it spares, by itself and against the traces of lower rungs on the same input.
std::vector<std::string> SavingsOf(const Trace& trace, const std::vector<Trace>& lower);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TRACE_TRACE_WORDS_H_
