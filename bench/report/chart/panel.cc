#include "bench/report/chart/panel.h"

#include <algorithm>
#include <cmath>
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
  constexpr double kMaxNameWidth = 200;
  return {.name = FitText(entrant.Name(), kNameText, kMaxNameWidth),
          .pen = PenFor(*race.problem, *entrant.approach),
          .index = std::to_string(race.problem->IndexOf(*entrant.approach))};
}

const Entrant* TimedItsReading(const Race& race) {
  const auto found = std::ranges::find_if(
      race.entrants, [](const Entrant& entrant) { return entrant.Has(Metric::kReadTime); });
  return found == race.entrants.end() ? nullptr : &*found;
}

std::string AxisTitle(const ParameterInfo& parameter) {
  return parameter.name + (parameter.means.empty() ? "" : " (" + parameter.means + ")");
}

}  // namespace ladder::bench
