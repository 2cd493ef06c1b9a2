// The top of the page: which approach to pick, and what it gains over the lowest rung.

#ifndef BENCH_REPORT_PAGE_OVERVIEW_H_
#define BENCH_REPORT_PAGE_OVERVIEW_H_

#include <span>
#include <string>

#include "bench/analyze/race/race.h"
#include "bench/report/markup.h"

namespace ladder::bench {

// One problem's card, from its races, of which the first leads. It links to their sections by their
// ids.
Markup OverviewCard(std::span<const Race> races, const std::string& id);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_PAGE_OVERVIEW_H_
