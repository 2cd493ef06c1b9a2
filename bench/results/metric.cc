#include "bench/results/metric.h"

#include <array>
#include <cmath>
#include <cstddef>

#include <absl/strings/str_format.h>

#include "bench/support/quantile.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

struct MetricFacts {
  const char* name;
  Unit unit;
};

const MetricFacts& FactsOf(Metric metric) {
  static constexpr auto kFacts = std::to_array<MetricFacts>({{"time", Unit::kNanoseconds},
                                                             {"cpu-time", Unit::kNanoseconds},
                                                             {"wall-time", Unit::kNanoseconds},
                                                             {"read-time", Unit::kNanoseconds},
                                                             {"heap", Unit::kBytes},
                                                             {"stack", Unit::kBytes},
                                                             {"static", Unit::kBytes},
                                                             {"data", Unit::kBytes},
                                                             {"resident", Unit::kBytes},
                                                             {"allocations", Unit::kCount},
                                                             {"work", Unit::kCount},
                                                             {"instructions", Unit::kCount},
                                                             {"build", Unit::kNanoseconds},
                                                             {"query", Unit::kNanoseconds},
                                                             {"kept", Unit::kBytes},
                                                             {"build-work", Unit::kCount},
                                                             {"query-work", Unit::kCount},
                                                             {"count", Unit::kCount}});
  return kFacts.at(static_cast<std::size_t>(metric));
}

}  // namespace

std::string NameOf(Metric metric) { return FactsOf(metric).name; }

std::string NameOf(Clock clock) {
  return std::array{"cpu", "wall", "manual"}.at(static_cast<std::size_t>(clock));
}

Unit UnitOf(Metric metric) { return FactsOf(metric).unit; }

Metric WorkBehind(Metric metric) {
  if (metric == Metric::kBuildTime) return Metric::kBuildWork;
  if (metric == Metric::kQueryTime) return Metric::kQueryWork;
  return metric == Metric::kTime ? Metric::kWork : metric;
}

std::string FormatValue(double value, Unit unit) {
  if (unit == Unit::kNanoseconds)
    return value < 1 ? absl::StrFormat("%.3g ns", value) : FormatNanoseconds(value);
  if (value >= 1e18 || (value < 100 && value != std::floor(value)))
    return absl::StrFormat("%.3g%s", value, unit == Unit::kBytes ? " B" : "");
  return unit == Unit::kBytes ? FormatBytes(value) : FormatCount(std::llround(value));
}

Values::Values(std::initializer_list<std::pair<Metric, double>> values) {
  for (const auto& [metric, value] : values) Add(metric, value);
}

void Values::Add(const Values& more) {
  for (const auto& [metric, samples] : more.samples_) {
    for (const double sample : samples) Add(metric, sample);
  }
  for (const auto& [name, samples] : more.counters_) {
    for (const double sample : samples) AddCounter(name, sample);
  }
}

void Values::Set(Metric metric, std::vector<double> samples) {
  samples_.erase(metric);
  if (!samples.empty()) samples_[metric] = std::move(samples);
}

const std::vector<double>& Values::Samples(Metric metric) const {
  static const std::vector<double> none;
  return Has(metric) ? samples_.at(metric) : none;
}

std::optional<double> Values::Of(Metric metric) const {
  return Has(metric) ? std::optional(Median(Samples(metric))) : std::nullopt;
}

std::optional<double> Values::Memory() const {
  if (!Has(Metric::kHeap) || !Has(Metric::kStack)) return Of(Metric::kResident);
  return *Of(Metric::kHeap) + *Of(Metric::kStack) + Of(Metric::kStatic).value_or(0);
}

}  // namespace ladder::bench
