#include "bench/report/text/change_text.h"

#include <algorithm>
#include <cmath>
#include <map>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr int kFewCases = 30;

std::string Cell(Metric metric, const std::optional<double>& value) {
  return value ? FormatValue(*value, UnitOf(metric)) : "";
}

// The metric that stands for a case: time, unless only counts were compared.
Metric MainMetric(const Comparison& comparison) {
  return std::ranges::count(comparison.changes, Metric::kTime, &Change::metric) > 0 ? Metric::kTime
                                                                                    : Metric::kWork;
}

}  // namespace

std::string FormatRatio(double ratio) {
  if (ratio >= 100) return absl::StrFormat("%.0f×", ratio);
  if (ratio >= 2) return absl::StrFormat("%.2f×", ratio);
  if (ratio > 0 && ratio < 0.01) return absl::StrFormat("1/%.0f", 1 / ratio);
  return absl::StrFormat("%+.1f%%", 100 * (ratio - 1));
}

ChangeRow RowOf(const Change& change) {
  const bool has_width = change.interval && change.metric == Metric::kTime;
  return {std::string(VerdictName(change.verdict)),
          change.name,
          change.old_value ? NameOf(change.metric) : "",
          Cell(change.metric, change.old_value),
          Cell(change.metric, change.new_value),
          change.ratio ? FormatRatio(*change.ratio) : "",
          has_width
              ? FormatRatio(change.interval->low) + " to " + FormatRatio(change.interval->high)
              : ""};
}

std::string RemarkOn(const Change& change) {
  std::vector<std::string> parts;
  if (!change.detail.empty()) parts.push_back(change.detail);
  if (change.seconds_to_settle)
    parts.push_back("needs about " + FormatSeconds(*change.seconds_to_settle));
  if (change.allowed && (change.verdict == Verdict::kSlower || change.verdict == Verdict::kMore))
    parts.emplace_back("allowed");
  if (change.advisory && change.verdict == Verdict::kMore) parts.emplace_back("only time decides");
  return absl::StrJoin(parts, "; ");
}

std::vector<const Change*> Shown(const Comparison& comparison) {
  const Metric main = MainMetric(comparison);
  const bool few = std::ranges::count(comparison.changes, main, &Change::metric) <= kFewCases;
  std::vector<const Change*> shown;
  for (const Change& change : comparison.changes) {
    if (change.verdict != Verdict::kSame || (few && (change.metric == main || change.advisory)))
      shown.push_back(&change);
  }
  return shown;
}

std::string TitleOf(const Comparison& comparison) {
  return comparison.old_label + " → " + comparison.new_label;
}

std::string OutcomeOf(const Comparison& comparison) {
  const Metric main = MainMetric(comparison);
  std::map<Verdict, int> counts;
  for (const Change& change : comparison.changes) {
    if (change.advisory) continue;
    if (change.verdict != Verdict::kSame || change.metric == main) ++counts[change.verdict];
  }
  const auto count = [](std::string* out, const auto& entry) {
    absl::StrAppend(out, entry.second, " ", std::string(VerdictName(entry.first)));
  };
  const char* outcome = comparison.Failures() > 0 ? "Failed" : "Passed";
  return absl::StrFormat("%s: %s (threshold %g%%).",
                         comparison.ComparedAnything() ? outcome : "Nothing compared",
                         absl::StrJoin(counts, ", ", count), 100 * comparison.threshold);
}

std::vector<std::string> NotesOn(const Comparison& comparison) {
  std::vector<std::string> notes = comparison.notes;
  if (comparison.budget_to_settle) {
    notes.push_back(absl::StrFormat(
        "About --budget %.0fs would settle the unsure cases; a --filter for them needs less.",
        std::ceil(1.2 * *comparison.budget_to_settle)));
  }
  return notes;
}

}  // namespace ladder::bench
