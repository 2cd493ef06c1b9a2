#include "bench/report/trace/trace_grid.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>
#include <set>

#include <absl/strings/str_cat.h>

#include "bench/report/chart/canvas.h"
#include "bench/report/chart/palette.h"
#include "bench/report/trace/trace_words.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

using CellPlace = std::vector<std::int64_t>;

constexpr double kGridCellHeight = 40;
constexpr double kMostCellWidth = 620;
constexpr double kLeastSlideWidth = 760;

// A table that drops cells has dropped its base cases too, so they are drawn only in one that does
// not.
TraceGrid GridOf(const Trace& trace, const TracedCell& first) {
  std::map<CellPlace, GridPlace> places;
  bool drops = false;
  for (int i = 0; const TracedCell& cell : trace.table) {
    if (cell.table == first.table) {
      places[cell.place].fills.push_back(i);
      places[cell.place].cell = &cell;
      drops |= cell.gone_at.has_value();
    }
    ++i;
  }
  for (const TracedCell& cell : trace.unfilled) {
    const auto reads_it = [&](const TracedCell& reader) {
      return std::ranges::count(reader.bases, cell.label) > 0;
    };
    if (!drops && cell.table == first.table)
      places.try_emplace(
          cell.place,
          GridPlace{.cell = &cell, .is_base = std::ranges::any_of(trace.table, reads_it)});
  }
  std::set<std::int64_t> columns;
  for (const auto& [state, place] : places) columns.insert(state.empty() ? 0 : state.back());
  // Bits line up in a column.
  const bool is_column = first.place.size() == 1 && IsBits(first.value);
  TraceGrid grid = {first.table, first.place.size() == 1 && !is_column};
  std::set<CellPlace> rows;
  for (auto& [state, place] : places) {
    rows.emplace(state.begin(), state.end() - (state.empty() || is_column ? 0 : 1));
    place.row = rows.size() - 1;
    place.column =
        is_column ? 0
                  : std::distance(columns.begin(), columns.find(state.empty() ? 0 : state.back()));
    grid.places.push_back(std::move(place));
  }
  return grid;
}

std::string ShownValue(const GridPlace& place) {
  if (place.fills.empty()) return place.is_base ? "base" : "";
  return IsBits(place.cell->value) ? place.cell->value.substr(2) : place.cell->value;
}

// Returns the box that it takes.
Box DrawGrid(const Trace& trace, const TraceGrid& grid, double top, Canvas& canvas) {
  double width = 1.4 * kGridCellHeight;
  for (const GridPlace& place : grid.places) {
    const double text = std::max(TextWidth(place.cell->state, kPlainText),
                                 TextWidth(ShownValue(place), kHeadingText));
    width = std::clamp(text + kPadding, width, kMostCellWidth);
  }
  const std::size_t wrap =
      grid.is_list ? std::max<std::size_t>(1, kLeastSlideWidth / width) : SIZE_MAX;
  canvas.DrawText({kPadding, top + kLineHeight / 2},
                  FitText(grid.name, kHeadingText, kLeastSlideWidth), kHeadingText);
  Box all = {kPadding, top};
  for (const GridPlace& place : grid.places) {
    const std::size_t row = place.row + place.column / wrap;
    const Box box = {kPadding + place.column % wrap * width,
                     top + kLineHeight + 4 + row * kGridCellHeight, width - 3, kGridCellHeight - 3};
    const auto on_way = std::ranges::find(trace.way_back, place.cell->label);
    const bool is_on_way = on_way != trace.way_back.end();
    const bool is_kept = !place.fills.empty() && !place.cell->gone_at;
    Canvas cell;
    cell.DrawBox(box, is_kept || is_on_way ? "band" : "strip");
    cell.DrawText({box.Across(0.5), box.top + 10}, FitText(place.cell->state, kPlainText, width),
                  kPlainText, Align::kCenter);
    cell.DrawText({box.Across(0.5), box.top + 26}, FitText(ShownValue(place), kHeadingText, width),
                  place.fills.empty() ? kPlainText : kHeadingText, Align::kCenter);
    if (is_on_way)
      cell.DrawText({box.left + 2, box.Bottom() - 8},
                    absl::StrCat(on_way - trace.way_back.begin() + 1), kPlainText);
    canvas.DrawGroup({{"class", (is_on_way ? kWorsePen : kBetterPen).Class()}}, cell);
    all.width = std::max(all.width, box.Right() - all.left);
    all.height = std::max(all.height, box.Bottom() - all.top);
  }
  return all;
}

}  // namespace

bool IsBits(const std::string& value) {
  return value.starts_with("0b") && value.find_first_not_of("01", 2) == std::string::npos;
}

std::vector<TraceGrid> GridsOf(const Trace& trace) {
  std::vector<TraceGrid> grids;
  for (const TracedCell& cell : trace.table) {
    if (std::ranges::count(grids, cell.table, &TraceGrid::name) == 0)
      grids.push_back(GridOf(trace, cell));
  }
  return grids;
}

std::string DrawTraceTables(const Trace& trace) {
  Canvas canvas;
  const std::string title =
      absl::StrCat(trace.problem, " / ", trace.approach, " on ", OneLine(trace.input, 60));
  canvas.DrawText({kPadding, 20}, FitText(title, kTitleText, kLeastSlideWidth), kTitleText);
  double top = 40;
  double width = kLeastSlideWidth;
  for (const TraceGrid& grid : GridsOf(trace)) {
    const Box box = DrawGrid(trace, grid, top, canvas);
    top = box.Bottom() + kPadding;
    width = std::max(width, box.width);
  }
  for (const std::string& line :
       {AnswerSentence(trace), CountsOf(trace), TrimNote(trace),
        std::string("A box has a state above its value. Blue is in memory at the end") +
            (trace.way_back.empty() ? "." : ", and orange is the way back, in its order.")}) {
    if (line.empty()) continue;
    canvas.DrawText({kPadding, top + kLineHeight / 2}, FitText(line, kNameText, width), kNameText);
    top += kLineHeight + 2;
  }
  return canvas.AsFile(width + 2 * kPadding, top + kPadding, 1.6);
}

}  // namespace ladder::bench
