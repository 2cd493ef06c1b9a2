// What is said of results, in every form.

#ifndef BENCH_REPORT_TEXT_TABLE_H_
#define BENCH_REPORT_TEXT_TABLE_H_

#include "bench/analyze/race/race.h"
#include "bench/report/document/document.h"
#include "bench/results/results.h"

namespace ladder::bench {

// Its faults, and what to pick.
Document VerdictsOn(const Race& race);

// Its tables, each with a row for each of the race's series, and the notes on them.
Document DetailsOf(const Race& race, const Context& context);

// Both of those for every race, and a key.
Document ResultsDocument(const Results& results);

// A line or two for each problem.
Document BriefDocument(const Results& results);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_TABLE_H_
