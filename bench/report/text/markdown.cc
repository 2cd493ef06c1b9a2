#include "bench/report/text/markdown.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/analyze/race/race.h"
#include "bench/report/printable.h"
#include "bench/report/text/change_text.h"
#include "bench/report/text/grid.h"
#include "bench/report/text/key.h"
#include "bench/report/text/scaling.h"
#include "bench/report/text/structures.h"
#include "bench/report/text/summary.h"

namespace ladder::bench {
namespace {

std::string MarkdownTable(std::span<const Column> columns, const std::vector<GridRow>& rows) {
  if (rows.empty()) return "";
  std::string table = "\n|";
  for (const Column& column : columns)
    absl::StrAppend(&table, " ", MarkdownText(std::string(column.heading)), " |");
  table += "\n|";
  for (const Column& column : columns) table += column.numeric ? "--:|" : "---|";
  for (const GridRow& row : rows) {
    table += "\n|";
    for (const std::string& cell : row.cells)
      absl::StrAppend(&table, " ", MarkdownText(cell), " |");
  }
  return table + '\n';
}

std::string MarkdownList(const std::vector<std::vector<std::string>>& groups) {
  std::string list;
  for (const std::vector<std::string>& sentences : groups) {
    for (const std::string& sentence : sentences)
      absl::StrAppend(&list, "- ", MarkdownText(sentence), "\n");
  }
  return list.empty() ? "" : '\n' + list;
}

std::string StructuresMarkdown(const Race& race) {
  const std::optional<StructureTables> tables = StructuresOf(race);
  if (!tables) return "";
  return absl::StrCat(MarkdownList({tables->advice}), "\n", MarkdownText(tables->costs_caption),
                      "\n", MarkdownTable(kStructureColumns, tables->costs), "\n",
                      MarkdownText(tables->break_even_caption), "\n",
                      MarkdownTable(tables->BreakEvenColumns(), tables->break_even));
}

}  // namespace

std::string MarkdownText(const std::string& text) {
  std::string escaped;
  for (const char c : Printable(text)) {
    const bool starts_block =
        escaped.empty() && text.size() > 1 && text[1] == ' ' && (c == '-' || c == '+');
    if (starts_block || std::string_view(R"(\`*_[]<>|&~$#!)").find(c) != std::string_view::npos) {
      absl::StrAppend(&escaped, "&#", static_cast<int>(c), ";");
    } else {
      escaped += c;
    }
    if (c == '@') escaped += "&#8203;";  // A space of no width, so that nobody is mentioned.
  }
  return escaped;
}

std::string RenderMarkdown(const Results& results) {
  std::string text;
  const std::vector<Race> races = RacesOf(results);
  for (const Race& race : races) {
    const Summary summary = Summarize(race);
    const Scaling scaling = ScalingOf(race);
    absl::StrAppend(
        &text, "## ", MarkdownText(TitleOf(race)), "\n",
        MarkdownList({summary.faults, summary.advice}),
        MarkdownTable(summary.columns, summary.rows), MarkdownTable(scaling.columns, scaling.rows),
        MarkdownList({scaling.forecasts, summary.notes}), StructuresMarkdown(race), "\n");
  }
  std::vector<std::string> notes;
  for (const Origin& origin : results.origins)
    std::ranges::move(SentencesOn(origin), std::back_inserter(notes));
  std::ranges::move(KeyTo(races), std::back_inserter(notes));
  notes.push_back(NoiseWarning(results));
  for (const std::string& note : notes) {
    if (!note.empty()) absl::StrAppend(&text, MarkdownText(note), "\n\n");
  }
  return text + MarkdownText(PlatformPhrase(results.context.platform)) + '\n';
}

}  // namespace ladder::bench
