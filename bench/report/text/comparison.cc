#include "bench/report/text/comparison.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/report/text/change_tables.h"
#include "bench/report/text/change_text.h"
#include "bench/report/text/grid.h"
#include "bench/report/text/markdown.h"
#include "bench/report/text/summary.h"
#include "bench/results/formats/change_json.h"
#include "bench/results/formats/json.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMaxMarkdownRows = 100;
constexpr std::size_t kMaxUnsettledRows = 40;

// With nothing in it to act on.
bool IsUnsettled(const Change& change) {
  return (change.verdict == Verdict::kUnsure && !change.suspect) ||
         (change.verdict == Verdict::kIncomparable && !change.lost);
}

// Thousands of unsettled rows would push the findings off the screen.
std::string TableOfChanges(const Comparison& comparison) {
  std::vector<const Change*> rows;
  std::size_t unsettled = 0;
  for (const Change* change : Shown(comparison)) {
    if (!IsUnsettled(*change) || ++unsettled <= kMaxUnsettledRows) rows.push_back(change);
  }
  if (unsettled <= kMaxUnsettledRows) return ChangesTable(rows);
  return absl::StrCat(ChangesTable(rows), "  And ", unsettled - kMaxUnsettledRows,
                      " more that are unsure or incomparable, in compare.json.\n");
}

}  // namespace

std::string RenderComparisonTable(const Comparison& comparison) {
  std::string table = Paragraph("", TitleOf(comparison)) + TableOfChanges(comparison);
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
  text += ChangesMarkdown(std::span(shown).first(std::min(shown.size(), kMaxMarkdownRows)),
                          comparison.strict);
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
    cases.push_back(ToJson(change));
    cases.back()["fails"] = change.Fails(comparison.strict);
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
