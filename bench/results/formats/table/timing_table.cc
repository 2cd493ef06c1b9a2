#include "bench/results/formats/table/timing_table.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/results/formats/table/blocks.h"
#include "bench/results/formats/table/cell.h"
#include "bench/results/formats/table/column.h"
#include "bench/results/formats/table/heading.h"
#include "bench/results/formats/table/layout.h"
#include "bench/results/formats/table/names.h"
#include "bench/results/metric.h"
#include "bench/results/series.h"
#include "bench/support/arguments.h"
#include "bench/support/errors.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

// A series as its rows come in, by the size as it is written.
struct TableSeries {
  Series series;
  std::map<double, Values> points{};
  std::map<double, Stop> stops{};
};

// Where sizes are not all whole, an argument is an index among them.
Series SeriesOfTable(TableSeries&& read) {
  Series& series = read.series;
  std::set<double> sizes;
  for (const auto& [size, values] : read.points) sizes.insert(size);
  for (const auto& [size, stop] : read.stops) sizes.insert(size);
  const bool whole = std::ranges::all_of(
      sizes, [](double size) { return size == std::floor(size) && size < 0x1p62; });
  for (std::int64_t index = 0; const double size : sizes) {
    if (!whole) series.parameters.front().levels.push_back(size);
    const Arguments at(series.parameters.size(), whole ? std::llround(size) : index++);
    if (read.points.contains(size)) {
      series.points.push_back({at, std::move(read.points[size])});
    } else {
      series.stops.emplace_back(std::move(read.stops[size])).at = at;
    }
  }
  return std::move(series);
}

class TableReader {
 public:
  void Read(const TableBlock& block, const ColumnChoice& choice, bool is_alone) {
    std::vector<KnownColumn> columns;
    columns.reserve(block.columns.size());
    for (std::size_t i = 0; i < block.columns.size(); ++i) columns.emplace_back(block, i);
    KeepOnlyWordsThatHold(columns);
    const TableLayout layout = LayoutOfTable(columns, choice);
    Describe(columns, layout);
    const Heading title = ReadHeading(block.title);
    std::vector<std::string> labels(layout.labels.size());
    for (std::size_t row = 0; row < block.lines.size(); ++row) {
      line_ = block.lines[row];
      // A label that is merged over several rows is written only in the first.
      for (std::size_t i = 0; i < labels.size(); ++i) {
        if (i == 0 && layout.labels[0]->own->texts[row].empty() && layout.labels[0] < layout.size)
          continue;
        labels[i] = LabelAt(*layout.labels[i], row);
      }
      for (const ValueColumn& value : layout.values) {
        std::vector<std::string> parts = labels;
        if (!is_alone) parts.insert(parts.begin(), block.title);
        parts.push_back(value.title);
        std::erase(parts, "");
        Add(parts.empty() ? "values" : absl::StrJoin(parts, "/"), layout, *value.column, row,
            HeadingAt(value, layout, title, row));
      }
    }
  }

  Results Finish() && {
    Results results;
    for (TableSeries& read : all_) results.series.push_back(SeriesOfTable(std::move(read)));
    if (gaps_ > kMostGapNotes)
      origin_.notes.push_back(Counted(gaps_ - kMostGapNotes, "more cell has", "more cells have") +
                              " no value");
    results.origins = {std::move(origin_)};
    return results;
  }

 private:
  static constexpr int kMostGapNotes = 5;

  void Describe(const std::vector<KnownColumn>& columns, const TableLayout& layout) {
    std::vector<std::string> left_out;
    for (const KnownColumn& column : columns) {
      std::vector<std::string>* list = &left_out;
      if (&column == layout.size) list = &origin_.sizes;
      if (std::ranges::count(layout.labels, &column) +
              std::ranges::count(layout.measures, &column) >
          0)
        list = &origin_.labels;
      if (std::ranges::count(layout.values, &column, &ValueColumn::column) > 0)
        list = &origin_.values;
      const bool is_blank = column.is_empty && column.own->title.empty();
      const std::string& name =
          column.own->whereabouts.empty() ? column.name : column.own->whereabouts;
      if (!is_blank && std::ranges::count(*list, name) == 0) list->push_back(name);
    }
    for (const ValueColumn& value : layout.values) {
      if (value.column->IsRate())
        origin_.notes.push_back(OneLine(value.column->name, 80) +
                                " is a rate, and is read as the time for each one");
    }
    if (!left_out.empty())
      origin_.notes.push_back("Left out: " + OneLine(absl::StrJoin(left_out, ", "), 400));
  }

  // "threads:8", since a bare number would say nothing.
  static std::string LabelAt(const KnownColumn& column, std::size_t row) {
    const TableCell& cell = column.own->cells[row];
    const bool is_bare = column.is_numeric && cell.is_number() && cell.label.empty();
    return (is_bare ? column.name + ":" : "") + column.own->texts[row];
  }

  // What the column leaves unsaid, its row or the table's title may say.
  static Heading HeadingAt(const ValueColumn& value, const TableLayout& layout,
                           const Heading& title, std::size_t row) {
    Heading heading = value.heading;
    const auto learn = [&](const Heading& more) {
      const bool is_open = !heading.says_time && heading.metric == Metric::kTime;
      if (is_open && (more.IsMeasure() || (more.role == Role::kValue && more.unit))) {
        heading.says_time = more.says_time;
        heading.metric = more.metric;
        heading.counter = more.counter;
      }
      if (!heading.unit && more.unit && more.unit->unit == UnitOf(heading.metric))
        heading.unit = more.unit;
    };
    for (const KnownColumn* measure : layout.measures) learn(ReadHeading(measure->own->texts[row]));
    learn(title);
    return heading;
  }

  double NumberAt(const KnownColumn& column, std::size_t row) const {
    if (const std::optional<double> number = column.At(row); number < 1e100 && number)
      return *number;
    throw std::invalid_argument(absl::StrCat("line ", line_, ": column ", column.number, ": \"",
                                             OneLine(column.own->texts[row], 40),
                                             "\" is not a number from 0 up"));
  }

  void Add(const std::string& name, const TableLayout& layout, const KnownColumn& column,
           std::size_t row, const Heading& heading) {
    const TableCell& cell = column.own->cells[row];
    if (cell.kind == TableCell::Kind::kEmpty) return;
    const auto [entry, is_new] = places_.try_emplace(absl::AsciiStrToLower(name), all_.size());
    if (is_new) {
      all_.push_back({{.id = {.approach = name}, .parameters = {}}});
      if (layout.size)
        all_.back().series.parameters = {
            {layout.size->own->title.empty() ? "n" : layout.size->name}};
    }
    TableSeries& read = all_[entry->second];
    if (read.series.parameters.empty() == (layout.size != nullptr))
      throw std::invalid_argument(absl::StrCat("line ", line_, ": \"", OneLine(name, 40),
                                               "\" has sizes in only one of its tables"));
    const double size = layout.size ? NumberAt(*layout.size, row) : 0;
    const std::optional<NamedUnit> unit = cell.unit ? cell.unit : heading.unit;
    const bool never_ended = unit && unit->is_rate && cell.is_number() && cell.number == 0;
    if (cell.kind == TableCell::Kind::kMissing || cell.kind == TableCell::Kind::kTimeout ||
        never_ended) {
      const std::string said = "the table says \"" + OneLine(column.own->texts[row], 40) + '"';
      read.stops[size] = {.reason = cell.kind == TableCell::Kind::kTimeout ? StopReason::kTime
                                                                           : StopReason::kDeclined,
                          .detail = said};
      if (++gaps_ <= kMostGapNotes)
        origin_.notes.push_back(
            absl::StrCat("Line ", line_, " has no value for ", OneLine(name, 80), ": ", said));
      return;
    }
    const double number = NumberAt(column, row);
    const double value = unit && !cell.unit ? unit->ToBase(number) : number;
    if (heading.metric == Metric::kCount)
      return read.points[size].AddCounter(heading.counter, value);
    const bool has_unit = (unit && unit->scale > 0) || heading.metric == Metric::kWork;
    if (value > 0 &&
        with_unit_.try_emplace({entry->second, heading.metric}, has_unit).first->second !=
            has_unit) {
      throw std::invalid_argument(
          absl::StrCat("line ", line_, ": column ", column.number,
                       ": some of its values have a unit, and some have none"));
    }
    if (!has_unit && value > 0) read.series.without_unit.insert(heading.metric);
    read.points[size].Add(heading.metric, value);
  }

  std::vector<TableSeries> all_;
  std::map<std::string, std::size_t> places_;
  std::map<std::pair<std::size_t, Metric>, bool> with_unit_;
  Origin origin_{.format = "a table"};
  int line_ = 0;
  int gaps_ = 0;
};

}  // namespace

Results ParseTimingTable(const CsvTable& table, const std::string& source,
                         const ColumnChoice& choice) {
  try {
    std::vector<TableBlock> blocks = BlocksOf(table, choice);
    std::erase_if(blocks, [](const TableBlock& block) { return block.lines.empty(); });
    if (blocks.empty()) {
      throw std::invalid_argument(
          "it is neither JSON nor a CSV with a size and a value in each row, such as \"1000,2.5\"");
    }
    TableReader reader;
    for (const TableBlock& block : blocks) reader.Read(block, choice, blocks.size() == 1);
    return std::move(reader).Finish();
  } catch (const std::invalid_argument& error) {
    throw UsageError(source + (absl::StartsWith(error.what(), "line ") ? ", " : ": ") +
                     error.what());
  }
}

}  // namespace ladder::bench
