// The units that people write beside a measurement.

#ifndef BENCH_RESULTS_FORMATS_TABLE_UNIT_H_
#define BENCH_RESULTS_FORMATS_TABLE_UNIT_H_

#include <optional>
#include <string>
#include <string_view>

#include "bench/results/metric.h"

namespace ladder::bench {

struct NamedUnit {
  Unit unit = Unit::kNanoseconds;
  double scale = 0;      // To nanoseconds or bytes; 0 for a rate that does not say.
  bool is_rate = false;  // It stands for the time of one operation, item or byte.

  double ToBase(double number) const {
    const double factor = scale > 0 ? scale : 1;
    return is_rate ? factor / number : factor * number;
  }
};

// "ms", "Seconds", "KiB", "ns/op", "Mops/s".
std::optional<NamedUnit> UnitNamed(const std::string& word);

// `list` has a space on both sides of each word.
bool IsAmongWords(std::string_view word, std::string_view list);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_TABLE_UNIT_H_
