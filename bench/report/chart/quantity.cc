#include "bench/report/chart/quantity.h"

#include <algorithm>
#include <cstdint>

namespace ladder::bench {

std::string Quantity::Name() const {
  if (per == Per::kCall) return NameOf(metric);
  if (per == Per::kElement) return NameOf(metric) + "-per-element";
  return NameOf(metric) + (per == Per::kItem ? "-per-item" : "-per-step");
}

std::string Quantity::Title() const {
  if (metric == Metric::kBuildTime) return "Time to build";
  if (metric == Metric::kQueryTime) return "Time of a query";
  if (per == Per::kElement) return "Bytes kept for each element";
  std::string title = metric == Metric::kWork ? "Steps of work" : "Time";
  if (UnitOf(metric) == Unit::kBytes) title = "Peak " + NameOf(metric);
  if (per == Per::kCall) return title;
  return title + (per == Per::kItem ? " per item" : " per step of work, and caches outgrown");
}

std::optional<Spread> Quantity::Of(const Point& point, const Line& line) const {
  double parts = 1;
  // An input that is just a number or two stands for n positions, and those are its items.
  if (per == Per::kItem) parts = std::max<std::int64_t>({1, point.items, point.size()});
  if (per == Per::kElement) parts = line.At(point.size())[0];
  if (per == Per::kStep) parts = point.values.Of(Metric::kWork).value_or(0);
  if (parts == 0 || !point.values.Has(metric)) return std::nullopt;
  const Spread whole = SpreadOf(point.values.Samples(metric));
  // An object of a few words over many elements is nothing, and would stretch the axis.
  if (per == Per::kElement && whole.high < parts / 100) return Spread();
  return Spread{whole.low / parts, whole.median / parts, whole.high / parts};
}

}  // namespace ladder::bench
