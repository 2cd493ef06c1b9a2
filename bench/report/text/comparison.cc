#include "bench/report/text/comparison.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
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
constexpr std::size_t kMostMarkdownBytes = 55'000;

Json OrNull(const std::optional<double>& value) { return value ? Json(*value) : Json(); }

Json FunctionsOf(const Change& change) {
  Json functions = Json::array();
  for (const FunctionChange& function : change.functions)
    functions.push_back(
        {{"name", function.name}, {"old", function.old_count}, {"new", function.new_count}});
  return functions;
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
  for (const Change& change : comparison.changes) {
    if (!change.functions.empty()) table += FunctionsTable(change);
  }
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
  for (const Change& change : comparison.changes) {
    if (!change.functions.empty() && text.size() < kMostMarkdownBytes)
      text += FunctionsMarkdown(change);
  }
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
                     {"basis", change.basis == Basis::kTime ? "time" : "counts"},
                     {"clock", change.clock ? Json(NameOf(*change.clock)) : Json()},
                     {"suspect", change.suspect},
                     {"counted", change.functions.empty() ? Json() : Json(NameOf(change.event))},
                     {"functions", FunctionsOf(change)},
                     {"detail", change.detail}});
  }
  return Dump({{"old", comparison.old_label},
               {"new", comparison.new_label},
               {"outcome", ConclusionName(comparison.Conclude())},
               {"threshold", comparison.threshold},
               {"paired", comparison.paired},
               {"notes", NotesOn(comparison)},
               {"cases", cases}},
              2) +
         '\n';
}

}  // namespace ladder::bench
