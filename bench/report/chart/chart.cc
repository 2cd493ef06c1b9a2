#include "bench/report/chart/chart.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>

#include "bench/analyze/race.h"
#include "bench/report/chart/canvas.h"
#include "bench/report/chart/dot_panel.h"
#include "bench/report/chart/geometry.h"
#include "bench/report/chart/image_format.h"
#include "bench/report/chart/line_panel.h"
#include "bench/report/chart/panel.h"
#include "bench/report/chart/theme.h"
#include "bench/report/printable.h"
#include "bench/report/text/change_text.h"
#include "bench/report/text/summary.h"
#include "bench/results/results.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kCellsInRow = 3;
constexpr double kHeaderHeight = 40;
constexpr double kCellTitleHeight = 28;
constexpr double kStopListWidth = 400;
constexpr double kStopLineHeight = 19;
constexpr std::size_t kMaxStemPartLength = 60;
constexpr TextStyle kCellTitleText = {.color = kInk, .size = 13, .bold = true};

// One place in a chart's grid.
struct Cell {
  std::string title;
  Box needs;  // The room for what is under the title.
  std::function<void(const Box&, Canvas&)> draw;
};

Cell PanelCell(const Panel& panel) {
  if (panel.kind == PanelKind::kOneSize) {
    return {panel.title, DotPanelBounds(panel), std::bind_front(DrawDotPanel, panel)};
  }
  return {panel.title, LinePanelBounds(panel), std::bind_front(DrawLinePanel, panel)};
}

// Also the key to the symbols at the ends of lines.
void DrawStopList(const std::vector<Entrant>& stopped, const Box& box, Canvas& canvas) {
  constexpr double kIndent = 20;
  double y = box.top + kStopLineHeight / 2;
  for (const Entrant& series : stopped) {
    const Stop& stop = *series.stop();
    const std::string text =
        absl::StrCat(series.Name(), ": ", ReasonPhrase(stop), " at n = ", FormatCount(stop.size()));
    const TextStyle style = {.color = kInk, .size = kNameText.size, .bold = series.HasFault()};
    canvas.DrawSymbol({box.left + 6, y}, StopSymbol(stop.reason), RungColor(series.approach->rung));
    canvas.DrawText({box.left + kIndent, y}, FitText(text, style, box.width - kIndent), style);
    y += kStopLineHeight;
  }
}

std::vector<Cell> CellsOf(const Race& race, const Platform& platform) {
  std::vector<Cell> cells;
  for (const Panel& panel : PanelsOf(race, platform.caches)) cells.push_back(PanelCell(panel));
  std::vector<Entrant> stopped = race.entrants;
  std::erase_if(stopped, [](const Entrant& series) { return series.stop() == nullptr; });
  if (!stopped.empty()) {
    cells.push_back({.title = "Where approaches stopped",
                     .needs = {.width = kStopListWidth, .height = kStopLineHeight * stopped.size()},
                     .draw = std::bind_front(DrawStopList, stopped)});
  }
  return cells;
}

// Draws the cells in rows under the header, all equally wide, and returns where each went.
std::vector<Crop> DrawCells(const std::vector<Cell>& cells, Canvas& canvas) {
  double width = 0;
  for (const Cell& cell : cells) width = std::max(width, std::ceil(cell.needs.width));

  std::vector<Crop> crops;
  Spot corner;
  double next_row = kHeaderHeight;
  for (const Cell& cell : cells) {
    if (crops.size() % kCellsInRow == 0) corner = {0, next_row};
    const Box inner = {.left = corner.x + kPadding,
                       .top = corner.y + kPadding + kCellTitleHeight,
                       .width = width,
                       .height = cell.needs.height};
    const Box outer = {.left = corner.x,
                       .top = corner.y,
                       .width = inner.Right() + kPadding - corner.x,
                       .height = inner.Bottom() + kPadding - corner.y};
    canvas.DrawText({inner.left, outer.top + kPadding + 8}, cell.title, kCellTitleText);
    cell.draw(inner, canvas);
    crops.push_back({.description = cell.title, .box = outer});
    corner.x = outer.Right();
    next_row = std::max(next_row, outer.Bottom());
  }
  return crops;
}

// Draws under `bounds`, and makes them taller to match.
void DrawCaption(const Race& race, const Platform& platform, Box& bounds, Canvas& canvas) {
  constexpr int kMaxLength = 1500;
  std::string text = "Medians, with interquartile ranges. ";
  for (const std::string& note : StartupNotes(race)) text += note + ". ";
  const std::string caption = Elide(Printable(text + PlatformPhrase(platform)), kMaxLength);
  const double width = bounds.width - 2 * kPadding;
  // A tenth is held back for lines whose letters are wider than the caption's mean.
  const int line_length = 0.9 * Length(caption) * width / TextWidth(caption, kSmallText);
  for (const std::string& line : Wrap(caption, line_length)) {
    canvas.DrawText({kPadding, bounds.Bottom() + kLineHeight / 2}, FitText(line, kSmallText, width),
                    kSmallText);
    bounds.height += kLineHeight;
  }
  bounds.height += kPadding;
}

std::string StemPart(const std::string& name) {
  std::string part = name.substr(0, kMaxStemPartLength);
  std::ranges::replace_if(part, [](char c) { return !absl::ascii_isalnum(c) && c != '-'; }, '_');
  // Else the file could be hidden, or pass for a flag.
  if (part.empty() || part.front() == '-') part.insert(0, "_");
  return part;
}

// `taken` is in lower case, as some file systems ignore case.
std::string ClaimStem(const Race& race, std::set<std::string>& taken) {
  const std::string plain = StemPart(race.problem->name) + "." + StemPart(race.shape);
  std::string stem = plain;
  for (int copy = 2; !taken.insert(absl::AsciiStrToLower(stem)).second; ++copy) {
    stem = absl::StrCat(plain, "-", copy);
  }
  return stem;
}

Chart PlanChart(const Race& race, const Platform& platform, ImageFormat format, std::string stem) {
  Canvas canvas;
  std::vector<Crop> crops = DrawCells(CellsOf(race, platform), canvas);
  Box bounds;
  for (const Crop& crop : crops) {
    bounds.width = std::max(bounds.width, crop.box.Right());
    bounds.height = std::max(bounds.height, crop.box.Bottom());
  }
  canvas.DrawText({kPadding, kHeaderHeight / 2 + 2},
                  FitText(TitleOf(race), kTitleText, bounds.width - 2 * kPadding), kTitleText);
  DrawCaption(race, platform, bounds, canvas);
  return {.file_stem = std::move(stem),
          .script = canvas.Script(format, bounds.width, bounds.height),
          .problem = race.problem->name,
          .shape = race.shape,
          .bounds = bounds,
          .crops = std::move(crops)};
}

}  // namespace

std::vector<Chart> PlanCharts(const Results& results, ImageFormat format) {
  std::vector<Chart> charts;
  std::set<std::string> stems;
  for (const Race& race : RacesOf(results)) {
    charts.push_back(PlanChart(race, results.context.platform, format, ClaimStem(race, stems)));
  }
  return charts;
}

}  // namespace ladder::bench
