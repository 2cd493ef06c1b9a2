#include "bench/report/page/race_section.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <absl/strings/escaping.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

#include "bench/report/page/approach_card.h"
#include "bench/report/templates.h"
#include "bench/report/text/scaling.h"
#include "bench/report/text/summary.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

Markup Items(const std::vector<std::string>& sentences, const std::string& style) {
  Markup items;
  for (const std::string& sentence : sentences) {
    items += Markup::Element("li", {{"class", style}}, sentence);
  }
  return items;
}

// A table wider than the screen scrolls by itself, by keyboard too.
Markup Table(const Markup& caption, const Markup& headings, const Markup& rows) {
  const Markup head = Markup::Element("thead", {}, Markup::Element("tr", {}, headings));
  const Markup table = Markup::Element(
      "table", {},
      Markup::Element("caption", {}, caption) + head + Markup::Element("tbody", {}, rows));
  return Markup::Element("div", {{"class", "scroll"}, {"tabindex", "0"}}, table);
}

// `grid` has a row for each of the race's series.
Markup TableByApproach(const Race& race, const char* caption, std::span<const Column> columns,
                       const std::vector<GridRow>& grid) {
  const auto style = [](const Column& column) { return column.numeric ? "" : "words"; };
  Markup headings;
  for (const Column& column : columns) {
    headings += Markup::Element("th", {{"class", style(column)}}, std::string(column.heading));
  }
  Markup rows;
  for (std::size_t row = 0; row < grid.size(); ++row) {
    const Entrant& series = race.entrants[row];
    Markup cells = Markup::Element("th", {{"class", "words"}}, ApproachName(*series.approach));
    for (std::size_t i = 1; i < columns.size(); ++i) {
      cells += Markup::Element("td", {{"class", style(columns[i])}}, grid[row].cells[i]);
    }
    rows += Markup::Element("tr", {{"class", series.HasFault() ? "fault" : ""}}, cells);
  }
  return Table(caption, headings, rows);
}

Markup ScalingPart(const Race& race) {
  const Scaling scaling = ScalingOf(race);
  if (scaling.rows.empty()) return {};
  return TableByApproach(race, "Growth claimed and seen, and the largest n within a limit",
                         kScalingColumns, scaling.rows) +
         Markup::Element("ul", {}, Items(scaling.forecasts, ""));
}

Markup TableBySize(const Race& race, const char* title, Metric metric) {
  Markup headings = Markup::Element("th", {}, "n");
  for (const Entrant& series : race.entrants) headings += Markup::Element("th", {}, series.Name());
  Markup rows;
  for (const std::int64_t size : race.Sizes()) {
    Markup cells = Markup::Element("th", {}, FormatCount(size));
    for (const Entrant& series : race.entrants) {
      const Point* point = series.At(size);
      cells += Markup::Element("td", {}, point ? ValueCell(*point, metric) : "");
    }
    rows += Markup::Element("tr", {}, cells);
  }
  return Table(title, headings, rows);
}

// The image is held once, and each panel is a window on it, so that panels wrap on a narrow screen.
// As an image, not inline markup, nothing in the SVG can act on the page.
Markup Panels(const Chart& chart, const std::string& svg, const std::string& image_id) {
  const Markup image =
      Markup::Element("image", {{"id", image_id},
                                {"width", absl::StrCat(chart.bounds.width)},
                                {"height", absl::StrCat(chart.bounds.height)},
                                {"href", "data:image/svg+xml;base64," + absl::Base64Escape(svg)}});
  Markup panels = Markup::Element("svg", {{"class", "source"}, {"aria-hidden", "true"}},
                                  Markup::Element("defs", {}, image));
  for (const auto& [description, box] : chart.crops) {
    const std::string view =
        absl::StrFormat("%g %g %g %g", box.left, box.top, box.width, box.height);
    panels +=
        Markup::Element("svg", {{"viewBox", view}, {"role", "img"}, {"aria-label", description}},
                        Markup::Element("use", {{"href", "#" + image_id}}));
  }
  return Markup::Element("div", {{"class", "panels"}}, panels);
}

Markup MissingChart() {
  return Markup::Element(
      "p", {{"class", "warning"}},
      "This chart needs gnuplot 5.4 or later. Install it (on Debian, the package "
      "gnuplot-nox), then run \"ladder report\" on the saved results.");
}

}  // namespace

Markup RaceSection(const Race& race, const std::string& id, const Chart* chart,
                   const std::string* svg) {
  const Summary summary = Summarize(race);
  const ShapeInfo* shape = FindNamed(race.problem->shapes, race.shape);
  const bool drawn = chart != nullptr && svg != nullptr && !svg->empty();
  return Markup::FromTemplate(
      kRaceTemplate, {{"id", id},
                      {"shape", race.shape},
                      {"shape_summary", shape == nullptr ? "Your own input." : shape->summary},
                      {"verdicts", Items(summary.faults, "fault") + Items(summary.advice, "")},
                      {"chart", drawn ? Panels(*chart, *svg, id + "-chart") : MissingChart()},
                      {"table", TableByApproach(race, "Each approach at size n, and how far it got",
                                                kSummaryColumns, summary.rows)},
                      {"scaling", ScalingPart(race)},
                      {"notes", Items(summary.notes, "")},
                      {"tables_by_size", TableBySize(race, "Time", Metric::kTime) +
                                             TableBySize(race, "Peak heap", Metric::kHeap) +
                                             TableBySize(race, "Peak stack", Metric::kStack)}});
}

}  // namespace ladder::bench
