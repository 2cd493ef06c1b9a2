// Charges every instruction to a line of the user's.

#ifndef BENCH_ANALYZE_LINES_H_
#define BENCH_ANALYZE_LINES_H_

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "bench/results/line_costs.h"
#include "bench/results/profile.h"

namespace ladder::bench {

// `own_lines` has the line of each address in `program` that has one of the user's. Other code is
// charged to the lines that called it, in proportion to what their calls cost. What no such line
// has called is the harness's, and is left out. The dearest come first.
std::vector<LineCost> CostsByLine(const Profile& profile, const std::string& program,
                                  const std::map<std::uint64_t, SourceLine>& own_lines);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_LINES_H_
