#include "bench/report/text/change_tables.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/report/text/change_text.h"
#include "bench/report/text/grid.h"
#include "bench/report/text/markdown.h"

namespace ladder::bench {

std::string ChangesTable(const std::vector<const Change*>& changes) {
  std::vector<Column> columns;
  columns.reserve(kChangeHeadings.size());
  for (const std::string_view heading : kChangeHeadings)
    columns.push_back({heading, columns.size() >= 3});
  std::vector<GridRow> rows;
  for (const Change* change : changes) {
    const ChangeRow cells = RowOf(*change);
    rows.push_back({{cells.begin(), cells.end()}, RemarkOn(*change)});
  }
  return rows.empty() ? "" : Grid(columns, rows, kWideLineLength);
}

std::string FunctionsTable(const Change& change) {
  std::string table = '\n' + Paragraph("", FunctionsHeading(change) + ":");
  for (const FunctionChange& function : change.functions) {
    const auto [before, after, name] = RowOf(function);
    absl::StrAppendFormat(&table, "  %11s → %-11s  %s\n", before, after, name);
  }
  return table;
}

std::string FunctionsMarkdown(const Change& change) {
  std::string text = absl::StrCat("\n| ", MarkdownText(FunctionsHeading(change)),
                                  " | old | new |\n|---|--:|--:|\n");
  for (const FunctionChange& function : change.functions) {
    const auto [before, after, name] = RowOf(function);
    absl::StrAppend(&text, "| ", MarkdownText(name), " | ", before, " | ", after, " |\n");
  }
  return text;
}

std::string ChangesMarkdown(std::span<const Change* const> changes, bool strict) {
  if (changes.empty()) return "";
  std::string text = absl::StrCat("\n| ", absl::StrJoin(kChangeHeadings, " | "),
                                  " | remark |\n|---|---|---|--:|--:|--:|--:|---|\n");
  for (const Change* change : changes) {
    ChangeRow cells = RowOf(*change);
    for (std::string& cell : cells) cell = MarkdownText(cell);
    if (change->Fails(strict)) cells[0] = "**" + cells[0] + "**";
    absl::StrAppend(&text, "| ", absl::StrJoin(cells, " | "), " | ",
                    MarkdownText(RemarkOn(*change)), " |\n");
  }
  return text;
}

}  // namespace ladder::bench
