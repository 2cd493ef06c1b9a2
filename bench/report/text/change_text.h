// What every form of a comparison says, as plain text.

#ifndef BENCH_REPORT_TEXT_CHANGE_TEXT_H_
#define BENCH_REPORT_TEXT_CHANGE_TEXT_H_

#include <string>
#include <vector>

#include "bench/report/document/document.h"
#include "bench/results/comparison.h"

namespace ladder::bench {

// "+4.2%", "-12.0%", or "3.10×" once it has doubled.
std::string FormatRatio(double ratio);

// Those that fail stand out.
Table ChangesTable(const std::vector<Change>& changes, bool strict);

// It has no rows unless the change names functions.
Table FunctionsTable(const Change& change);

// The rows worth showing: not memory that is the same, nor times that are, if there are many.
std::vector<const Change*> Shown(const Comparison& comparison);

// "main (1a2b3c) → the working tree"
std::string TitleOf(const Comparison& comparison);

// "Failed: 1 slower, 12 same (threshold 2%)."
std::string OutcomeOf(const Comparison& comparison);

// The comparison's notes, and the budget that would settle it.
std::vector<std::string> NotesOn(const Comparison& comparison);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_CHANGE_TEXT_H_
