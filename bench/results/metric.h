// What can be measured of a case, and the values that were.

#ifndef BENCH_RESULTS_METRIC_H_
#define BENCH_RESULTS_METRIC_H_

#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace ladder::bench {

enum class Unit { kCount, kNanoseconds, kBytes };

// Each is of one call. Heap, stack and allocations leave out the input and the answer.
enum class Metric {
  kTime,  // By the wall clock, or by whichever clock an outside benchmark asks for.
  kCpuTime,
  kWallTime,  // Where kTime is by another clock.
  kReadTime,  // Of merely reading the input.
  kHeap,
  kStack,
  kStatic,    // Of large static arrays, as far as the call touches them.
  kData,      // The heap that the input and the answer take.
  kResident,  // The peak of a whole process.
  kAllocations,
  kWork,  // Basic blocks.
  kInstructions,

  // Of a structure. Those of a query are of a single one, on average.
  kBuildTime,
  kQueryTime,
  kKept,
  kBuildWork,
  kQueryWork,
  kCount,  // Of anything else. Values holds these by their names.
};

// A manual time is whatever the case itself reports, such as a GPU's.
enum class Clock { kCpu, kWall, kManual };

// "cpu", "wall" or "manual".
std::string NameOf(Clock clock);

// "time", "heap" and so on.
std::string NameOf(Metric metric);
Unit UnitOf(Metric metric);

// The count of steps that goes with a time. Any other metric is returned as it is.
Metric WorkBehind(Metric metric);

// Three significant digits, or all of a whole count.
std::string FormatValue(double value, Unit unit);

struct Interval {
  double low = 0;
  double high = 0;

  bool operator==(const Interval&) const = default;
};

// Samples by metric. A metric that was not measured has none.
class Values {
 public:
  Values() = default;
  Values(std::initializer_list<std::pair<Metric, double>> values);

  void Add(Metric metric, double sample) { samples_[metric].push_back(sample); }
  void Add(const Values& more);
  // With no samples, the metric becomes unknown.
  void Set(Metric metric, std::vector<double> samples);

  bool Has(Metric metric) const { return samples_.contains(metric); }
  const std::vector<double>& Samples(Metric metric) const;
  // The median.
  std::optional<double> Of(Metric metric) const;

  // All that a call needs: heap, stack and static storage, or else the whole process.
  std::optional<double> Memory() const;

  // Whatever else a file has of a case, such as comparisons, or bytes a second.
  using Counters = std::map<std::string, std::vector<double>>;
  const Counters& counters() const { return counters_; }
  void AddCounter(const std::string& name, double sample) { counters_[name].push_back(sample); }

  bool operator==(const Values&) const = default;

 private:
  std::map<Metric, std::vector<double>> samples_;
  Counters counters_;
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_METRIC_H_
