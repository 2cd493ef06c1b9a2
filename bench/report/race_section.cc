#include "bench/report/race_section.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <absl/strings/escaping.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

#include "bench/report/approach_card.h"
#include "bench/report/metric.h"
#include "bench/report/scaling.h"
#include "bench/report/summary.h"
#include "bench/report/templates.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

Html Items(const std::vector<std::string>& sentences, const std::string& style) {
  Html items;
  for (const std::string& sentence : sentences) {
    items += Html::Element("li", {{"class", style}}, sentence);
  }
  return items;
}

// A table wider than the screen scrolls by itself, by keyboard too.
Html Table(const Html& caption, const Html& headings, const Html& rows) {
  const Html head = Html::Element("thead", {}, Html::Element("tr", {}, headings));
  const Html table = Html::Element(
      "table", {}, Html::Element("caption", {}, caption) + head + Html::Element("tbody", {}, rows));
  return Html::Element("div", {{"class", "scroll"}, {"tabindex", "0"}}, table);
}

// `grid` has a row for each of the race's series.
Html TableByApproach(const Race& race, const char* caption, std::span<const Column> columns,
                     const std::vector<GridRow>& grid) {
  const auto style = [](const Column& column) { return column.numeric ? "" : "words"; };
  Html headings;
  for (const Column& column : columns) {
    headings += Html::Element("th", {{"class", style(column)}}, std::string(column.heading));
  }
  Html rows;
  for (std::size_t row = 0; row < grid.size(); ++row) {
    const Series& series = race.series[row];
    Html cells = Html::Element("th", {{"class", "words"}}, ApproachName(*series.approach));
    for (std::size_t i = 1; i < columns.size(); ++i) {
      cells += Html::Element("td", {{"class", style(columns[i])}}, grid[row].cells[i]);
    }
    rows += Html::Element("tr", {{"class", series.HasFault() ? "fault" : ""}}, cells);
  }
  return Table(caption, headings, rows);
}

Html ScalingPart(const Race& race) {
  const Scaling scaling = ScalingOf(race);
  if (scaling.rows.empty()) return {};
  return TableByApproach(race, "Growth claimed and seen, and the largest n within a limit",
                         kScalingColumns, scaling.rows) +
         Html::Element("ul", {}, Items(scaling.forecasts, ""));
}

Html TableBySize(const Race& race, const Metric& metric) {
  Html headings = Html::Element("th", {}, "n");
  for (const Series& series : race.series) headings += Html::Element("th", {}, series.Name());
  Html rows;
  for (const std::int64_t size : race.Sizes()) {
    Html cells = Html::Element("th", {}, FormatCount(size));
    for (const Series& series : race.series) {
      const Measurement* measurement = series.At(size);
      const bool known =
          measurement != nullptr && (&metric != &kStackMetric || !series.approach->IsProgram());
      cells += Html::Element(
          "td", {},
          !known ? ""
                 : (metric.is_known(*measurement) ? metric.format(metric.of(*measurement).median)
                                                  : "unknown"));
    }
    rows += Html::Element("tr", {}, cells);
  }
  return Table(std::string(metric.title), headings, rows);
}

// The image is held once, and each panel is a window on it, so that panels wrap on a narrow screen.
// As an image, not inline markup, nothing in the SVG can act on the page.
Html Panels(const Chart& chart, const std::string& svg, const std::string& image_id) {
  const Html image =
      Html::Element("image", {{"id", image_id},
                              {"width", absl::StrCat(chart.bounds.width)},
                              {"height", absl::StrCat(chart.bounds.height)},
                              {"href", "data:image/svg+xml;base64," + absl::Base64Escape(svg)}});
  Html panels = Html::Element("svg", {{"class", "source"}, {"aria-hidden", "true"}},
                              Html::Element("defs", {}, image));
  for (const auto& [description, box] : chart.crops) {
    const std::string view =
        absl::StrFormat("%g %g %g %g", box.left, box.top, box.width, box.height);
    panels +=
        Html::Element("svg", {{"viewBox", view}, {"role", "img"}, {"aria-label", description}},
                      Html::Element("use", {{"href", "#" + image_id}}));
  }
  return Html::Element("div", {{"class", "panels"}}, panels);
}

Html MissingChart() {
  return Html::Element("p", {{"class", "warning"}},
                       "This chart needs gnuplot 5.4 or later. Install it (on Debian, the package "
                       "gnuplot-nox), then run \"ladder report\" on the saved results.");
}

}  // namespace

Html RaceSection(const Race& race, const std::string& id, const Chart* chart,
                 const std::string* svg) {
  const Summary summary = Summarize(race);
  const ShapeInfo* shape = FindNamed(race.problem->shapes, race.shape);
  const bool drawn = chart != nullptr && svg != nullptr && !svg->empty();
  return Html::FromTemplate(
      kRaceTemplate,
      {{"id", id},
       {"shape", race.shape},
       {"shape_summary", shape == nullptr ? "Your own input." : shape->summary},
       {"verdicts", Items(summary.faults, "fault") + Items(summary.advice, "")},
       {"chart", drawn ? Panels(*chart, *svg, id + "-chart") : MissingChart()},
       {"table", TableByApproach(race, "Each approach at size n, and how far it got",
                                 kSummaryColumns, summary.rows)},
       {"scaling", ScalingPart(race)},
       {"notes", Items(summary.notes, "")},
       {"tables_by_size", TableBySize(race, kTimeMetric) + TableBySize(race, kHeapMetric) +
                              TableBySize(race, kStackMetric)}});
}

}  // namespace ladder::bench
