// Finds the order in a set of sizes with several parameters: its lines, and its grid.

#ifndef BENCH_ANALYZE_INFER_SIZE_LAYOUT_H_
#define BENCH_ANALYZE_INFER_SIZE_LAYOUT_H_

#include <set>
#include <vector>

#include "bench/results/line.h"
#include "bench/support/arguments.h"

namespace ladder::bench {

// Each size is on a line or on the map.
struct SizeLayout {
  // For each parameter the line along it through the usual size, or else the one with the most
  // sizes. Without a map, more follow as needed; one may have a single size.
  std::vector<Line> lines;
  // Empty unless there are two parameters, and some of the sizes form a grid.
  std::set<Arguments> mapped;
};

SizeLayout LayoutOf(const std::set<Arguments>& sizes, const Arguments& usual);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_INFER_SIZE_LAYOUT_H_
