// Changes and their functions, as tables.

#ifndef BENCH_REPORT_TEXT_CHANGE_TABLES_H_
#define BENCH_REPORT_TEXT_CHANGE_TABLES_H_

#include <functional>
#include <vector>

#include "bench/report/document/document.h"
#include "bench/results/comparison.h"

namespace ladder::bench {

// `fails` says of each whether it is to stand out.
Table ChangesTable(const std::vector<Change>& changes,
                   const std::function<bool(const Change&)>& fails);

// It has no rows unless the change names functions.
Table FunctionsTable(const Change& change);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_CHANGE_TABLES_H_
