#include "bench/report/chart/quantity.h"

#include <algorithm>
#include <cstdint>

#include <absl/strings/ascii.h>

#include "bench/report/printable.h"

namespace ladder::bench {

std::string Quantity::Name() const {
  if (metric == Metric::kCount) {
    std::string name = "count-" + std::string(counter.substr(0, 60));
    std::ranges::replace_if(name, [](char c) { return !absl::ascii_isalnum(c) && c != '_'; }, '-');
    return name;
  }
  if (per == Per::kCall) return NameOf(metric);
  if (per == Per::kElement) return NameOf(metric) + "-per-element";
  return NameOf(metric) + (per == Per::kItem ? "-per-item" : "-per-step");
}

std::string Quantity::Title() const {
  if (metric == Metric::kCount) return Elide(Printable(counter), 40);
  if (metric == Metric::kAllocations) return "Allocations";
  if (metric == Metric::kBuildTime) return "Time to build";
  if (metric == Metric::kQueryTime) return "Time of a query";
  if (per == Per::kElement) return "Bytes kept for each element";
  std::string title = metric == Metric::kWork ? "Steps of work" : "Time";
  if (UnitOf(metric) == Unit::kBytes) title = "Peak " + NameOf(metric);
  if (metric == Metric::kResident) title += " memory";
  if (per == Per::kCall) return title;
  return title + (per == Per::kItem ? " per item" : " per step of work, and caches outgrown");
}

std::string Quantity::Note() const {
  if (per == Per::kItem)
    return "Per item: divided by the number of values in the input, or by its size if that is "
           "larger. Linear growth is then level.";
  if (per == Per::kStep)
    return "Per step: divided by the counted steps of work. L2 marks where the data outgrow that "
           "cache.";
  return "";
}

std::optional<Spread> Quantity::Of(const Point& point, const Line& line) const {
  if (metric == Metric::kCount) {
    const auto found = point.values.counters().find(std::string(counter));
    return found == point.values.counters().end() ? std::nullopt
                                                  : std::optional(SpreadOf(found->second));
  }
  double parts = 1;
  // An input that is just a number or two stands for n positions, and those are its items.
  if (per == Per::kItem) parts = std::max<std::int64_t>({1, point.items, point.size()});
  if (per == Per::kElement) parts = line.At(point.size())[0];
  if (per == Per::kStep) parts = point.values.Of(Metric::kWork).value_or(0);
  if (parts == 0 || !point.values.Has(metric)) return std::nullopt;
  const Spread whole =
      metric == Metric::kTime ? TimeSpread(point) : SpreadOf(point.values.Samples(metric));
  // An object of a few words over many elements is nothing, and would stretch the axis.
  if (per == Per::kElement && whole.high < parts / 100) return Spread();
  return Spread{whole.low / parts, whole.median / parts, whole.high / parts};
}

std::vector<Quantity> CountedQuantities(const Race& race) {
  std::vector<Quantity> quantities;
  if (race.problem->is_inferred) quantities.push_back({Metric::kAllocations});
  for (const std::string_view name : race.Counters())
    quantities.push_back({Metric::kCount, Per::kCall, name});
  return quantities;
}

}  // namespace ladder::bench
