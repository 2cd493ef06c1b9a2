// What a column's heading may mean. Besides English, a few of the commonest words of other
// languages are known. Only a unit is taken on trust: names.h holds the words against the table.

#ifndef BENCH_RESULTS_FORMATS_TABLE_HEADING_H_
#define BENCH_RESULTS_FORMATS_TABLE_HEADING_H_

#include <optional>
#include <string>

#include "bench/results/formats/table/unit.h"
#include "bench/results/metric.h"

namespace ladder::bench {

enum class Role {
  kUnknown,
  kSize,
  kIndex,    // Of a row, or of a repetition.
  kSetting,  // Such as a number of threads.
  kName,     // Of what was measured.
  kValue,
  kAside,  // A speed-up, a date.
};

// What the values say of the samples behind them. A time for each item counts as a spread, since it
// too lies below the time and adds nothing to it.
enum class Statistic { kPlain, kMedian, kMean, kExtreme, kSpread };

struct Heading {
  std::string name{};  // The words that are not understood, and so the user's: "bubble sort".
  std::optional<NamedUnit> unit{};
  Role role = Role::kUnknown;
  Metric metric = Metric::kTime;
  std::string counter{};  // What it counts, for Metric::kCount.
  Statistic statistic = Statistic::kPlain;
  bool says_time = false;      // By a word or by its unit.
  bool is_repetition = false;  // As "run 2" is, beside "run 1".
  bool is_plain_size = false;  // Just "n" or "size".

  // Whether it says what is measured and nothing else, as "Time (ms)" and "swaps" do.
  bool IsMeasure() const { return role == Role::kValue && name.empty(); }
  // Makes it a value in that unit.
  void Measure(Unit stated);
};

Heading ReadHeading(const std::string& text);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_TABLE_HEADING_H_
