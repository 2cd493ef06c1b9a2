#include "bench/report/text/change_text.h"

#include <algorithm>
#include <cmath>
#include <map>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include "bench/analyze/compare/unpaired.h"
#include "bench/report/printable.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr int kFewCases = 30;
constexpr int kFunctionLength = 100;

std::string Cell(Metric metric, const std::optional<double>& value) {
  return value ? FormatValue(*value, UnitOf(metric)) : "";
}

// Whatever is in a template's or a call's brackets gives way first.
std::string ShortName(const std::string& function) {
  std::string name = absl::StrReplaceAll(Printable(function), {{"(anonymous namespace)::", ""}});
  if (Length(name) <= kFunctionLength) return name;
  std::string outline;
  int depth = 0;
  for (const char c : name) {
    const bool opens = c == '<' || c == '(';
    depth -= depth > 0 && (c == '>' || c == ')') ? 1 : 0;
    if (depth == 0) absl::StrAppend(&outline, std::string(1, c), opens ? "…" : "");
    depth += opens ? 1 : 0;
  }
  // An operator's own brackets may not close.
  return Elide(depth == 0 ? outline : name, kFunctionLength);
}

// What a comparison that has passed could have missed, after a space.
std::string WhatMayBeMissed(const Comparison& comparison) {
  double most = 0;
  int unbounded = 0;
  for (const Change& change : comparison.changes) {
    if (change.secondary || change.allowed) continue;
    // Two saved runs may agree only by their drift.
    if (!comparison.paired && change.clock) most = std::max(most, 1 + kDriftBetweenRuns);
    if (change.verdict != Verdict::kUnsure) continue;
    most = std::max(most, change.interval.value_or(Interval()).high);
    unbounded += change.interval ? 0 : 1;
  }
  std::string text;
  if (most > 1) text = " A slowdown of up to " + FormatRatio(most) + " could have been missed.";
  if (unbounded > 0)
    text += " Too few pairs were taken to bound " + Counted(unbounded, "case") + ".";
  return text;
}

std::string ClockRemark(Clock clock) {
  return clock == Clock::kWall ? "by wall time" : "by the time that it reports";
}

// Why it has that verdict, or what would settle it.
std::string RemarkOn(const Change& change) {
  std::vector<std::string> parts;
  if (change.clock > Clock::kCpu) parts.push_back(ClockRemark(*change.clock));
  if (change.suspect && !change.advisory) parts.emplace_back("a suspect");
  if (!change.detail.empty()) parts.push_back(change.detail);
  if (change.seconds_to_settle)
    parts.push_back("needs about " + FormatSeconds(*change.seconds_to_settle));
  if (change.allowed && change.IsWorse()) parts.emplace_back("allowed");
  if (change.advisory && change.IsWorse()) parts.emplace_back("only time decides");
  return absl::StrJoin(parts, "; ");
}

}  // namespace

std::string FormatRatio(double ratio) {
  if (ratio >= 100) return absl::StrFormat("%.0f×", ratio);
  if (ratio >= 2) return absl::StrFormat("%.2f×", ratio);
  if (ratio > 0 && ratio < 0.01) return absl::StrFormat("1/%.0f", 1 / ratio);
  return absl::StrFormat("%+.1f%%", 100 * (ratio - 1));
}

Table ChangesTable(const std::vector<Change>& changes, bool strict) {
  Table table = {.columns = {{"verdict"},
                             {"case"},
                             {"metric"},
                             {"old", true},
                             {"new", true},
                             {"change", true},
                             {"interval", true}},
                 .speaks_for_itself = true,
                 .is_wide = true};
  for (const Change& change : changes) {
    const bool has_width = change.interval && UnitOf(change.metric) == Unit::kNanoseconds;
    table.rows.push_back(
        {{NameOf(change.verdict), change.name, change.old_value ? NameOf(change.metric) : "",
          Cell(change.metric, change.old_value), Cell(change.metric, change.new_value),
          change.ratio ? FormatRatio(*change.ratio) : "",
          has_width
              ? FormatRatio(change.interval->low) + " to " + FormatRatio(change.interval->high)
              : ""},
         RemarkOn(change),
         change.Fails(strict)});
  }
  return table;
}

Table FunctionsTable(const Change& change) {
  const auto count = [](double value) { return FormatValue(value, Unit::kCount); };
  Table table = {.caption = absl::StrCat(NameOf(change.event), " in one call of ", change.name,
                                         ", ", count(change.all_functions.old_count), " → ",
                                         count(change.all_functions.new_count)),
                 .columns = {{"old", true}, {"new", true}, {"function"}},
                 .is_wide = true};
  for (const FunctionChange& function : change.functions) {
    table.rows.push_back(
        {{count(function.old_count), count(function.new_count), ShortName(function.name)},
         function.line > 0 ? absl::StrCat(function.file, ":", function.line) : ""});
  }
  return table;
}

std::vector<const Change*> Shown(const Comparison& comparison) {
  const bool few = std::ranges::count(comparison.changes, false, &Change::secondary) <= kFewCases;
  std::vector<const Change*> shown;
  for (const Change& change : comparison.changes) {
    if (change.verdict != Verdict::kSame || change.output_changed ||
        (few && (!change.secondary || change.advisory)))
      shown.push_back(&change);
  }
  return shown;
}

std::string TitleOf(const Comparison& comparison) {
  return comparison.old_label + " → " + comparison.new_label;
}

std::string OutcomeOf(const Comparison& comparison) {
  std::map<Verdict, int> counts;
  for (const Change& change : comparison.changes) {
    if (change.advisory) continue;
    if (change.verdict != Verdict::kSame || !change.secondary) ++counts[change.verdict];
  }
  const auto count = [](std::string* out, const auto& entry) {
    absl::StrAppend(out, entry.second, " ", NameOf(entry.first));
  };
  std::string outcome(ConclusionName(comparison.Conclude()));
  outcome[0] = absl::ascii_toupper(outcome[0]);
  return absl::StrFormat(
      "%s: %s (threshold %g%%).%s", comparison.ComparedAnything() ? outcome : "Nothing compared",
      absl::StrJoin(counts, ", ", count), 100 * comparison.threshold,
      comparison.Conclude() == Conclusion::kPassed ? WhatMayBeMissed(comparison) : "");
}

std::vector<std::string> NotesOn(const Comparison& comparison) {
  std::vector<std::string> notes = comparison.notes;
  if (std::ranges::any_of(comparison.changes, &Change::output_changed))
    notes.emplace_back(
        "Where a command's output has changed, the two sides may not be doing the same job.");
  if (std::ranges::count(comparison.changes, Clock::kCpu, &Change::clock) > 0)
    notes.emplace_back("Times are CPU time, unless a row names another clock.");
  const auto by_counts = std::ranges::count_if(comparison.changes, [](const Change& change) {
    return change.clock && change.verdict == Verdict::kSame && change.basis == Basis::kCounts;
  });
  if (by_counts > 0) {
    notes.push_back(
        absl::StrCat("For ", by_counts, by_counts == 1 ? " case" : " cases",
                     ", `same` rests on unchanged machine code, which no time contradicts."));
  }
  if (comparison.budget_to_settle) {
    notes.push_back(absl::StrFormat(
        "About --budget %.0fs would settle the unsure cases; a --filter for them needs less.",
        std::ceil(1.2 * *comparison.budget_to_settle)));
  }
  return notes;
}

}  // namespace ladder::bench
