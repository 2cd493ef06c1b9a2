#include "bench/report/page/race_section.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/report/chart/canvas.h"
#include "bench/report/chart/panel.h"
#include "bench/report/chart/quantity.h"
#include "bench/report/chart/stop_key.h"
#include "bench/report/page/approach_card.h"
#include "bench/report/templates.h"
#include "bench/report/text/grid.h"
#include "bench/report/text/scaling.h"
#include "bench/report/text/structures.h"
#include "bench/report/text/summary.h"
#include "bench/results/catalogue.h"
#include "bench/results/metric.h"
#include "bench/results/series.h"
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
Markup Table(const Markup& caption, const Markup& headings, const Markup& rows,
             const std::string& style = "") {
  const Markup head = Markup::Element("thead", {}, Markup::Element("tr", {}, headings));
  const Markup table = Markup::Element(
      "table", {{"class", style}},
      Markup::Element("caption", {}, caption) + head + Markup::Element("tbody", {}, rows));
  return Markup::Element("div", {{"class", "scroll"}, {"tabindex", "0"}}, table);
}

// `grid` has a row for each of the race's series.
Markup TableByApproach(const Race& race, const std::string& caption,
                       std::span<const Column> columns, const std::vector<GridRow>& grid) {
  const auto style = [](const Column& column) { return column.numeric ? "" : "words"; };
  Markup headings;
  for (const Column& column : columns) {
    headings += Markup::Element("th", {{"class", style(column)}}, std::string(column.heading));
  }
  Markup rows;
  for (std::size_t row = 0; row < grid.size(); ++row) {
    const Entrant& series = race.entrants[row];
    const std::string& first = grid[row].cells[0];  // It ends in the name.
    Markup cells = Markup::Element("th", {{"class", "words"}},
                                   first.substr(0, first.size() - series.Name().size()) +
                                       ApproachName(*race.problem, *series.approach));
    for (std::size_t i = 1; i < columns.size(); ++i) {
      cells += Markup::Element("td", {{"class", style(columns[i])}}, grid[row].cells[i]);
    }
    rows += Markup::Element("tr", {{"class", series.HasFault() ? "fault" : ""}}, cells);
  }
  return Table(caption, headings, rows, "by-approach");
}

// What each of the signs that the table uses stands for.
std::string SignsIn(const std::vector<GridRow>& rows) {
  static constexpr auto kSigns = std::to_array<std::pair<const char*, const char*>>(
      {{"?", "the run cannot tell"}, {"!", "at odds with the claim"}, {"~", "extrapolated"}});
  std::vector<std::string> meanings;
  for (const auto& sign : kSigns) {
    const auto has_it = [&](const GridRow& row) {
      return std::any_of(row.cells.begin() + 1, row.cells.end(), [&](const std::string& cell) {
        return absl::StrContains(cell, sign.first) && cell != "n!";
      });
    };
    if (std::ranges::any_of(rows, has_it))
      meanings.push_back(absl::StrCat("“", sign.first, "”: ", sign.second, "."));
  }
  return absl::StrJoin(meanings, " ");
}

Markup ScalingPart(const Race& race) {
  const Scaling scaling = ScalingOf(race);
  if (scaling.rows.empty()) return {};
  return TableByApproach(race, scaling.caption, scaling.columns, scaling.rows) +
         Markup::Element("p", {{"class", "muted"}}, SignsIn(scaling.rows)) +
         Markup::Element("ul", {}, Items(scaling.forecasts, ""));
}

Markup StructuresPart(const Race& race) {
  const std::optional<StructureTables> tables = StructuresOf(race);
  if (!tables) return {};
  return Markup::Element("ul", {}, Items(tables->advice, "")) +
         TableByApproach(race, tables->costs_caption, kStructureColumns, tables->costs) +
         TableByApproach(race, tables->break_even_caption, tables->BreakEvenColumns(),
                         tables->break_even);
}

Markup TableBySize(const Race& race, const Quantity& quantity) {
  const Metric metric = quantity.metric;
  if (race.problem->is_inferred && metric != Metric::kCount && !race.Has(metric)) return {};
  Markup headings = Markup::Element("th", {}, race.parameter().name);
  for (const Entrant& series : race.entrants) headings += Markup::Element("th", {}, series.Name());
  Markup rows;
  for (const std::int64_t size : race.Sizes()) {
    Markup cells = Markup::Element("th", {}, FormatCount(size));
    for (const Entrant& series : race.entrants) {
      const Point* point = series.At(size);
      std::string cell;
      if (point)
        cell = metric == Metric::kCount ? CounterCell(*point, quantity.counter)
                                        : ValueCell(series, *point, metric);
      cells += Markup::Element("td", {}, cell);
    }
    rows += Markup::Element("tr", {}, cells);
  }
  return Table(quantity.Title(), headings, rows);
}

Markup TablesBySize(const Race& race) {
  if (race.parameter().name.empty()) return {};
  Markup tables = Markup::Element("summary", {}, "Every size");
  for (const Metric metric : kClaimedMetrics) tables += TableBySize(race, {metric});
  for (const Quantity& quantity : CountedQuantities(race)) tables += TableBySize(race, quantity);
  return Markup::Element("details", {{"class", "sizes"}}, tables);
}

Markup Figure(const Panel& panel, double width) {
  // Labels and symbols may reach a little way out of a panel's box.
  Canvas canvas;
  panel.draw({kPadding / 2, kPadding, width, panel.needs.height}, canvas);
  return Markup::Element(
      "figure",
      {{"data-panel", panel.name}, {"data-size", panel.size ? FormatCount(*panel.size) : ""}},
      Markup::Element("figcaption", {}, panel.title) +
          canvas.AsElement(width + kPadding, panel.needs.height + kPadding, panel.title) +
          Markup::Element("p", {{"class", "note muted"}}, panel.note));
}

Markup StopKeyList(const Race& race) {
  Markup items;
  for (const KeyEntry& entry : StopKey(race)) {
    Canvas symbol;
    symbol.DrawSymbol({7, 7}, entry.symbol);
    items += Markup::Element("li", {{"class", entry.fault ? "fault" : ""}},
                             symbol.AsElement(14, 14, "A line's end") + entry.text);
  }
  return items;
}

}  // namespace

Markup RaceSection(const Race& race, const Platform& platform, const std::string& id) {
  const Summary summary = Summarize(race);
  const std::vector<Panel> panels = PanelsOf(race, platform);
  Markup usual_panels;
  Markup other_panels;
  Markup maps;
  for (const Panel& panel : panels) {
    const Markup figure =
        Figure(panel, panel.size || panel.is_map ? panel.needs.width : SharedWidth(panels));
    (panel.is_map ? maps : (panel.on_sheet ? usual_panels : other_panels)) += figure;
  }
  return Markup::FromTemplate(
      kRaceTemplate,
      {{"id", id},
       {"shape", race.Label()},
       {"shape_summary", ShapeSummary(race)},
       {"verdicts", Items(summary.faults, "fault") + Items(summary.advice, "")},
       {"usual_panels", usual_panels},
       {"other_panels", other_panels},
       {"stops", StopKeyList(race)},
       {"table", TableByApproach(race,
                                 race.parameter().name.empty()
                                     ? "The fastest first"
                                     : absl::StrCat("Each ", std::string(EntrantHeading(race)),
                                                    " at one size, and how far it got"),
                                 summary.columns, summary.rows)},
       {"scaling", ScalingPart(race)},
       {"structures", StructuresPart(race)},
       {"maps", maps},
       {"notes", Items(summary.notes, "")},
       {"tables_by_size", TablesBySize(race)}});
}

}  // namespace ladder::bench
