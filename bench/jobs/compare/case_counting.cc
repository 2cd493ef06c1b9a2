// The part of CaseComparison that says what its counts and its machine code can tell.

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "bench/analyze/compare/profiles.h"
#include "bench/jobs/compare/case_comparison.h"
#include "bench/results/benchmark_name.h"

namespace ladder::bench {
namespace {

// On a log scale. More than a layout costs, so the program runs other code when it is counted.
constexpr double kUnexplainedSlowdown = 0.25;

// A command that takes longer to count is counted only to explain a change.
constexpr double kCheapCountSeconds = 6;

}  // namespace

// A time that a case reports itself need have nothing to do with what the CPU does.
bool CaseComparison::CanBeCounted() const {
  const Point& point = trials_[1].point();
  const bool tells = setup_.metric != Metric::kTime || point.clock != Clock::kManual;
  return tells && setup_.cannot_count.empty() && counts_.trouble().empty() &&
         !ReadBenchmarkName(match_.new_name).threads;
}

// A suite counts its own work. A program with the same code may still load other data, or a
// plug-in.
bool CaseComparison::AlwaysCounts() const {
  return setup_.metric == Metric::kInstructions ||
         (setup_.sides[1]->catalogue().empty() && !setup_.code.IsOneFile());
}

bool CaseComparison::NeedsExplaining(const Change& change) const {
  return setup_.explains_all ? change.HasMoved() : change.IsWorse();
}

bool CaseComparison::WantsCount() const {
  if (!CanBeCounted() || counts_.IsConfirmed()) return false;
  // Work has given the verdict, and a count only names the functions.
  if (setup_.metric == Metric::kWork) return !counts_.profiles() && NeedsExplaining(WorkChange());
  if (counts_.Moved(Metric::kAllocations)) return true;
  if (setup_.explains_all) {
    if (!counts_.profiles() && std::ranges::any_of(memory_and_work_, &Change::HasMoved))
      return true;
    if (AlwaysCounts() && counts_.profiles() &&
        counts_.Judge(Metric::kInstructions).verdict != Verdict::kSame)
      return true;
  }
  if (setup_.metric == Metric::kInstructions)
    return !counts_.profiles() || counts_.Moved(Metric::kInstructions);

  const bool counts_anyway = AlwaysCounts() && (!setup_.IsOfWholeCommands() ||
                                                SecondsFor(Step::kCount) < kCheapCountSeconds);
  if (!IsOpen()) return !counts_.profiles() && (counts_anyway || NeedsExplaining(timer_->Judge()));
  if (has_identical_code_) return CountsDenyIdentity();
  // Counts may show that a program runs the same code. A suite's is known from its entry.
  if (!AlwaysCounts() || counts_.Agree() || counts_.was_counted_alone()) return false;
  // A clear change is settled sooner by a few more pairs.
  const double seconds = SecondsFor(Step::kCount);
  return timer_->seconds_spent() > seconds / 4 &&
         timer_->SecondsToSettle().value_or(kForever) > seconds;
}

bool CaseComparison::GoesByTime() const {
  if (setup_.metric != Metric::kInstructions) return setup_.metric == Metric::kTime;
  return counts_.profiles() ? counts_.Vary() || !WhatCountsMiss().empty() : !CanBeCounted();
}

// More instructions fail a case whatever else it does. To clear it, they must be all that it does.
std::string CaseComparison::WhatCountsMiss() const {
  if (!counts_.profiles() ||
      counts_.Judge(Metric::kInstructions).ratio > 1 + match_.threshold.value_or(setup_.threshold))
    return "";
  const auto& [before, after] = *counts_.profiles();
  if (!setup_.IsOfWholeCommands() && (before.StartsProcesses() || after.StartsProcesses()))
    return "it works in other processes";
  if (setup_.code.HiddenCodeAgrees({trials_[0].trial.entry, trials_[1].trial.entry},
                                   {before.files, after.files}) == false)
    return "code that valgrind hides from it, such as AVX-512, may have changed";
  const double slowdown = timer_->ratios().sorted().empty() ? std::log(*timer_->Judge().ratio)
                                                            : ApparentSlowdown(timer_->ratios());
  if (slowdown > std::max(0.0, SimulatedSlowdown(before, after)) + kUnexplainedSlowdown)
    return "its time has grown by far more than valgrind sees";
  return "";
}

bool CaseComparison::CountsDenyIdentity() const {
  const auto& profiles = counts_.profiles();
  return profiles && !counts_.Vary() &&
         (counts_.Moved(Metric::kInstructions) ||
          std::abs(SimulatedSlowdown((*profiles)[0], (*profiles)[1])) > kLuckOfAddresses);
}

// Equal counts alone would not do, since one instruction may be slower than another. Valgrind does
// not see into the kernel, nor the code that it hides from the program.
bool CaseComparison::RunsSameCode() const {
  if (trials_[1].point().clock == Clock::kManual) return false;
  if (has_identical_code_) {
    const auto is_same = [](const Change& change) { return change.verdict == Verdict::kSame; };
    return std::ranges::all_of(memory_and_work_, is_same) && !CountsDenyIdentity();
  }
  if (!AlwaysCounts() || !counts_.Agree() || trials_[0].trial.is_uneven ||
      trials_[1].trial.is_uneven)
    return false;
  const auto& [before, after] = *counts_.profiles();
  return !before.MakesSystemCalls() && !after.MakesSystemCalls() &&
         setup_.code.FunctionsAgree({before.files, after.files}) &&
         setup_.code.HiddenCodeAgrees({}, {before.files, after.files}) == true;
}

// The same code may read other data, which only its counts would show.
bool CaseComparison::OnlyAddressesDiffer() const {
  if (setup_.metric != Metric::kTime || as_built_) return false;
  if (!AlwaysCounts() || counts_.profiles()) return RunsSameCode();
  return setup_.cannot_count.empty() && timer_->Judge().clock == Clock::kCpu &&
         (has_identical_code_ || setup_.code.IsOnlyRelinked());
}

TimeVerdict CaseComparison::JudgeTimes(bool misses_no_work) const {
  if (!setup_.paired() || setup_.metric == Metric::kWork) return {.is_final = true};
  TimeEvidence evidence = timer_->Evidence();
  if (was_tried_alone_) evidence.by_looks = Verdict::kUnsure;  // Its own launches know better.
  evidence.misses_no_work = misses_no_work;
  evidence.runs_same_code = RunsSameCode();
  evidence.has_same_input = setup_.sides[1]->IsLiveSuite() && !as_built_;
  // That takes time to find out.
  evidence.only_addresses_differ = HasMoved(evidence.by_pairs) && OnlyAddressesDiffer();
  return JudgeTime(evidence, time_threshold());
}

bool CaseComparison::NoCountMoved() const {
  return counts_.profiles() ? counts_.Agree() : RunsSameCode();
}

// Only the program is linked again, which moves nothing in a library of the project's own.
bool CaseComparison::NeedsOtherLayouts() const {
  const auto& profiles = counts_.profiles();
  if (profiles) {
    const auto is_own = [&](const auto& file) {
      return !(*profiles)[0].files.contains(file.first);
    };
    if (std::ranges::count_if((*profiles)[1].files, is_own) > 1) return false;
  }
  return setup_.can_relink && !as_built_ && NeedsExplaining(timer_->Judge()) &&
         (NoCountMoved() || (profiles && MayDifferByAddresses((*profiles)[0], (*profiles)[1])));
}

}  // namespace ladder::bench
