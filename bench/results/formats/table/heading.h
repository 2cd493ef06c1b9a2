// What a column's heading says of it. Besides English, a few of the commonest words of other
// languages are known; any other column is judged by its numbers.

#ifndef BENCH_RESULTS_FORMATS_TABLE_HEADING_H_
#define BENCH_RESULTS_FORMATS_TABLE_HEADING_H_

#include <optional>
#include <string>

#include "bench/results/metric.h"

namespace ladder::bench {

struct NamedUnit {
  Unit unit;
  double scale;  // To nanoseconds or bytes.
};

// "ms", "Seconds", "KiB".
std::optional<NamedUnit> UnitNamed(const std::string& word);

enum class Role {
  kUnknown,
  kSize,
  kIndex,    // Of a row, or of a repetition.
  kSetting,  // Such as a number of threads.
  kName,     // Of what was measured.
  kValue,
  kAside,  // A speed-up, a date.
};

// Of several columns that sum up the same samples, the first in this order is taken.
enum class Statistic { kMedian, kPlain, kExtreme, kSpread };

struct Heading {
  Role role = Role::kUnknown;
  Metric metric = Metric::kTime;
  double scale = 0;       // To nanoseconds, bytes or steps; 0 if no unit is given.
  std::string counter{};  // What it counts, for Metric::kCount.
  std::string harness{};  // The words that are left over, and name a series: "bubble sort".
  Statistic statistic = Statistic::kPlain;
  bool is_repetition = false;  // As "run 2" is, beside "run 1".
  bool is_plain_size = false;  // Just "n" or "size".
};

// "Time (ms)", "heap_bytes" and "quicksort" each say more or less.
Heading ReadHeading(const std::string& text);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_TABLE_HEADING_H_
