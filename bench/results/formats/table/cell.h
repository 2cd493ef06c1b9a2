// One field of a table of timings.

#ifndef BENCH_RESULTS_FORMATS_TABLE_CELL_H_
#define BENCH_RESULTS_FORMATS_TABLE_CELL_H_

#include <optional>
#include <string>

#include "bench/results/formats/table/csv_table.h"
#include "bench/results/formats/table/heading.h"

namespace ladder::bench {

struct TableCell {
  enum class Kind {
    kEmpty,
    kNumber,
    kMissing,  // "n/a", "skipped", -1
    kTimeout,  // "timeout", "> 60 s"
    kWords,
  };

  Kind kind = Kind::kEmpty;
  double number = 0;  // From 0 up.
  std::optional<NamedUnit> unit{};
  std::string label{};  // What it calls its number: "n" in "n=1000", "elements" in "10 elements".

  // What its words would mean among numbers, as with "RecursionError". Elsewhere they are a name.
  std::optional<Kind> among_numbers{};

  bool is_number() const { return kind == Kind::kNumber; }
};

// Takes "20 ms", "n=1000", "10k", "2^10", "1.5 ± 0.1" and "1m2.5s". Throws as CsvTable::Number
// does.
TableCell ReadCell(const CsvTable& table, const std::string& field);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_TABLE_CELL_H_
