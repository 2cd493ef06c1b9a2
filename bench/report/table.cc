#include "bench/report/table.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <string_view>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "bench/analyze/series.h"
#include "bench/report/summary.h"
#include "bench/report/text.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr int kLineLength = 100;
constexpr int kColumnGap = 2;  // Before each column, so it is the indent as well.

using Widths = std::array<int, kSummaryColumns.size()>;

// Begins with `lead`. Later lines are indented as far as the lead reaches.
std::string Paragraph(const std::string& lead, std::string_view text) {
  const std::vector<std::string> lines = Wrap(Printable(text), kLineLength - Length(lead));
  return absl::StrCat(lead, absl::StrJoin(lines, "\n" + std::string(Length(lead), ' ')), "\n");
}

Widths FitColumns(const std::vector<SummaryRow>& rows) {
  Widths widths{};
  const int room = kLineLength - kColumnGap * static_cast<int>(widths.size());
  for (const SummaryRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::clamp(Length(Printable(row[i])), widths[i], room);
    }
  }
  while (std::reduce(widths.begin(), widths.end()) > room) --*std::ranges::max_element(widths);
  return widths;
}

std::string Line(const SummaryRow& row, const Widths& widths) {
  std::string line;
  for (std::size_t i = 0; i < row.size(); ++i) {
    const std::string cell = Elide(Printable(row[i]), widths[i]);
    const std::string padding(widths[i] - Length(cell), ' ');
    line.append(kColumnGap, ' ');
    line += kSummaryColumns[i].numeric ? padding + cell : cell + padding;
  }
  absl::StripTrailingAsciiWhitespace(&line);
  return line + "\n";
}

std::string Grid(std::vector<SummaryRow> rows) {
  SummaryRow headings;
  std::ranges::transform(kSummaryColumns, headings.begin(), &Column::heading);
  rows.insert(rows.begin(), headings);
  const Widths widths = FitColumns(rows);
  std::string grid;
  for (const SummaryRow& row : rows) grid += Line(row, widths);
  return grid;
}

std::string Block(const Race& race) {
  const Summary summary = Summarize(race);
  std::string block = Paragraph("", TitleOf(race)) + Grid(summary.rows);
  for (const std::string& fault : summary.faults) block += Paragraph("  !! ", fault);
  for (const std::string& verdict : summary.verdicts) block += Paragraph("  > ", verdict);
  for (const std::string& note : summary.notes) block += Paragraph("  - ", note);
  return block + "\n";
}

}  // namespace

std::string RenderTable(const Results& results) {
  const std::vector<Race> races = RacesOf(results);
  if (races.empty()) return "Nothing was measured.\n";

  std::string table;
  for (const Race& race : races) table += Block(race);
  table += Paragraph("", kSummaryKey);
  if (const std::string warning = NoiseWarning(results); !warning.empty()) {
    table += Paragraph("", warning);
  }
  // Last, where it cannot scroll out of sight.
  const auto faults = std::ranges::count_if(results.stops, IsFault, &Stop::reason);
  if (faults > 0) {
    table += Paragraph("!! ", Counted(faults, "case") + " crashed or gave a wrong answer.");
  }
  return table;
}

}  // namespace ladder::bench
