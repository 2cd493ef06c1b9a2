#include "bench/report/chart/quantity.h"

#include <algorithm>
#include <cstdint>

namespace ladder::bench {

std::string Quantity::Name() const {
  if (per == Per::kCall) return NameOf(metric);
  return NameOf(metric) + (per == Per::kItem ? "-per-item" : "-per-step");
}

std::string Quantity::Title() const {
  std::string title = metric == Metric::kWork ? "Steps of work" : "Time";
  if (UnitOf(metric) == Unit::kBytes) title = "Peak " + NameOf(metric);
  if (per == Per::kCall) return title;
  return title + (per == Per::kItem ? " per item" : " per step of work, and caches outgrown");
}

std::optional<Spread> Quantity::Of(const Point& point) const {
  double parts = 1;
  // An input that is just a number or two stands for n positions, and those are its items.
  if (per == Per::kItem) parts = std::max<std::int64_t>({1, point.items, point.size()});
  if (per == Per::kStep) parts = point.values.Of(Metric::kWork).value_or(0);
  if (parts == 0 || !point.values.Has(metric)) return std::nullopt;
  const Spread whole = SpreadOf(point.values.Samples(metric));
  return Spread{whole.low / parts, whole.median / parts, whole.high / parts};
}

}  // namespace ladder::bench
