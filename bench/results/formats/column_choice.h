// What the user says a file's columns are, where that is not to be worked out.

#ifndef BENCH_RESULTS_FORMATS_COLUMN_CHOICE_H_
#define BENCH_RESULTS_FORMATS_COLUMN_CHOICE_H_

#include <string>
#include <vector>

namespace ladder::bench {

// Each is a heading in any letter case, or a number from 1. In a benchmark's file, sizes and labels
// are the arguments in the names of its cases.
struct ColumnChoice {
  std::string size{};
  std::vector<std::string> values{};
  std::vector<std::string> labels{};

  bool empty() const { return size.empty() && values.empty() && labels.empty(); }
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_COLUMN_CHOICE_H_
