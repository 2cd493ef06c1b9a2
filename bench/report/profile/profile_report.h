// What `profile --lines` says.

#ifndef BENCH_REPORT_PROFILE_PROFILE_REPORT_H_
#define BENCH_REPORT_PROFILE_PROFILE_REPORT_H_

#include <string>
#include <vector>

#include "bench/report/document/document.h"
#include "bench/results/line_costs.h"

namespace ladder::bench {

// The dearest lines of each.
Document ProfileDocument(const std::vector<LineProfile>& profiles);

std::string RenderProfileJson(const std::vector<LineProfile>& profiles);

// Their sources side by side, shaded by cost. A line opens to show its assembly.
std::string RenderProfilePage(const std::vector<LineProfile>& profiles);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_PROFILE_PROFILE_REPORT_H_
