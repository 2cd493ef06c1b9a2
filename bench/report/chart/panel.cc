#include "bench/report/chart/panel.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>

#include "bench/report/chart/palette.h"

namespace ladder::bench {

std::vector<Panel> PanelsOf(const Race& race, const Platform& platform) {
  std::vector<Panel> panels;
  for (const PanelKind kind : PanelKinds())
    std::ranges::move(kind(race, platform), std::back_inserter(panels));
  return panels;
}

double SharedWidth(const std::vector<Panel>& panels) {
  double width = 0;
  for (const Panel& panel : panels)
    width = std::max(width, panel.is_map ? 0 : std::ceil(panel.needs.width));
  return width;
}

Legend LegendOf(const Race& race, const Entrant& entrant) {
  const double width = race.problem->is_inferred ? 280 : 200;
  // The start that long names share is in the chart's title.
  std::size_t shared = race.entrants.size() > 1 ? entrant.Name().size() : 0;
  bool any_is_long = false;
  for (const Entrant& other : race.entrants) {
    any_is_long |= TextWidth(other.Name(), kNameText) > width;
    shared = std::min<std::size_t>(
        shared, std::ranges::mismatch(entrant.Name(), other.Name()).in1 - entrant.Name().begin());
  }
  shared = entrant.Name().substr(0, shared).find_last_of("/<_.: ") + 1;
  const std::string name =
      any_is_long && shared > 3 ? "…" + entrant.Name().substr(shared) : entrant.Name();
  return {.name = FitText(name, kNameText, width),
          .pen = PenFor(*race.problem, *entrant.approach),
          .index = std::to_string(race.problem->IndexOf(*entrant.approach))};
}

const Entrant* TimedItsReading(const Race& race) {
  const auto found = std::ranges::find_if(
      race.entrants, [](const Entrant& entrant) { return entrant.Has(Metric::kReadTime); });
  return found == race.entrants.end() ? nullptr : &*found;
}

Unit UnitIn(const Race& race, Metric metric) {
  const auto lacks_unit = [&](const Entrant& entrant) {
    return entrant.without_unit.contains(metric);
  };
  return std::ranges::any_of(race.entrants, lacks_unit) ? Unit::kCount : UnitOf(metric);
}

std::string AxisTitle(const ParameterInfo& parameter) {
  return parameter.name + (parameter.means.empty() ? "" : " (" + parameter.means + ")");
}

}  // namespace ladder::bench
