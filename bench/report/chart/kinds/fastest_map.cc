// The plane of two parameters, with the name of the fastest approach at each size.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/analyze/race/plane.h"
#include "bench/analyze/race/race.h"
#include "bench/report/chart/canvas.h"
#include "bench/report/chart/geometry.h"
#include "bench/report/chart/panel.h"
#include "bench/report/chart/plot.h"
#include "bench/results/results.h"
#include "bench/support/units.h"
#include "ladder/rung.h"

namespace ladder::bench::fastest_map {
namespace {

constexpr double kCellHeight = 40;
constexpr double kValuesWidth = 80;
constexpr double kTopHeight = 22;

constexpr std::size_t kMostColumns = 24;
constexpr const char* kKey =
    "Under a name: its time, and its lead over the next. \"?\": a rival was not measured.";

struct Cell {
  Arguments at;
  Legend legend;
  std::string figures;
  // For the page: "2 4.20 ms|0 9.10 ms ?|…", with the index and the time of each, the fastest
  // first.
  std::string ranking{};
};

struct Map {
  std::array<std::string, 2> titles;
  std::array<std::set<std::int64_t>, 2> values{};
  std::vector<Cell> cells{};
  double cell_width = 0;
};

Cell CellOf(const Race& race, const PlaneCell& found) {
  const PlaneCell::Time& best = found.times[0];
  Cell cell = {found.at, LegendOf(race, *best.entrant), FormatNanoseconds(best.nanoseconds)};
  if (!best.is_sure) cell.legend.name += " ?";
  if (const std::optional<double> lead = found.Lead())
    cell.figures += " · " + (found.is_tie ? "tie" : FormatFactor(*lead));
  for (const auto& [entrant, nanoseconds, is_sure] : found.times) {
    absl::StrAppend(&cell.ranking, cell.ranking.empty() ? "" : "|",
                    race.problem->IndexOf(*entrant->approach), " ", FormatNanoseconds(nanoseconds),
                    is_sure ? "" : " ?");
  }
  return cell;
}

void Draw(const Map& map, const Box& box, Canvas& canvas) {
  const Box plot = {box.left + kValuesWidth, box.top + kTopHeight, box.width - kValuesWidth,
                    box.height - kTopHeight - kAcrossAxisHeight - kLineHeight};
  const auto middle = [&](std::size_t axis, std::int64_t value) {
    const std::set<std::int64_t>& values = map.values[axis];
    const double share = (std::distance(values.begin(), values.find(value)) + 0.5) / values.size();
    return axis == 0 ? plot.Across(share) : plot.Up(share);
  };
  for (const std::int64_t value : map.values[0])
    canvas.DrawText({middle(0, value), plot.Bottom() + 13}, FormatCount(value), kPlainText,
                    Align::kCenter);
  for (const std::int64_t value : map.values[1])
    canvas.DrawText({plot.left - 6, middle(1, value)}, FormatCount(value), kPlainText,
                    Align::kRight);
  canvas.DrawText({plot.Across(0.5), plot.Bottom() + 30},
                  FitText(map.titles[0], kPlainText, plot.width), kPlainText, Align::kCenter);
  canvas.DrawText({box.left, box.top + 6}, FitText(map.titles[1], kPlainText, box.width),
                  kPlainText);
  canvas.DrawText({box.left, box.Bottom() - 6}, kKey, kPlainText);

  const double width = plot.width / map.values[0].size() - 2;
  const double height = plot.height / map.values[1].size() - 2;
  for (const auto& [at, legend, figures, ranking] : map.cells) {
    const Spot centre = {middle(0, at[0]), middle(1, at[1])};
    Canvas group;
    group.DrawBox({centre.x - width / 2, centre.y - height / 2, width, height}, "band");
    group.DrawText({centre.x, centre.y - 8}, legend.name, kNameText, Align::kCenter);
    group.DrawText({centre.x, centre.y + 9}, figures, kPlainText, Align::kCenter);
    canvas.DrawGroup(
        {{"class", legend.pen.Class()}, {"data-approach", legend.index}, {"data-ranking", ranking}},
        group);
  }
}

void AddMap(const Race& race, const std::string& name, const std::string& title,
            const std::function<bool(const Entrant&)>& competes, std::vector<Panel>& panels) {
  if (std::ranges::count_if(race.entrants, competes) < 2) return;
  Map map = {{AxisTitle(race.problem->parameters[0]), AxisTitle(race.problem->parameters[1])}};
  for (const PlaneCell& found : FastestOnPlane(race, competes)) {
    const Cell& cell = map.cells.emplace_back(CellOf(race, found));
    for (const std::size_t axis : {0, 1}) map.values[axis].insert(cell.at[axis]);
    map.cell_width = std::max({map.cell_width, TextWidth(cell.legend.name, kNameText),
                               TextWidth(cell.figures, kPlainText)});
  }
  if (map.cells.empty() || map.values[0].size() > kMostColumns) return;
  panels.push_back(
      {.name = name,
       .title = title,
       .is_map = true,
       .needs = {.width = std::max(kValuesWidth + (map.cell_width + 4) * map.values[0].size(),
                                   TextWidth(kKey, kPlainText)),
                 .height = kTopHeight + kCellHeight * map.values[1].size() + kAcrossAxisHeight +
                           kLineHeight},
       .draw = [map](const Box& box, Canvas& canvas) { Draw(map, box, canvas); }});
}

}  // namespace

std::vector<Panel> Panels(const Race& race, const Platform& /*platform*/) {
  std::vector<Panel> panels;
  if (!race.leads || race.line.through.size() != 2) return panels;
  AddMap(race, "map", "The fastest at each size", [](const Entrant&) { return true; }, panels);
  if (!std::ranges::all_of(race.entrants, IsPlainRung))
    AddMap(race, "map-plain", "The fastest of the plain rungs", IsPlainRung, panels);
  return panels;
}

}  // namespace ladder::bench::fastest_map
