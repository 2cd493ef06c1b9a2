// Decides which column of a table is the size, and which are values and labels.

#ifndef BENCH_RESULTS_FORMATS_TABLE_LAYOUT_H_
#define BENCH_RESULTS_FORMATS_TABLE_LAYOUT_H_

#include <string>
#include <vector>

#include "bench/results/formats/column_choice.h"
#include "bench/results/formats/table/column.h"
#include "bench/results/formats/table/heading.h"

namespace ladder::bench {

struct ValueColumn {
  const KnownColumn* column;
  Heading heading;      // Its metric is decided.
  std::string title{};  // Of its series. Empty where the labels say all.
};

struct TableLayout {
  const KnownColumn* size = nullptr;  // Null if the cases have none.
  std::vector<const KnownColumn*> labels{};
  std::vector<ValueColumn> values{};
  // Says in each row what its values are, or their unit: "ms", "comparisons".
  std::vector<const KnownColumn*> measures{};
};

// `columns` must outlive it. Throws std::invalid_argument, naming the flag that would settle it, if
// there are two plausible readings or none.
TableLayout LayoutOfTable(const std::vector<KnownColumn>& columns, const ColumnChoice& choice);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_TABLE_LAYOUT_H_
