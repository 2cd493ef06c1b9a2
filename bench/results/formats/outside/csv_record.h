// The rows of a tool's CSV, by the headings that it is known to have.

#ifndef BENCH_RESULTS_FORMATS_OUTSIDE_CSV_RECORD_H_
#define BENCH_RESULTS_FORMATS_OUTSIDE_CSV_RECORD_H_

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/results/formats/table/csv_table.h"

namespace ladder::bench {

class CsvRecord {
 public:
  CsvRecord(const CsvTable& table, const CsvRow& headings, const CsvRow& row);

  // Headings and their fields, in the file's order.
  const std::vector<std::pair<std::string, std::string>>& fields() const { return fields_; }

  // A heading may be in any letter case. One that the table lacks has no text.
  bool Has(const std::string& heading) const { return Find(heading) != nullptr; }
  std::string Text(const std::string& heading) const;
  std::optional<double> NumberIfAny(const std::string& heading) const;
  // 0 for "NaN" and "inf". Throws std::invalid_argument for anything else that is no number.
  double Number(const std::string& heading) const;
  // Its text, but "2000" where a spreadsheet has made that "2,000" or "2000.0".
  std::string Argument(const std::string& heading) const;

 private:
  const std::string* Find(const std::string& heading) const;

  const CsvTable& table_;
  std::vector<std::pair<std::string, std::string>> fields_;
};

// Calls `take` for the rows under each one that has all of `headings`, but for chatter, which has
// too few fields. False if no row has them. Throws UsageError, naming `source` and the line.
bool ForEachRecord(const CsvTable& table, const std::vector<std::string>& headings,
                   const std::string& source, const std::function<void(const CsvRecord&)>& take);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_OUTSIDE_CSV_RECORD_H_
