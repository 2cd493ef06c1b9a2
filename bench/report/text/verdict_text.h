// What `verify` found, for people and as JSON.

#ifndef BENCH_REPORT_TEXT_VERDICT_TEXT_H_
#define BENCH_REPORT_TEXT_VERDICT_TEXT_H_

#include <string>
#include <vector>

#include "bench/analyze/growth/verdict.h"

namespace ladder::bench {

// A row a series, then each claim that is broken or undecided.
std::string RenderVerdicts(const std::vector<ClaimVerdict>& verdicts);
std::string RenderVerdictsJson(const std::vector<ClaimVerdict>& verdicts);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_VERDICT_TEXT_H_
