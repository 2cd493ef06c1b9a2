#include "bench/report/history/history_words.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

#include "bench/analyze/history/chain.h"
#include "bench/report/printable.h"
#include "bench/report/text/change_text.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMostInANote = 8;

// "a1b2c3..d4e5f6", which git reads as the same commits.
std::string RangeOf(const Span& span, const History& history) {
  return ShortId(history.commits[span.first]) + ".." + ShortId(history.commits[span.last]);
}

std::string FirstFew(std::vector<std::string> items) {
  if (items.size() <= kMostInANote) return Listed(items);
  const std::string rest = absl::StrCat(items.size() - kMostInANote, " more");
  items.resize(kMostInANote);
  items.push_back(rest);
  return Listed(items);
}

std::string WhyNoNarrower(const Span& span, const History& history) {
  const auto between = std::span(history.commits).subspan(span.first + 1, span.Length() - 1);
  const auto broken = std::ranges::count(between, false, &HistoryCommit::built);
  if (broken == std::ssize(between))
    return broken == 1 ? "the first does not build" : "all but the last do not build";
  return "their changes could not be told apart, and this is their sum";
}

}  // namespace

std::vector<Step> SuspectsOf(const History& history) {
  std::vector<Step> leaning = history.unsure;
  for (Step& step : leaning)
    std::erase_if(step.changes,
                  [&](const Change& change) { return !Leans(change, history.threshold); });
  std::erase_if(leaning, [](const Step& step) { return step.changes.empty(); });
  return leaning;
}

std::string ShortId(const HistoryCommit& commit) { return commit.id.substr(0, 10); }

std::string OutcomeOf(const History& history) {
  if (history.series.empty() && history.breaks.empty() && !history.unmeasured.empty())
    return "Nothing was compared: see the notes.";
  const auto drifts = std::ranges::count(history.steps, true, &Step::is_drift);
  const auto steps = std::ssize(history.steps) - drifts;
  std::vector<std::string> found;
  if (steps > 0) found.push_back(Counted(steps, "step"));
  if (drifts > 0) found.push_back(Counted(drifts, "drift"));
  std::string outcome = absl::StrFormat(
      "%s found in %s, %d of them built (threshold %g%%).",
      found.empty() ? "No step" : Listed(found), Counted(std::ssize(history.commits), "commit"),
      std::ranges::count(history.commits, true, &HistoryCommit::built), 100 * history.threshold);
  std::set<std::string> lost;
  for (const Step& step : history.breaks) {
    for (const Change& change : step.changes) {
      if (change.lost) lost.insert(change.name);
    }
  }
  if (!lost.empty())
    absl::StrAppend(&outcome, " ", Counted(std::ssize(lost), "case"),
                    " went, broke or changed on the way.");
  if (!history.unmeasured.empty() || !history.unsure.empty())
    outcome += " Not all is settled: see the notes.";
  return outcome;
}

std::string HeadingOf(const Step& step, const History& history) {
  const Span& span = step.span;
  const HistoryCommit& last = history.commits[span.last];
  if (span.Length() == 1) return ShortId(last) + " " + Elide(Printable(last.subject), 200);
  const std::string commits = Counted(span.Length(), "commit") + ", " + RangeOf(span, history);
  return step.is_drift ? "A drift over " + commits
                       : absl::StrCat("Within ", commits, ": ", WhyNoNarrower(span, history));
}

std::string SurenessOf(const Step& step) {
  const Change& worst = step.changes.front();
  if (worst.verdict == Verdict::kUnsure)
    return "Not sure: it leans this way, but noise alone could do as much.";
  if (!worst.HasMoved()) return "";
  if (worst.metric != Metric::kTime || worst.basis == Basis::kCounts)
    return "Sure: this was counted, and counts have no noise.";
  if (!worst.interval) return "Sure that it moved, but not by how much.";
  return absl::StrCat("Sure that it moved: ", Counted(worst.pairs, "pair"), " of runs put ",
                      Elide(Printable(worst.name), 80), " between ",
                      FormatRatio(worst.interval->low), " and ", FormatRatio(worst.interval->high),
                      ".");
}

std::vector<HistoryPart> PartsOf(const History& history) {
  std::vector<HistoryPart> parts = {{"Steps, the worst first", history.steps},
                                    {"Cases that came, went or changed", history.breaks},
                                    {"Signs of a change, but no proof", SuspectsOf(history)}};
  std::erase_if(parts, [](const HistoryPart& part) { return part.steps.empty(); });
  return parts;
}

std::vector<std::string> NotesOn(const History& history) {
  std::vector<std::string> notes;
  std::vector<std::string> ranges;
  ranges.reserve(history.unmeasured.size());
  for (const Span& span : history.unmeasured)
    ranges.push_back(
        absl::StrCat(RangeOf(span, history), " (", Counted(span.Length(), "commit"), ")"));
  if (!ranges.empty()) notes.push_back("Nothing is known of " + FirstFew(ranges) + ".");

  std::vector<std::string> broken;
  for (const HistoryCommit& commit : history.commits) {
    if (commit.built == false) broken.push_back(ShortId(commit));
  }
  if (!broken.empty())
    notes.push_back("No program to measure was built at " + FirstFew(broken) + ".");
  for (std::size_t shown = 0; const HistoryCommit& commit : history.commits) {
    if (!commit.failure.empty() && ++shown <= kMostInANote) notes.push_back(commit.failure + ".");
  }

  std::set<std::string> unsure;
  for (const Step& step : history.unsure) {
    for (const Change& change : step.changes) unsure.insert(Elide(Printable(change.name), 80));
  }
  if (!unsure.empty()) {
    notes.push_back(
        absl::StrCat("Unsure in ", Counted(std::ssize(history.unsure), "comparison"),
                     ", where a small step could hide: ", FirstFew({unsure.begin(), unsure.end()}),
                     ". With a larger --budget, this takes them up again: ", history.command));
  }
  if (history.series.empty() && history.breaks.empty() && history.unsure.empty() &&
      history.unmeasured.empty())
    notes.emplace_back(
        "No case was measured: the commits give one program, or none of its cases can be run.");
  notes.insert(notes.end(), history.notes.begin(), history.notes.end());
  return notes;
}

}  // namespace ladder::bench
