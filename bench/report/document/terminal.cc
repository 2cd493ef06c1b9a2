#include "bench/report/document/terminal.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <utility>
#include <variant>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/report/printable.h"

namespace ladder::bench {
namespace {

constexpr int kColumnGap = 2;  // Before each column, so it is the indent as well.
constexpr int kLeastNameWidth = 16;

std::vector<int> FitColumns(const std::vector<GridRow>& rows, int line_length) {
  std::vector<int> widths(rows.front().cells.size());
  const int room = line_length - kColumnGap * static_cast<int>(widths.size());
  for (const GridRow& row : rows) {
    for (std::size_t i = 0; i < widths.size(); ++i)
      widths[i] = std::clamp(Length(Printable(row.cells[i])), widths[i], room);
  }
  const int excess = std::reduce(widths.begin(), widths.end()) - room;
  if (excess > 0) widths[0] = std::min(widths[0], std::max(kLeastNameWidth, widths[0] - excess));
  while (std::reduce(widths.begin(), widths.end()) > room) --*std::ranges::max_element(widths);
  return widths;
}

}  // namespace

std::string Paragraph(const std::string& lead, std::string_view text) {
  const std::vector<std::string> lines = Wrap(Printable(text), kLineLength - Length(lead));
  return absl::StrCat(lead, absl::StrJoin(lines, "\n" + std::string(Length(lead), ' ')), "\n");
}

std::string Grid(std::span<const Column> columns, std::vector<GridRow> rows, int line_length) {
  GridRow headings;
  for (const Column& column : columns) headings.cells.emplace_back(column.heading);
  rows.insert(rows.begin(), headings);
  const std::vector<int> widths = FitColumns(rows, line_length);

  std::string grid;
  for (GridRow& row : rows) {
    if (const std::string name = Printable(row.cells[0]); Length(name) > widths[0]) {
      absl::StrAppend(&grid, std::string(kColumnGap, ' '), Elide(name, line_length - kColumnGap),
                      "\n");
      row.cells[0].clear();
    }
    std::string line;
    for (std::size_t i = 0; i < widths.size(); ++i) {
      const std::string cell = Elide(Printable(row.cells[i]), widths[i]);
      const std::string padding(widths[i] - Length(cell), ' ');
      line.append(kColumnGap, ' ');
      line += columns[i].numeric ? padding + cell : cell + padding;
    }
    absl::StripTrailingAsciiWhitespace(&line);
    const std::string remark = Printable(row.remark);
    if (remark.empty()) {
      grid += line + '\n';
    } else if (Length(line) + kColumnGap + Length(remark) <= line_length) {
      absl::StrAppend(&grid, line, "  ", remark, "\n");
    } else {
      absl::StrAppend(&grid, line, "\n", Paragraph("      ", remark));
    }
  }
  return grid;
}

std::string ForTerminal(const Document& document) {
  constexpr auto kLeads = std::to_array({"", "", "  !! ", "  > ", "  ~ ", "  - "});  // By tone.
  std::string text;
  std::string outcome;
  bool is_in_section = false;  // What is indented belongs to the title above it.
  for (const DocumentPart& part : document.parts) {
    if (const auto* const title = std::get_if<Title>(&part)) {
      absl::StrAppend(
          &text, text.empty() ? "" : "\n",
          Paragraph(title->level == 3 ? "> " : "", title->text + (title->level == 2 ? ":" : "")));
      is_in_section = true;
    } else if (const auto* const table = std::get_if<Table>(&part)) {
      if (!table->speaks_for_itself) text += Paragraph("  ", table->caption);
      text += Grid(table->columns, table->rows, table->is_wide ? kWideLineLength : kLineLength);
    } else if (const auto& [tone, sentence] = std::get<Sentence>(part); tone == Tone::kOutcome) {
      outcome += Paragraph("", sentence);
    } else {
      if (tone == Tone::kPlain && std::exchange(is_in_section, false)) text += '\n';
      text += Paragraph(kLeads.at(static_cast<std::size_t>(tone)), sentence);
    }
  }
  return absl::StrCat(text, is_in_section && !outcome.empty() ? "\n" : "", outcome);
}

}  // namespace ladder::bench
