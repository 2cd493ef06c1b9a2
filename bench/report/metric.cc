#include "bench/report/metric.h"

#include <algorithm>
#include <cstdint>

#include "bench/support/units.h"

namespace ladder::bench {
namespace {

Spread Exactly(double value) { return {.low = value, .median = value, .high = value}; }

Spread Time(const Measurement& measurement) { return SpreadOf(measurement.samples); }

Spread TimePerItem(const Measurement& measurement) {
  const Spread time = Time(measurement);
  // An input that is just a number or two stands for n positions, and those are its items.
  const double items = std::max({std::int64_t{1}, measurement.items, measurement.id.size});
  return {.low = time.low / items, .median = time.median / items, .high = time.high / items};
}

Spread Heap(const Measurement& measurement) { return Exactly(measurement.memory.heap_bytes); }

Spread Stack(const Measurement& measurement) { return Exactly(measurement.memory.stack_bytes); }

}  // namespace

const Metric kTimeMetric = {"Time", Unit::kNanoseconds, Time, FormatNanoseconds};
const Metric kTimePerItemMetric = {"Time per item", Unit::kNanoseconds, TimePerItem,
                                   FormatNanoseconds};
const Metric kHeapMetric = {"Peak heap", Unit::kBytes, Heap, FormatBytes};
const Metric kStackMetric = {"Peak stack", Unit::kBytes, Stack, FormatBytes};

}  // namespace ladder::bench
