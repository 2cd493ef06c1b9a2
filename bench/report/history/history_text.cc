#include "bench/report/history/history_text.h"

#include <cstddef>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/report/history/history_words.h"
#include "bench/report/text/change_tables.h"
#include "bench/report/text/grid.h"
#include "bench/report/text/markdown.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMostRowsOfStep = 12;

std::string StepMarkdown(const Step& step, const History& history) {
  std::string heading = MarkdownText(HeadingOf(step, history));
  if (step.span.Length() == 1 && !history.commit_url.empty())
    heading = absl::StrCat("[", heading, "](", history.commit_url,
                           history.commits[step.span.last].id, ")");
  const StepRows rows = RowsOf(step, kMostRowsOfStep);
  std::string text =
      absl::StrCat("\n##### ", heading, "\n", ChangesMarkdown(rows.Pointers(), /*strict=*/false));
  if (!rows.rest.empty()) absl::StrAppend(&text, "\n", rows.rest, "\n");
  for (const Change& change : rows.with_functions) text += FunctionsMarkdown(change);
  return text;
}

}  // namespace

std::string RenderHistoryTable(const History& history) {
  std::string text = Paragraph("", history.range + ": " + OutcomeOf(history));
  for (const HistoryPart& part : PartsOf(history)) {
    absl::StrAppend(&text, "\n", part.title, ":\n");
    for (const Step& step : part.steps) {
      const StepRows rows = RowsOf(step, kMostRowsOfStep);
      absl::StrAppend(&text, "\n", Paragraph("> ", HeadingOf(step, history)),
                      ChangesTable(rows.Pointers()));
      if (!rows.rest.empty()) text += Paragraph("  ", rows.rest);
      for (const Change& change : rows.with_functions) text += FunctionsTable(change);
    }
  }
  const std::vector<std::string> notes = NotesOn(history);
  if (!notes.empty()) text += '\n';
  for (const std::string& note : notes) text += Paragraph("", note);
  return text;
}

std::string RenderHistoryMarkdown(const History& history) {
  std::string text =
      absl::StrCat("### ", MarkdownText(history.range), "\n\n**", OutcomeOf(history), "**\n");
  int left_out = 0;
  for (const HistoryPart& part : PartsOf(history)) {
    if (left_out == 0) absl::StrAppend(&text, "\n#### ", part.title, "\n");
    for (const Step& step : part.steps) {
      const std::string more = StepMarkdown(step, history);
      if (left_out > 0 || text.size() + more.size() > kMostMarkdownBytes) {
        ++left_out;
      } else {
        text += more;
      }
    }
  }
  if (left_out > 0) absl::StrAppend(&text, "\nAnd ", left_out, " more, in history.html.\n");
  for (const std::string& note : NotesOn(history))
    absl::StrAppend(&text, "\n", MarkdownText(note), "\n");
  return text;
}

}  // namespace ladder::bench
