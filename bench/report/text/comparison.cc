#include "bench/report/text/comparison.h"

#include <cstddef>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/report/text/change_text.h"
#include "bench/results/formats/change_json.h"
#include "bench/results/formats/json.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMaxUnsettledRows = 40;

// With nothing in it to act on.
bool IsUnsettled(const Change& change) {
  return (change.verdict == Verdict::kUnsure && !change.suspect) ||
         (change.verdict == Verdict::kIncomparable && !change.lost);
}

}  // namespace

Document ComparisonDocument(const Comparison& comparison) {
  // Thousands of unsettled rows would push the findings off the screen.
  std::vector<Change> rows;
  std::size_t unsettled = 0;
  for (const Change* change : Shown(comparison)) {
    if (!IsUnsettled(*change) || ++unsettled <= kMaxUnsettledRows) rows.push_back(*change);
  }
  Document document;
  document.Add(Title{1, TitleOf(comparison)});
  document.Add(Tone::kOutcome, {OutcomeOf(comparison)});
  document.Add(ChangesTable(rows, comparison.strict));
  if (unsettled > kMaxUnsettledRows) {
    document.Add(Tone::kNote,
                 {absl::StrCat("And ", unsettled - kMaxUnsettledRows,
                               " more that are unsure or incomparable, in compare.json.")});
  }
  for (const Change& change : comparison.changes) document.Add(FunctionsTable(change));
  document.Add(Tone::kPlain, NotesOn(comparison));
  return document;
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
