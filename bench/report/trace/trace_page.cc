#include "bench/report/trace/trace_page.h"

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <set>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/report/markup.h"
#include "bench/report/templates.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

Markup StateAndValue(const std::string& state, const std::string& value) {
  return Markup::Element("span", {{"class", "state"}}, state) + Markup::Element("b", {}, value);
}

// The calls from `next` on that are `depth` deep, each with those under it. A call takes a step to
// begin and, unless it calls nothing, another to return.
Markup CallList(const Trace& trace, const StateColors& colors, int depth, std::size_t& next,
                int& step) {
  Markup items;
  while (next < trace.tree.size() && trace.tree[next].depth == depth) {
    const TracedCall& call = trace.tree[next++];
    const int begins = ++step;
    const Markup below = CallList(trace, colors, depth + 1, next, step);
    const int ends = below.markup().empty() ? step : ++step;
    Markup content = StateAndValue(call.state, call.value);
    if (call.hit) content += Markup::Element("small", {}, "cache hit");
    if (call.hidden > 0)
      content += Markup::Element("small", {}, "+ " + Counted(call.hidden, "call"));
    const Markup node = Markup::Element(
        "div",
        {{"class", call.hit ? "node hit" : "node"},
         {"style", absl::StrFormat("background:#%06x", ColorOfCall(call, colors))},
         {"data-begins", absl::StrCat(begins)},
         {"data-ends", absl::StrCat(ends)},
         {"data-says-first", "Calls " + call.state},
         {"data-says", Equation(call.state, call.value) + (call.hit ? ", from the cache" : "")}},
        content);
    items += Markup::Element("li", {}, node + below);
  }
  return items.markup().empty()
             ? Markup()
             : Markup::Element("ul", {{"class", depth == 1 ? "tree" : ""}}, items);
}

Markup CellNode(const Trace& trace, int index, const std::string& style) {
  const TracedCell& cell = trace.table[index];
  std::vector<int> reads = cell.reads;
  for (int& read : reads) ++read;
  const std::string step = absl::StrCat(index + 1);
  return Markup::Element(
      "div",
      {{"class", cell.gone_at ? "node cell gone" : "node cell"},
       {"style", style},
       {"data-begins", step},
       {"data-ends", step},
       {"data-gone", cell.gone_at ? absl::StrCat(*cell.gone_at + 1) : ""},
       {"data-reads", absl::StrJoin(reads, " ")},
       {"data-says", CellSentence(trace, cell)},
       {"title", CellSentence(trace, cell)}},
      StateAndValue(cell.state, cell.value) + Markup::Element("small", {}, "step " + step));
}

// Cells stand in the order of their states: in a grid, or in one row that wraps.
Markup CellGrid(const Trace& trace) {
  std::multimap<std::vector<std::int64_t>, int> by_place;
  std::set<std::int64_t> columns;
  for (int i = 0; i < std::ssize(trace.table); ++i) {
    by_place.emplace(trace.table[i].place, i);
    columns.insert(trace.table[i].place.back());
  }
  const bool one_row = trace.table.front().place.size() == 1;
  Markup cells;
  std::set<std::vector<std::int64_t>> rows;
  for (const auto& [place, index] : by_place) {
    rows.emplace(place.begin(), place.end() - 1);
    const auto column = std::distance(columns.begin(), columns.find(place.back())) + 1;
    cells +=
        CellNode(trace, index, one_row ? "" : absl::StrCat("grid-area:", rows.size(), "/", column));
  }
  return Markup::Element("div", {{"class", one_row ? "row" : "grid"}}, cells);
}

}  // namespace

std::string RenderTracePage(const std::vector<Trace>& traces, const StateColors& colors) {
  Markup sections;
  for (const Trace& trace : traces) {
    std::size_t next = 0;
    int step = 0;
    const bool is_tree = trace.table.empty();
    sections += Markup::FromTemplate(
        kTraceSectionTemplate,
        {{"approach", trace.approach},
         {"counts", CountsOf(trace)},
         {"trimmed", TrimNote(trace)},
         {"key", is_tree ? "Each box has a state and, in bold, its value. Calls on the same state "
                           "share a colour."
                         : "A yellow cell was just read. A grey one is no longer in memory."},
         {"picture", is_tree ? CallList(trace, colors, 1, next, step) : CellGrid(trace)}});
  }
  const Trace& first = traces.front();
  return Markup::FromTemplate(kTracePageTemplate, {{"problem", first.problem},
                                                   {"input", OneLine(first.input, 200)},
                                                   {"answer", OneLine(first.answer, 200)},
                                                   {"legend", first.legend},
                                                   {"sections", sections},
                                                   {"style", Markup::FromTemplate(kTraceStyle)},
                                                   {"script", Markup::FromTemplate(kTraceScript)}})
      .markup();
}

}  // namespace ladder::bench
