// The part of CaseComparison that says what is known.

#include <algorithm>
#include <cmath>

#include "bench/analyze/compare/profiles.h"
#include "bench/jobs/compare/case_comparison.h"
#include "bench/jobs/compare/memory_and_work.h"
#include "bench/report/text/change_text.h"
#include "bench/results/benchmark_name.h"

namespace ladder::bench {

Change CaseComparison::TimeChange() const {
  constexpr double kChanceOfLean = 0.05;
  Change change = timer_->Judge();
  if (!setup_.paired()) return change;
  if (NeedsOtherLayouts()) {
    change.Doubt("no count moved, and the budget ended before other layouts were tried");
    return change;
  }
  if (change.verdict != Verdict::kUnsure) return change;

  // A count that was not confirmed may itself be luck, in any of the cases.
  const double chance = kChanceOfLean / (counts_.IsConfirmed() ? 1 : setup_.cases);
  if (IsSameByCounts()) {
    change.verdict = Verdict::kSame;
    change.basis = Basis::kCounts;
    change.detail = has_identical_code_ ? "the same machine code" : "the same counts";
  } else if (DoesMore() && counts_.was_counted_alone() &&
             LeanSlower(timer_->ratios(), setup_.time_threshold, chance)) {
    change.verdict = Verdict::kSlower;
    change.basis = Basis::kCounts;
    change.detail = "by its instructions; the time leans that way, but is too noisy to prove it";
  } else {
    change.suspect = as_built_ || ran_long_ || Suspicion() > std::log1p(setup_.time_threshold);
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
    change.Remark(change.verdict == Verdict::kSlower
                      ? "no count moved, but it is slower over other layouts too"
                      : FormatRatio(*as_built_->Judge().ratio) +
                            " as built, but no count moved; this is over other layouts");
    return;
  }
  const bool time_moved = change.verdict == Verdict::kSlower || change.verdict == Verdict::kFaster;
  if (time_moved && NoCountMoved()) {
    change.Remark(CountsVouch()
                      ? "no count moved, so layout is a likely cause"
                      : "no count moved, so the cause may be layout, or what valgrind does not "
                        "see: waiting, the kernel, AVX-512");
    return;
  }
  if (!change.IsWorse() && !change.suspect) return;
  if (const auto& profiles = counts_.profiles()) {
    const auto& [before, after] = *profiles;
    const Event event =
        change.metric == Metric::kTime ? CostliestGrowth(before, after) : Event::kInstructions;
    if (!counts_.Agree() || change.metric != Metric::kTime)
      NameFunctions(before, after, event, change);
  } else if (setup_.metric == Metric::kTime && change.IsWorse() && setup_.cannot_count.empty() &&
             change.clock != Clock::kManual) {
    change.Remark("no function is named: " + WhyNotCounted());
  }
}

std::string CaseComparison::WhyNotCounted() const {
  if (ReadBenchmarkName(names_[1]).threads) return "several threads run its loop";
  if (counts_.Vary()) return "its instructions vary from one launch to the next";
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

std::vector<Change> CaseComparison::Changes() const {
  if (!is_case_) return {};
  std::vector<Change> changes = {MainChange()};
  Change& main = changes.front();
  main.secondary = false;
  if (!main.old_value) main.metric = setup_.metric;
  if (main.metric != Metric::kTime) main.basis = Basis::kCounts;
  if (IsOnBothSides() && names_[0] == name_ && names_[1] != name_)
    main.Remark("now called " + names_[1]);

  if (setup_.metric != Metric::kWork && timer_) {
    changes.insert(changes.end(), memory_and_work_.begin(), memory_and_work_.end());
    if (counts_.profiles() &&
        std::ranges::count(changes, Metric::kAllocations, &Change::metric) == 0) {
      // Beside a time, they are shown only if they have changed.
      const Change allocations = counts_.Judge(Metric::kAllocations);
      if (allocations.verdict != Verdict::kSame || setup_.metric == Metric::kInstructions)
        changes.push_back(allocations);
    }
  }
  for (Change& change : changes) {
    change.name = name_;
    change.advisory = change.secondary && change.metric == Metric::kWork;
  }
  return changes;
}

}  // namespace ladder::bench
