// Panels as files: all the usual ones of a race on a sheet, or a single one on a slide.

#ifndef BENCH_REPORT_CHART_SHEET_H_
#define BENCH_REPORT_CHART_SHEET_H_

#include <string>
#include <vector>

#include "bench/results/results.h"

namespace ladder::bench {

struct Chart {
  // "stone-game-iii.random". Letters, digits, '-', '_' and '.'; unique even if case is ignored.
  std::string file_stem;
  std::string svg;
};

// One for each race, and one for the maps of each shape that has any.
std::vector<Chart> DrawSheets(const Results& results);

// One of 16 by 9 for each race that has such a panel. Throws UsageError if none has.
std::vector<Chart> DrawSlides(const Results& results, const std::string& panel_name);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_SHEET_H_
