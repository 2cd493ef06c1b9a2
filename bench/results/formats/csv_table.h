// A CSV as spreadsheets and people write it.

#ifndef BENCH_RESULTS_FORMATS_CSV_TABLE_H_
#define BENCH_RESULTS_FORMATS_CSV_TABLE_H_

#include <optional>
#include <string>
#include <vector>

namespace ladder::bench {

struct CsvRow {
  int line = 0;
  std::vector<std::string> fields{};  // Without their quotes, or the blanks around them.
};

struct CsvTable {
  char separator = ',';
  std::vector<CsvRow> rows{};  // Empty ones are left out.

  // With semicolons between fields, a comma is a decimal mark. Elsewhere it may part thousands.
  // Throws std::invalid_argument for "1.000" among semicolons, which could be either.
  std::optional<double> Number(std::string field) const;
};

// The separator is the first of tab, semicolon, comma and space that parts the last row, or most
// rows. Throws std::invalid_argument if a quote is never closed.
CsvTable ParseCsv(const std::string& text);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_CSV_TABLE_H_
