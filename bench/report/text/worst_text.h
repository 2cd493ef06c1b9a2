// What `worst` found, for people and as JSON.

#ifndef BENCH_REPORT_TEXT_WORST_TEXT_H_
#define BENCH_REPORT_TEXT_WORST_TEXT_H_

#include <string>

#include "bench/analyze/worst/worst_case.h"

namespace ladder::bench {

// How to run things again. Each is quoted for a shell.
struct WorstInvocation {
  std::string program;
  std::string search_flags;  // All that decide the search, but for its tries. Each after a space.
  std::string subject;       // What chooses the code. It must come last.
};

std::string RenderWorst(const WorstCase& found, const WorstInvocation& invocation);
std::string RenderWorstJson(const WorstCase& found, const WorstInvocation& invocation);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_WORST_TEXT_H_
