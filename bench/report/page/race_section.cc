#include "bench/report/page/race_section.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "bench/report/chart/canvas.h"
#include "bench/report/chart/panel.h"
#include "bench/report/chart/quantity.h"
#include "bench/report/chart/stop_key.h"
#include "bench/report/document/html.h"
#include "bench/report/page/approach_card.h"
#include "bench/report/templates.h"
#include "bench/report/text/summary.h"
#include "bench/report/text/table.h"
#include "bench/results/catalogue.h"
#include "bench/results/metric.h"
#include "bench/results/series.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

Table TableBySize(const Race& race, const Quantity& quantity) {
  const Metric metric = quantity.metric;
  if (metric != Metric::kCount && !race.Has(metric)) return {};
  Table table = {quantity.Title(), {{race.parameter().name, true}}};
  for (const Entrant& series : race.entrants) table.columns.push_back({series.Name(), true});
  for (const std::int64_t size : race.Sizes()) {
    std::vector<std::string>& cells = table.rows.emplace_back().cells = {FormatCount(size)};
    for (const Entrant& series : race.entrants) {
      const Point* point = series.At(size);
      std::string& cell = cells.emplace_back();
      if (point)
        cell = metric == Metric::kCount ? CounterCell(*point, quantity.counter)
                                        : ValueCell(series, *point, metric);
    }
  }
  return table;
}

Markup TablesBySize(const Race& race) {
  if (race.parameter().name.empty()) return {};
  Document tables;
  for (const Metric metric : {Metric::kTime, Metric::kHeap, Metric::kStack, Metric::kResident})
    tables.Add(TableBySize(race, {metric}));
  for (const Quantity& quantity : CountedQuantities(race)) tables.Add(TableBySize(race, quantity));
  return Markup::Element("details", {{"class", "sizes"}},
                         Markup::Element("summary", {}, "Every size") + AsHtml(tables));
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

Markup RaceSection(const Race& race, const Context& context, const std::string& id) {
  const std::vector<Panel> panels = PanelsOf(race, context.platform);
  Markup usual_panels;
  Markup other_panels;
  Markup maps;
  for (const Panel& panel : panels) {
    const Markup figure =
        Figure(panel, panel.size || panel.is_map ? panel.needs.width : SharedWidth(panels));
    (panel.is_map ? maps : (panel.on_sheet ? usual_panels : other_panels)) += figure;
  }
  // The first cell of a row ends in the name of its series.
  const auto with_pen = [&](std::size_t row, const std::string& cell) {
    const Entrant& series = race.entrants[row];
    return cell.substr(0, cell.size() - series.Name().size()) +
           ApproachName(*race.problem, *series.approach);
  };
  const RaceText text = TextOf(race, context);
  return Markup::FromTemplate(kRaceTemplate,
                              {{"id", id},
                               {"shape", race.Label()},
                               {"shape_summary", ShapeSummary(race)},
                               {"verdicts", AsHtml(text.verdicts)},
                               {"usual_panels", usual_panels},
                               {"other_panels", other_panels},
                               {"stops", StopKeyList(race)},
                               {"maps", maps},
                               {"details", AsHtml(text.details, {"by-approach", with_pen})},
                               {"signs", text.signs},
                               {"tables_by_size", TablesBySize(race)}});
}

}  // namespace ladder::bench
