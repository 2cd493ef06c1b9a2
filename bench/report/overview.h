// The top of the page: which approach to pick, and what it gains over the lowest rung.

#ifndef BENCH_REPORT_OVERVIEW_H_
#define BENCH_REPORT_OVERVIEW_H_

#include <string>

#include "bench/analyze/series.h"
#include "bench/report/html.h"

namespace ladder::bench {

// A card that links to the race's section, whose id is `section_id`.
Html OverviewCard(const Race& race, const std::string& section_id);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_OVERVIEW_H_
