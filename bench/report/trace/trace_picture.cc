#include "bench/report/trace/trace_picture.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/report/trace/trace_grid.h"
#include "bench/report/trace/trace_words.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

Markup StateAndValue(const std::string& state, const std::string& value) {
  Markup shown = IsBits(value) ? Markup() : value;
  if (IsBits(value)) {
    for (const char bit : value.substr(2))
      shown += bit == '1' ? Markup::Element("i", {}, "1") : "0";
  }
  return Markup::Element("span", {{"class", "state"}}, state) +
         Markup::Element("b", {{"class", IsBits(value) ? "bits" : ""}}, shown);
}

class TreePicture {
 public:
  TreePicture(const Trace& trace, const TraceSource& source, const StateColors& colors)
      : tree_(trace.tree), source_(source), colors_(colors) {}

  // The next calls that are `depth` deep, each with those under it. A call takes a step to begin
  // and, unless it calls nothing, another to return.
  Markup Calls(int depth) {
    Markup items;
    while (next_ < tree_.size() && tree_[next_].depth == depth) {
      const TracedCall& call = tree_[next_++];
      const int begins = ++step_;
      const Markup below = Calls(depth + 1);
      items += Markup::Element(
          "li", {}, Node(call, begins, below.markup().empty() ? step_ : ++step_) + below);
    }
    return items.markup().empty()
               ? Markup()
               : Markup::Element("ul", {{"class", depth == 1 ? "tree" : ""}}, items);
  }

 private:
  Markup Node(const TracedCall& call, int begins, int ends) const {
    const std::string kind = KindOf(call);
    const std::string remark = kind.empty() ? "" : ", a " + kind;
    Markup content = StateAndValue(call.state, call.value);
    if (!kind.empty()) content += Markup::Element("small", {}, kind);
    if (call.hidden > 0)
      content += Markup::Element("small", {}, "+ " + Counted(call.hidden, "call"));
    return Markup::Element(
        "div",
        {{"class", absl::StrCat("node", call.hit ? " hit" : "", call.base ? " base" : "")},
         {"style", absl::StrFormat("background:#%06x", ColorOfCall(call, colors_))},
         {"data-begins", absl::StrCat(begins)},
         {"data-ends", absl::StrCat(ends)},
         {"data-says-first", "Calls " + call.label + remark},
         {"data-says", Equation(call.label, call.value) + remark},
         {"data-lines-first", source_.MarkOfEntry(call)},
         {"data-lines", source_.MarkOfReturn(call)}},
        content);
  }

  const std::vector<TracedCall>& tree_;
  const TraceSource& source_;
  const StateColors& colors_;
  std::size_t next_ = 0;
  int step_ = 0;
};

// From 1, or "" if it is not on the way back.
std::string PlaceOnWay(const Trace& trace, const TracedCell& cell) {
  const auto found = std::ranges::find(trace.way_back, cell.label);
  return found == trace.way_back.end() ? "" : absl::StrCat(found - trace.way_back.begin() + 1);
}

// The cells of one place lie on top of one another, and only the latest shows.
Markup CellNode(const Trace& trace, const TraceSource& source, int index,
                std::optional<int> next_in_place) {
  const TracedCell& cell = trace.table[index];
  std::vector<int> reads = cell.reads;
  for (int& read : reads) ++read;
  const std::string step = absl::StrCat(index + 1);
  return Markup::Element("div",
                         {{"class", absl::StrCat("node cell", cell.gone_at ? " gone" : "",
                                                 next_in_place ? " covered" : "")},
                          {"data-begins", step},
                          {"data-ends", step},
                          {"data-gone", cell.gone_at ? absl::StrCat(*cell.gone_at + 1) : ""},
                          {"data-covered", next_in_place ? absl::StrCat(*next_in_place + 1) : ""},
                          {"data-reads", absl::StrJoin(reads, " ")},
                          {"data-bases", absl::StrJoin(cell.bases, "|")},
                          {"data-way", next_in_place ? "" : PlaceOnWay(trace, cell)},
                          {"data-says", CellSentence(trace, cell)},
                          {"data-lines", source.MarkOf(cell)}},
                         StateAndValue(cell.state, cell.value));
}

Markup UnfilledBox(const Trace& trace, const GridPlace& place) {
  return Markup::Element(
      "div",
      {{"class", place.is_base ? "box base" : "box spare"},
       {"data-label", place.cell->label},
       {"data-way", PlaceOnWay(trace, *place.cell)}},
      Markup::Element("span", {{"class", "state"}}, place.cell->state) +
          Markup::Element("small", {},
                          place.is_base ? "base case" : (trace.IsTrimmed() ? "" : "unused")));
}

Markup TablePicture(const Trace& trace, const TraceSource& source, const TraceGrid& grid) {
  Markup cells;
  for (const GridPlace& place : grid.places) {
    Markup nodes = place.fills.empty() ? UnfilledBox(trace, place) : Markup();
    for (auto fill = place.fills.begin(); fill != place.fills.end(); ++fill)
      nodes += CellNode(trace, source, *fill,
                        fill + 1 != place.fills.end() ? std::optional(fill[1]) : std::nullopt);
    const std::string area = absl::StrCat("grid-area:", place.row + 1, "/", place.column + 1);
    cells +=
        Markup::Element("div", {{"class", "place"}, {"style", grid.is_list ? "" : area}}, nodes);
  }
  return Markup::Element(
      "figure", {},
      Markup::Element("figcaption", {}, grid.name) +
          Markup::Element("div", {{"class", grid.is_list ? "row" : "grid"}}, cells));
}

}  // namespace

Markup PictureOf(const Trace& trace, const TraceSource& source, const StateColors& colors) {
  if (trace.table.empty()) return TreePicture(trace, source, colors).Calls(1);
  Markup tables;
  for (const TraceGrid& grid : GridsOf(trace)) tables += TablePicture(trace, source, grid);
  return Markup::Element("div", {{"class", "tables"}}, tables);
}

std::string KeyToPicture(const Trace& trace) {
  if (trace.table.empty())
    return "A box has a state and, in bold, its value. Calls on one state share a colour.";
  return trace.max_alive < trace.calls ? "Blue is in memory, yellow was just read, and grey is "
                                         "gone: with a yellow edge, if this step read it first."
                                       : "Blue is in memory, and yellow was just read.";
}

}  // namespace ladder::bench
