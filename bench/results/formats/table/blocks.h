// Finds the tables in a file, among its titles and remarks, and gives each a row a measurement.

#ifndef BENCH_RESULTS_FORMATS_TABLE_BLOCKS_H_
#define BENCH_RESULTS_FORMATS_TABLE_BLOCKS_H_

#include <string>
#include <vector>

#include "bench/results/formats/column_choice.h"
#include "bench/results/formats/table/cell.h"
#include "bench/results/formats/table/csv_table.h"

namespace ladder::bench {

struct TableColumn {
  std::string title;          // Empty if it has none.
  std::string whereabouts{};  // What to call it, if the file does not have it as a column.
  std::vector<std::string> texts{};
  std::vector<TableCell> cells{};  // One for each of the block's rows, as are `texts`.
};

struct TableBlock {
  std::vector<TableColumn> columns{};
  std::vector<int> lines{};
  std::string title{};  // The line above it, if it is the only table of its kind.
  bool has_headings = false;
};

// Tables with the same headings are joined, and their titles become a last column. Sizes along the
// top become a column too. Throws std::invalid_argument, with the line at its start if it has one.
std::vector<TableBlock> BlocksOf(const CsvTable& table, const ColumnChoice& choice);

// Whole, and a power of two or of few significant digits, as people choose sizes.
bool IsRoundSize(double number);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_TABLE_BLOCKS_H_
