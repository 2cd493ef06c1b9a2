#include "bench/report/chart/metric.h"

#include <algorithm>
#include <cstdint>

#include "bench/support/units.h"

namespace ladder::bench {
namespace {

Spread Exactly(double value) { return {.low = value, .median = value, .high = value}; }

Spread Time(const Point& point) { return TimeSpread(point); }

Spread TimeOver(const Point& point, std::int64_t count) {
  const Spread time = Time(point);
  const double parts = std::max<std::int64_t>(1, count);
  return {.low = time.low / parts, .median = time.median / parts, .high = time.high / parts};
}

// An input that is just a number or two stands for n positions, and those are its items.
Spread TimePerItem(const Point& point) {
  return TimeOver(point, std::max(point.items, point.size()));
}

Spread TimePerStep(const Point& point) {
  return TimeOver(point, point.values.Of(Metric::kWork).value());
}

Spread Heap(const Point& point) { return Exactly(point.values.Of(Metric::kHeap).value()); }

Spread Stack(const Point& point) { return Exactly(point.values.Of(Metric::kStack).value()); }

bool KnowsStack(const Point& point) { return point.values.Has(Metric::kStack); }

}  // namespace

const Quantity kTimeMetric = {"Time", Unit::kNanoseconds, Time, FormatNanoseconds};
const Quantity kTimePerItemMetric = {"Time per item", Unit::kNanoseconds, TimePerItem,
                                     FormatNanoseconds};
const Quantity kTimePerStepMetric = {"Time per step of work", Unit::kNanoseconds, TimePerStep,
                                     FormatNanoseconds};
const Quantity kHeapMetric = {"Peak heap", Unit::kBytes, Heap, FormatBytes,
                              [](const Point& point) { return point.values.Has(Metric::kHeap); }};
const Quantity kStackMetric = {"Peak stack", Unit::kBytes, Stack, FormatBytes, KnowsStack};

}  // namespace ladder::bench
