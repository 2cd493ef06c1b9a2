// What is said of growth.

#ifndef BENCH_REPORT_TEXT_SCALING_H_
#define BENCH_REPORT_TEXT_SCALING_H_

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "bench/analyze/race/race.h"
#include "bench/report/document/document.h"

namespace ladder::bench {

// Whether there are neither claims nor counts of work to go by, as with any program or file.
bool IsJudgedByTime(const Race& race);

struct Scaling {
  std::string caption;
  std::vector<Column> columns;
  // One for each of the race's series, or none if there is a single size.
  std::vector<GridRow> rows;
  std::vector<std::string> forecasts;  // For those that stopped far short, or have no class.
};

Scaling ScalingOf(const Race& race);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_SCALING_H_
