#include "bench/report/text/comparison.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/report/text/change_text.h"
#include "bench/report/text/grid.h"
#include "bench/report/text/markdown.h"
#include "bench/report/text/summary.h"
#include "bench/results/formats/json.h"

namespace ladder::bench {
namespace {

// GitHub takes comments of up to 65,536 characters.
constexpr std::size_t kMaxMarkdownRows = 100;

Json OrNull(const std::optional<double>& value) { return value ? Json(*value) : Json(); }

}  // namespace

std::string RenderComparisonTable(const Comparison& comparison) {
  std::vector<Column> columns;
  columns.reserve(kChangeHeadings.size());
  for (const std::string_view heading : kChangeHeadings)
    columns.push_back({heading, columns.size() >= 3});
  std::vector<GridRow> rows;
  for (const Change* change : Shown(comparison)) {
    const ChangeRow cells = RowOf(*change);
    rows.push_back({{cells.begin(), cells.end()}, RemarkOn(*change)});
  }
  std::string table = Paragraph("", TitleOf(comparison));

  if (!rows.empty()) table += Grid(columns, rows, kWideLineLength);
  table += "\n";
  for (const std::string& note : NotesOn(comparison)) table += Paragraph("", note);
  return table + Paragraph("", OutcomeOf(comparison));
}

std::string RenderComparisonMarkdown(const Comparison& comparison) {
  std::string text = absl::StrCat("### ", MarkdownText(TitleOf(comparison)), "\n\n**",
                                  OutcomeOf(comparison), "**\n");
  const std::vector<const Change*> shown = Shown(comparison);
  if (!shown.empty()) {
    absl::StrAppend(&text, "\n| ", absl::StrJoin(kChangeHeadings, " | "),
                    " | remark |\n|---|---|---|--:|--:|--:|--:|---|\n");
  }
  for (std::size_t i = 0; i < std::min(shown.size(), kMaxMarkdownRows); ++i) {
    ChangeRow cells = RowOf(*shown[i]);
    for (std::string& cell : cells) cell = MarkdownText(cell);
    if (shown[i]->Fails(comparison.strict)) cells[0] = "**" + cells[0] + "**";
    absl::StrAppend(&text, "| ", absl::StrJoin(cells, " | "), " | ",
                    MarkdownText(RemarkOn(*shown[i])), " |\n");
  }
  if (shown.size() > kMaxMarkdownRows)
    absl::StrAppend(&text, "\nAnd ", shown.size() - kMaxMarkdownRows, " more, in compare.json.\n");
  for (const std::string& note : NotesOn(comparison))
    absl::StrAppend(&text, "\n", MarkdownText(note), "\n");
  return text;
}

std::string RenderComparisonJson(const Comparison& comparison) {
  Json cases = Json::array();
  for (const Change& change : comparison.changes) {
    const std::optional<Interval>& interval = change.interval;
    cases.push_back({{"name", change.name},
                     {"metric", NameOf(change.metric)},
                     {"old", OrNull(change.old_value)},
                     {"new", OrNull(change.new_value)},
                     {"ratio", OrNull(change.ratio)},
                     {"low", interval ? Json(interval->low) : Json()},
                     {"high", interval ? Json(interval->high) : Json()},
                     {"verdict", VerdictName(change.verdict)},
                     {"fails", change.Fails(comparison.strict)},
                     {"pairs", change.pairs},
                     {"seconds_to_settle", OrNull(change.seconds_to_settle)},
                     {"detail", change.detail}});
  }
  return Dump({{"old", comparison.old_label},
               {"new", comparison.new_label},
               {"threshold", comparison.threshold},
               {"paired", comparison.paired},
               {"notes", NotesOn(comparison)},
               {"cases", cases}},
              2) +
         '\n';
}

}  // namespace ladder::bench
