#include "bench/report/chart/metric.h"

#include <algorithm>
#include <cstdint>

#include "bench/support/units.h"

namespace ladder::bench {
namespace {

Spread Exactly(double value) { return {.low = value, .median = value, .high = value}; }

Spread Time(const Measurement& measurement) { return SpreadOf(measurement.samples); }

Spread TimeOver(const Measurement& measurement, std::int64_t count) {
  const Spread time = Time(measurement);
  const double parts = std::max<std::int64_t>(1, count);
  return {.low = time.low / parts, .median = time.median / parts, .high = time.high / parts};
}

// An input that is just a number or two stands for n positions, and those are its items.
Spread TimePerItem(const Measurement& measurement) {
  return TimeOver(measurement, std::max(measurement.items, measurement.id.size));
}

Spread TimePerStep(const Measurement& measurement) {
  return TimeOver(measurement, measurement.work.value());
}

Spread Heap(const Measurement& measurement) { return Exactly(measurement.memory.heap_bytes); }

Spread Stack(const Measurement& measurement) {
  return Exactly(measurement.memory.stack_bytes.value());
}

bool KnowsStack(const Measurement& measurement) {
  return measurement.memory.stack_bytes.has_value();
}

}  // namespace

const Metric kTimeMetric = {"Time", Unit::kNanoseconds, Time, FormatNanoseconds};
const Metric kTimePerItemMetric = {"Time per item", Unit::kNanoseconds, TimePerItem,
                                   FormatNanoseconds};
const Metric kTimePerStepMetric = {"Time per step of work", Unit::kNanoseconds, TimePerStep,
                                   FormatNanoseconds};
const Metric kHeapMetric = {"Peak heap", Unit::kBytes, Heap, FormatBytes};
const Metric kStackMetric = {"Peak stack", Unit::kBytes, Stack, FormatBytes, KnowsStack};

}  // namespace ladder::bench
