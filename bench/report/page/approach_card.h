// How the page presents an approach: its name and colour, idea, claims, diff and source.

#ifndef BENCH_REPORT_PAGE_APPROACH_CARD_H_
#define BENCH_REPORT_PAGE_APPROACH_CARD_H_

#include "bench/report/markup.h"
#include "bench/results/catalogue.h"

namespace ladder::bench {

// An approach's name, after a dot in its colour.
Markup ApproachName(const ProblemInfo& problem, const ApproachInfo& approach);

// `approach` must be an element of `problem.approaches`, here and above.
Markup ApproachCard(const ProblemInfo& problem, const ApproachInfo& approach);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_PAGE_APPROACH_CARD_H_
