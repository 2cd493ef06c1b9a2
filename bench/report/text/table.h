// What is said of results, in every form.

#ifndef BENCH_REPORT_TEXT_TABLE_H_
#define BENCH_REPORT_TEXT_TABLE_H_

#include <string>

#include "bench/analyze/race/race.h"
#include "bench/report/document/document.h"
#include "bench/results/results.h"

namespace ladder::bench {

struct RaceText {
  Document verdicts;  // Its faults, and what to pick.
  Document details;   // Its tables, each with a row for each series, and the notes on them.
  std::string signs;  // What those in its table of growth stand for.
};

RaceText TextOf(const Race& race, const Context& context);

// The text of every race, and a key.
Document ResultsDocument(const Results& results);

// A line or two for each problem.
Document BriefDocument(const Results& results);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_TABLE_H_
