// A table as spreadsheets, people and their programs write it, split into fields.

#ifndef BENCH_RESULTS_FORMATS_TABLE_CSV_TABLE_H_
#define BENCH_RESULTS_FORMATS_TABLE_CSV_TABLE_H_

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
  char decimal_mark = 0;       // '.' or ',', if some number in it can only be read that way.
  std::vector<CsvRow> rows{};  // Empty ones are left out, and so are rules such as "---|---".

  // With semicolons between fields, a comma is a decimal mark. Elsewhere it may part thousands.
  // Throws std::invalid_argument for "1.000" among semicolons, if nothing shows which it is.
  std::optional<double> Number(std::string field) const;
};

// Of tab, bar, semicolon and comma, the separator is the one that sets the most numbers free. With
// none of them, it is blanks. Throws std::invalid_argument if a quote is never closed, or the table
// is too large.
CsvTable ParseCsv(const std::string& text);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_TABLE_CSV_TABLE_H_
