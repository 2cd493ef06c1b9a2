// What every form of a comparison says, as plain text.

#ifndef BENCH_REPORT_TEXT_CHANGE_TEXT_H_
#define BENCH_REPORT_TEXT_CHANGE_TEXT_H_

#include <array>
#include <string>
#include <vector>

#include "bench/results/comparison.h"

namespace ladder::bench {

// "+4.2%", "-12.0%", or "3.10×" once it has doubled.
std::string FormatRatio(double ratio);

inline constexpr std::array<const char*, 7> kChangeHeadings = {
    "verdict", "case", "metric", "old", "new", "change", "interval"};
using ChangeRow = std::array<std::string, kChangeHeadings.size()>;

ChangeRow RowOf(const Change& change);

// Why it has that verdict, or what would settle it. Often empty.
std::string RemarkOn(const Change& change);

// "instructions in one call of BM_Sort/8, 120 → 150"
std::string FunctionsHeading(const Change& change);

// Old count, new count, and a name that is printable and not too long.
using FunctionRow = std::array<std::string, 3>;
FunctionRow RowOf(const FunctionChange& function);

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
