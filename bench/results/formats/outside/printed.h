// What the readers of a tool's printed output share.

#ifndef BENCH_RESULTS_FORMATS_OUTSIDE_PRINTED_H_
#define BENCH_RESULTS_FORMATS_OUTSIDE_PRINTED_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bench/results/formats/outside/case_rows.h"

namespace ladder::bench {

// A line without its colours, and the words that blanks part it into.
struct PrintedLine {
  std::string text;
  std::vector<std::string> words;
};
using PrintedLines = std::vector<PrintedLine>;

PrintedLines LinesAsPrinted(const std::string& text);

std::string WithoutColors(std::string_view line);

// It may have commas between its thousands.
std::optional<double> PrintedNumber(std::string word);

// Of a number and its unit, such as "1.5" and "µs".
std::optional<double> PrintedNanoseconds(const std::string& number, const std::string& unit);

// For a tool that gives one time for a case, by the wall clock.
CaseRow RowOfTime(std::string name, double nanoseconds);

CaseRow RowOfFailure(std::string name, StopReason reason, std::string detail);

// A row, and the package, file or test case that it is from.
struct ScopedRow {
  std::string scope;
  CaseRow row;
};

// A name that several scopes have gets each one's before it.
std::vector<CaseRow> WithNamesApart(std::vector<ScopedRow> rows);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_OUTSIDE_PRINTED_H_
