#include "bench/report/chart/sheet.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/analyze/race/race.h"
#include "bench/report/chart/canvas.h"
#include "bench/report/chart/geometry.h"
#include "bench/report/chart/panel.h"
#include "bench/report/chart/stop_key.h"
#include "bench/report/printable.h"
#include "bench/report/text/summary.h"
#include "bench/support/arguments.h"
#include "bench/support/errors.h"
#include "bench/support/quoting.h"
#include "bench/support/suggest.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kPanelsInRow = 3;
constexpr double kHeaderHeight = 54;
constexpr double kPanelTitleHeight = 32;
constexpr double kLeastSheetWidth = 480;
constexpr std::size_t kMaxStemPartLength = 60;

// A slide is laid out small and then enlarged, so that its type can be read from the back.
constexpr Box kSlide = {.width = 800, .height = 450};
constexpr double kSlideScale = 1.6;

void DrawHeader(const std::string& title, const Race& race, double width, Canvas& canvas) {
  const double room = width - 2 * kPadding;
  canvas.DrawText({kPadding, 20}, FitText(title, kTitleText, room), kTitleText);
  canvas.DrawText({kPadding, 41}, FitText(ShapeSummary(race), kNameText, room), kNameText);
}

// Returns where the next line would start.
double DrawParagraph(const std::string& text, const TextStyle& style, Spot corner, double width,
                     Canvas& canvas) {
  constexpr int kMaxLength = 1500;
  const std::string shown = Elide(Printable(text), kMaxLength);
  // A tenth is held back for lines whose letters are wider than the mean.
  for (const std::string& line :
       Wrap(shown, 0.9 * Length(shown) * width / TextWidth(shown, style))) {
    canvas.DrawText({corner.x, corner.y + kLineHeight / 2}, FitText(line, style, width), style);
    corner.y += kLineHeight;
  }
  return corner.y;
}

// The key to the stops, and the caption. Returns where they end.
double DrawFooter(const Race& race, const Platform& platform, double top, double width,
                  Canvas& canvas) {
  constexpr double kIndent = 18;
  constexpr TextStyle kFaultText = {.classes = "ink bold", .bold = true};
  const double room = width - 2 * kPadding;
  for (const KeyEntry& entry : StopKey(race)) {
    canvas.DrawSymbol({kPadding + 6, top + kLineHeight / 2}, entry.symbol);
    top = DrawParagraph(entry.text, entry.fault ? kFaultText : kPlainText,
                        {kPadding + kIndent, top}, room - kIndent, canvas);
  }
  std::string caption = race.HasIntervals() ? "Times of the quiet machine, with their intervals. "
                                            : "Medians, with interquartile ranges. ";
  if (race.Sizes().size() > 1 && race.entrants.size() > 1)
    caption += "Equal lines are drawn side by side. ";
  if (!race.entrants[0].without_unit.empty()) caption += "The file gives no unit. ";
  for (const std::string& note : StartupNotes(race)) caption += note + ". ";
  return DrawParagraph(caption + PlatformPhrase(platform), kPlainText, {kPadding, top + 2}, room,
                       canvas) +
         kPadding;
}

std::string MapTitle(const Race& race) { return race.problem->name + " / " + race.shape; }

// A map has no lines that end, so it needs only the caption.
double DrawFooterOf(const Panel& panel, const Race& race, const Platform& platform, double top,
                    double width, Canvas& canvas) {
  if (!panel.is_map) return DrawFooter(race, platform, top, width, canvas);
  return DrawParagraph((race.HasIntervals() ? "Times of the quiet machine. " : "Medians. ") +
                           PlatformPhrase(platform),
                       kPlainText, {kPadding, top + 2}, width - 2 * kPadding, canvas) +
         kPadding;
}

// One under the other. There must be some.
std::string DrawMaps(const Race& race, const Platform& platform, const std::vector<Panel>& maps) {
  double width = kLeastSheetWidth;
  for (const Panel& map : maps) width = std::max(width, std::ceil(map.needs.width) + 2 * kPadding);
  Canvas canvas;
  DrawHeader(MapTitle(race), race, width, canvas);
  double top = kHeaderHeight + kPadding;
  for (const Panel& map : maps) {
    canvas.DrawText({kPadding, top + 8}, map.title, kHeadingText);
    map.draw({kPadding, top + kPanelTitleHeight, width - 2 * kPadding, map.needs.height}, canvas);
    top += kPanelTitleHeight + map.needs.height + kPadding;
  }
  const double height = DrawFooterOf(maps[0], race, platform, top, width, canvas);
  return canvas.AsFile(width, height);
}

std::string DrawSheet(const Race& race, const Platform& platform, std::vector<Panel> panels) {
  const double panel_width = SharedWidth(panels);
  std::erase_if(panels, [](const Panel& panel) { return !panel.on_sheet; });
  const double pitch = panel_width + 2 * kPadding;
  const double width = std::max(kLeastSheetWidth, pitch * std::min(kPanelsInRow, panels.size()));

  Canvas canvas;
  DrawHeader(TitleOf(race), race, width, canvas);
  double top = 0;
  double bottom = kHeaderHeight;
  for (std::size_t i = 0; i < panels.size(); ++i) {
    if (i % kPanelsInRow == 0) top = bottom + kPadding;
    const Box box = {.left = kPadding + pitch * (i % kPanelsInRow),
                     .top = top + kPanelTitleHeight,
                     .width = panel_width,
                     .height = panels[i].needs.height};
    canvas.DrawText({box.left, top + 8}, panels[i].title, kHeadingText);
    panels[i].draw(box, canvas);
    bottom = std::max(bottom, box.Bottom());
  }
  const double height = DrawFooter(race, platform, bottom + kPadding, width, canvas);
  return canvas.AsFile(width, height);
}

std::string DrawSlide(const Race& race, const Platform& platform, const Panel& panel) {
  // Whatever needs more room makes the slide larger, in the same proportions.
  Canvas unseen;
  const double top = kHeaderHeight + kLineHeight;
  const double footer = DrawFooterOf(panel, race, platform, 0, kSlide.width, unseen);
  const double growth = std::max({1.0, (top + panel.needs.height + footer) / kSlide.height,
                                  (panel.needs.width + 2 * kPadding) / kSlide.width});
  const double width = growth * kSlide.width;
  const double height = growth * kSlide.height;

  Canvas canvas;
  std::string title = panel.title;
  if (!title.empty()) title[0] = absl::ascii_tolower(title[0]);
  DrawHeader((panel.is_map ? MapTitle(race) : TitleOf(race)) + ": " + title, race, width, canvas);
  panel.draw({kPadding, top, width - 2 * kPadding, height - footer - top}, canvas);
  DrawFooterOf(panel, race, platform, height - footer, width, canvas);
  return canvas.AsFile(width, height, kSlideScale / growth);
}

std::string StemPart(const std::string& name) {
  std::string part = name.substr(0, kMaxStemPartLength);
  std::ranges::replace_if(part, [](char c) { return !absl::ascii_isalnum(c) && c != '-'; }, '_');
  // Else the file could be hidden, or pass for a flag.
  if (part.empty() || part.front() == '-') part.insert(0, "_");
  return part;
}

// What tells the race from the others of its shape.
std::string LineSuffix(const Race& race) {
  if (race.line.through.size() == 1) return "";
  if (race.Sizes().size() < 2) return "." + SizeName(race.line.through);
  return race.line.alone ? ".by-" + StemPart(race.parameter().name) : ".together";
}

// `taken` is in lower case, as some file systems ignore case.
std::string ClaimStem(const Race& race, const std::string& suffix, std::set<std::string>& taken) {
  const std::string plain = StemPart(race.problem->name) + "." + StemPart(race.shape) + suffix;
  std::string stem = plain;
  for (int copy = 2; !taken.insert(absl::AsciiStrToLower(stem)).second; ++copy) {
    stem = absl::StrCat(plain, "-", copy);
  }
  return stem;
}

}  // namespace

std::vector<Chart> DrawSheets(const Results& results) {
  std::vector<Chart> charts;
  std::set<std::string> stems;
  const Platform& platform = results.context.platform;
  for (const Race& race : RacesOf(results)) {
    std::vector<Panel> panels = PanelsOf(race, platform);
    charts.push_back({ClaimStem(race, LineSuffix(race), stems), DrawSheet(race, platform, panels)});
    std::erase_if(panels, [](const Panel& panel) { return !panel.is_map; });
    if (!panels.empty())
      charts.push_back({ClaimStem(race, ".map", stems), DrawMaps(race, platform, panels)});
  }
  return charts;
}

std::vector<Chart> DrawSlides(const Results& results, const std::string& panel_name) {
  std::vector<Chart> charts;
  std::set<std::string> stems;
  std::vector<std::string> names;
  for (const Race& race : RacesOf(results)) {
    const std::vector<Panel> panels = PanelsOf(race, results.context.platform);
    for (const Panel& panel : panels) {
      if (std::ranges::count(names, panel.name) == 0) names.push_back(panel.name);
    }
    const auto panel = std::ranges::find(panels, panel_name, &Panel::name);
    const bool is_map = panel != panels.end() && panel->is_map;
    const std::string stem = ClaimStem(race, is_map ? "" : LineSuffix(race), stems);
    if (panel != panels.end())
      charts.push_back(
          {absl::StrCat(stem, ".", panel_name), DrawSlide(race, results.context.platform, *panel)});
  }
  if (names.empty()) throw UsageError("--panel: nothing was measured in these results");
  if (charts.empty()) {
    throw UsageError(absl::StrCat("--panel: these results have no panel \"",
                                  OneLine(panel_name, 80), "\".", DidYouMean(panel_name, names),
                                  " Choose from: ", absl::StrJoin(names, ", ")));
  }
  return charts;
}

}  // namespace ladder::bench
