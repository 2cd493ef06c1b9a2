// The part of the page that shows one problem on one shape: verdicts, charts and tables.

#ifndef BENCH_REPORT_PAGE_RACE_SECTION_H_
#define BENCH_REPORT_PAGE_RACE_SECTION_H_

#include <string>

#include "bench/analyze/race/race.h"
#include "bench/report/markup.h"
#include "bench/results/results.h"

namespace ladder::bench {

// `id` is unique in the page.
Markup RaceSection(const Race& race, const Context& context, const std::string& id);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_PAGE_RACE_SECTION_H_
