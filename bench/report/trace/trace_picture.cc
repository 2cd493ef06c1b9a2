#include "bench/report/trace/trace_picture.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/report/trace/trace_words.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

bool IsBits(const std::string& value) {
  return value.starts_with("0b") && value.find_first_not_of("01", 2) == std::string::npos;
}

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

using CellPlace = std::vector<std::int64_t>;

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
                          {"data-says", CellSentence(trace, cell)},
                          {"data-lines", source.MarkOf(cell)}},
                         StateAndValue(cell.state, cell.value));
}

// A table that drops cells has dropped its base cases too, so they are drawn only in one that does
// not.
std::map<CellPlace, Markup> PlacesOf(const Trace& trace, const TraceSource& source,
                                     const std::string& table) {
  std::map<CellPlace, std::vector<int>> cells;
  bool drops = false;
  for (int i = 0; i < std::ssize(trace.table); ++i) {
    if (trace.table[i].table != table) continue;
    cells[trace.table[i].place].push_back(i);
    drops |= trace.table[i].gone_at.has_value();
  }
  std::map<CellPlace, Markup> places;
  for (const auto& [place, own] : cells) {
    for (std::size_t i = 0; i < own.size(); ++i)
      places[place] += CellNode(trace, source, own[i],
                                i + 1 < own.size() ? std::optional(own[i + 1]) : std::nullopt);
  }
  for (const TracedCell& cell : trace.unfilled) {
    if (drops || cell.table != table || places.contains(cell.place)) continue;
    const bool is_base = std::ranges::any_of(trace.table, [&](const TracedCell& reader) {
      return std::ranges::count(reader.bases, cell.label) > 0;
    });
    places[cell.place] = Markup::Element(
        "div", {{"class", is_base ? "box base" : "box spare"}},
        Markup::Element("span", {{"class", "state"}}, cell.state) +
            Markup::Element("small", {},
                            is_base ? "base case" : (trace.IsTrimmed() ? "" : "unused")));
  }
  return places;
}

// Cells stand in the order of their states: in a grid, or in one row that wraps. Bits line up in a
// column.
Markup TablePicture(const Trace& trace, const TraceSource& source, const TracedCell& first) {
  const std::map<CellPlace, Markup> places = PlacesOf(trace, source, first.table);
  const bool is_list = first.place.size() == 1;
  std::set<std::int64_t> columns;
  for (const auto& [place, nodes] : places) columns.insert(place.empty() ? 0 : place.back());
  Markup cells;
  std::set<CellPlace> rows;
  for (const auto& [place, nodes] : places) {
    rows.emplace(place.begin(), place.end() - (place.empty() ? 0 : 1));
    const auto column =
        std::distance(columns.begin(), columns.find(place.empty() ? 0 : place.back())) + 1;
    cells += Markup::Element(
        "div",
        {{"class", "place"},
         {"style", is_list ? "" : absl::StrCat("grid-area:", rows.size(), "/", column)}},
        nodes);
  }
  return Markup::Element(
      "figure", {},
      Markup::Element("figcaption", {}, first.table) +
          Markup::Element("div", {{"class", is_list && !IsBits(first.value) ? "row" : "grid"}},
                          cells));
}

}  // namespace

Markup PictureOf(const Trace& trace, const TraceSource& source, const StateColors& colors) {
  if (trace.table.empty()) return TreePicture(trace, source, colors).Calls(1);
  Markup tables;
  std::set<std::string> drawn;
  for (const TracedCell& cell : trace.table) {
    if (drawn.insert(cell.table).second) tables += TablePicture(trace, source, cell);
  }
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
