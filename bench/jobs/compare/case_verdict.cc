// The part of CaseComparison that says what is known.

#include <algorithm>
#include <cmath>
#include <iterator>

#include <absl/strings/str_cat.h>

#include "bench/analyze/compare/profiles.h"
#include "bench/jobs/compare/case_comparison.h"
#include "bench/jobs/compare/memory_and_work.h"
#include "bench/report/text/change_text.h"
#include "bench/results/benchmark_name.h"
#include "bench/support/units.h"

namespace ladder::bench {

Change CaseComparison::TimeChange() const {
  constexpr double kLuckOfRate = 2;
  Change change = timer_->Judge();
  // Steps that the old side also gets through at such a rate are ones that the compiler removes.
  if (const std::optional<double> work = trials_[1].steady_work;
      work && change.ratio < 1 && IsImpossible(*work, *change.new_value) &&
      *work / *change.new_value >
          kLuckOfRate * trials_[0].steady_work.value_or(0) / *change.old_value) {
    return {.name = "",
            .old_value = change.old_value,
            .suspect = true,
            .detail = absl::StrCat("no CPU does its ", FormatCount(*work), " counted steps in ",
                                   FormatSeconds(*change.new_value / 1e9),
                                   ": its calls skip their work, or the compiler has removed it")};
  }
  if (!setup_.paired()) return change;
  if (NeedsOtherLayouts()) {
    change.Doubt("no count moved, and the budget ended before other layouts were tried");
    return change;
  }
  const TimeVerdict judged = JudgeTimes();
  if (judged.ground == TimeVerdict::Ground::kOnlyMoved) {
    change.verdict = Verdict::kUnsure;
    change.interval = timer_->Bounds();
    change.detail = "its machine code has only moved, so layout is the likely cause";
    return change;
  }
  if (change.verdict != Verdict::kUnsure || !change.detail.empty()) return change;

  change.verdict = judged.verdict;
  if (judged.ground == TimeVerdict::Ground::kSameCode) {
    change.basis = Basis::kCounts;
    change.detail = "the same machine code";
  } else if (change.verdict == Verdict::kUnsure) {
    // Short runs bound nothing until it is known that they miss no work.
    if (!MissesNoWork()) change.interval.reset();
    // The same code may look a little slower by luck, or by its layout.
    const double suspicious =
        RunsSameCode() ? PassingLimit(time_threshold()) : 1 + time_threshold();
    change.suspect = as_built_ || ran_long_ || Suspicion() > std::log(suspicious);
    if (const std::optional<double> more = timer_->SecondsToSettle(); !more) {
      change.detail = "too near the threshold to settle";
    } else if (*more > 0) {
      change.seconds_to_settle = seconds_spent_ + *more;
    }
  }
  return change;
}

Change CaseComparison::WorkChange() const {
  const auto work = std::ranges::find(memory_and_work_, Metric::kWork, &Change::metric);
  if (work != memory_and_work_.end()) return *work;
  return {.name = "",
          .verdict = Verdict::kIncomparable,
          .detail = CountWorkAlike(setup_) ? "a side has no count of its work"
                                           : "the sides counted on different vector targets"};
}

void CaseComparison::Explain(Change& change) const {
  if (as_built_) {
    const char* const counts = NoCountMoved() ? "no count moved" : "only simulated misses moved";
    change.Remark(NeedsExplaining(change)
                      ? absl::StrCat(counts, ", but it is ", NameOf(change.verdict),
                                     " over other layouts too")
                      : absl::StrCat(FormatRatio(*as_built_->Judge().ratio), " as built, but ",
                                     counts, "; this is over other layouts"));
    if (NoCountMoved() || !NeedsExplaining(change)) return;
  }
  const bool time_moved = change.verdict == Verdict::kSlower || change.verdict == Verdict::kFaster;
  if (time_moved && NoCountMoved() && setup_.metric == Metric::kTime) {
    change.Remark(RunsSameCode()
                      ? "no count moved, so layout is a likely cause"
                      : "no count moved, so the cause may be slower instructions, layout, or what "
                        "valgrind does not see: waiting, the kernel, AVX-512");
    return;
  }
  if (!NeedsExplaining(change) && !change.suspect) return;
  if (const auto& profiles = counts_.profiles()) {
    const auto& [before, after] = *profiles;
    Event event = Event::kInstructions;
    if (change.metric == Metric::kTime)
      event = change.IsBetter() ? CostliestGrowth(after, before) : CostliestGrowth(before, after);
    if (!counts_.Agree() || change.metric != Metric::kTime)
      NameFunctions(before, after, event, change);
  } else if (setup_.metric == Metric::kTime && NeedsExplaining(change) &&
             setup_.cannot_count.empty() && change.clock != Clock::kManual) {
    change.Remark("no function is named: " + WhyNotCounted());
  }
}

std::string CaseComparison::WhyNotCounted() const {
  if (ReadBenchmarkName(match_.new_name).threads) return "several threads run its loop";
  if (counts_.Vary()) return "its instructions vary from one launch to the next";
  if (std::string missed = WhatCountsMiss(); !missed.empty()) return missed;
  return counts_.trouble().empty() ? "the budget left no time to count" : counts_.trouble();
}

Change CaseComparison::MainChange() const {
  if (obstacle_) return *obstacle_;
  Change unreached{.name = "", .suspect = ran_long_, .detail = "not reached within the budget"};
  if (!timer_) return unreached;
  if (setup_.metric == Metric::kWork) {
    Change work = WorkChange();
    Explain(work);
    return work;
  }
  if (!GoesByTime() && !counts_.profiles()) return unreached;

  Change change = GoesByTime() ? TimeChange() : counts_.Judge(Metric::kInstructions);
  Explain(change);
  if (setup_.metric == Metric::kInstructions && GoesByTime() && setup_.cannot_count.empty())
    change.Remark("not counted: " + WhyNotCounted());
  return change;
}

std::vector<Change> CaseComparison::OtherChanges(const Change& main) const {
  if (setup_.metric == Metric::kWork || !timer_) return {};
  std::vector<Change> changes = memory_and_work_;
  if (const std::optional<Change> cpu = timer_->JudgeCpuTime();
      cpu && main.clock == Clock::kWall && cpu->verdict != main.verdict) {
    // More work for less waiting is a fair trade.
    changes.emplace_back(*cpu).advisory =
        main.verdict == Verdict::kFaster || JudgeTimes().ground == TimeVerdict::Ground::kOnlyMoved;
  }
  if (!counts_.profiles()) return changes;
  if (std::ranges::count(changes, Metric::kAllocations, &Change::metric) == 0) {
    // Beside a time, the gate shows them only if they have changed.
    const Change allocations = counts_.Judge(Metric::kAllocations);
    if (allocations.verdict != Verdict::kSame || setup_.metric == Metric::kInstructions ||
        setup_.explains_all)
      changes.push_back(allocations);
  }
  if ((setup_.explains_all || setup_.metric == Metric::kInstructions) && AlwaysCounts() &&
      main.metric != Metric::kInstructions)
    changes.push_back(counts_.Judge(Metric::kInstructions));
  if (!setup_.explains_all) return changes;
  for (Change& change : changes) {
    if (change.HasMoved())
      NameFunctions((*counts_.profiles())[0], (*counts_.profiles())[1], Event::kInstructions,
                    change);
  }
  return changes;
}

std::vector<Change> CaseComparison::Changes() const {
  if (!is_case_) return {};
  std::vector<Change> changes = {MainChange()};
  Change& main = changes.front();
  main.secondary = false;
  if (!main.old_value) main.metric = setup_.metric;
  if (main.metric != Metric::kTime) main.basis = Basis::kCounts;
  if (IsOnBothSides() && match_.old_name == name() && match_.new_name != name())
    main.Remark("now called " + match_.new_name);

  if (const Trial &before = trials_[0].trial, &after = trials_[1].trial;
      timer_ && before.output != after.output) {
    main.output_changed = !before.output_varies && !after.output_varies;
    main.Remark(main.output_changed ? "its output has changed"
                                    : "its output varies from run to run");
  }
  if (match_.threshold)
    main.Remark(absl::StrCat("its threshold is ", 100 * *match_.threshold, "%"));
  std::ranges::move(OtherChanges(main), std::back_inserter(changes));
  for (Change& change : changes) {
    change.name = name();
    change.threshold = match_.threshold;
    change.advisory |= change.secondary &&
                       (change.metric == Metric::kWork || change.metric == Metric::kInstructions);
  }
  return changes;
}

}  // namespace ladder::bench
