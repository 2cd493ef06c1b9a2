#include "bench/report/history/history_text.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/report/history/history_words.h"
#include "bench/report/text/change_text.h"

namespace ladder::bench {

Document StepDocument(const Step& step, const History& history, std::size_t most_rows) {
  constexpr std::size_t kMostCasesWithFunctions = 3;
  std::vector<Change> changes = step.changes;
  changes.resize(std::min(most_rows, changes.size()));
  for (Change& change : changes) {
    // These are about passing a gate.
    change.advisory = false;
    change.seconds_to_settle.reset();
  }
  const bool has_link = step.span.Length() == 1 && !history.commit_url.empty();
  Document document;
  document.Add(Title{3, HeadingOf(step, history),
                     has_link ? history.commit_url + history.commits[step.span.last].id : ""});
  document.Add(Tone::kPlain, {SurenessOf(step)});
  document.Add(ChangesTable(changes, /*strict=*/false));
  if (step.changes.size() > most_rows) {
    document.Add(Tone::kNote, {absl::StrCat("And ", step.changes.size() - most_rows,
                                            " more, in history.json.")});
  }
  std::set<std::string> named;
  for (const Change& change : changes) {
    if (!change.functions.empty() && named.size() < kMostCasesWithFunctions &&
        named.insert(change.name).second)
      document.Add(FunctionsTable(change));
  }
  return document;
}

Document HistoryDocument(const History& history) {
  constexpr std::size_t kMostRowsOfStep = 12;
  Document document;
  document.Add(Title{1, history.range});
  document.Add(Tone::kOutcome, {OutcomeOf(history)});
  for (const HistoryPart& part : PartsOf(history)) {
    document.Add(Title{2, part.title});
    for (const Step& step : part.steps) document.Add(StepDocument(step, history, kMostRowsOfStep));
  }
  document.Add(Tone::kPlain, NotesOn(history));
  return document;
}

}  // namespace ladder::bench
