// The part of the page that shows one problem on one shape: verdicts, charts and tables.

#ifndef BENCH_REPORT_PAGE_RACE_SECTION_H_
#define BENCH_REPORT_PAGE_RACE_SECTION_H_

#include <string>

#include "bench/analyze/race.h"
#include "bench/report/chart/chart.h"
#include "bench/report/markup.h"

namespace ladder::bench {

// `id` is unique in the page. `chart` and `svg` are null if the chart was not drawn.
Markup RaceSection(const Race& race, const std::string& id, const Chart* chart,
                   const std::string* svg);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_PAGE_RACE_SECTION_H_
