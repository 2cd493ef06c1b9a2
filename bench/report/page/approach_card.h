// How the page presents an approach: its name and colour, idea, claims, diff and source.

#ifndef BENCH_REPORT_PAGE_APPROACH_CARD_H_
#define BENCH_REPORT_PAGE_APPROACH_CARD_H_

#include <string>

#include "bench/report/markup.h"
#include "bench/results/catalogue.h"

namespace ladder::bench {

// Declarations for a `style` attribute. From them, the class `rung` takes the colour for the theme.
std::string RungStyle(std::optional<Rung> rung);

// An approach's name, after a dot in its rung's colour.
Markup ApproachName(const ApproachInfo& approach);

// Its place among the problem's approaches, by which the script matches a curve to its card.
int ApproachIndex(const ProblemInfo& problem, const ApproachInfo& approach);

// `approach` must be an element of `problem.approaches`, here and above.
Markup ApproachCard(const ProblemInfo& problem, const ApproachInfo& approach);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_PAGE_APPROACH_CARD_H_
