#include "bench/jobs/compare/case_comparison.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "bench/analyze/compare/changes.h"
#include "bench/analyze/compare/profiles.h"
#include "bench/jobs/compare/memory_and_work.h"
#include "bench/measure/answer_judge.h"
#include "bench/results/benchmark_name.h"

namespace ladder::bench {
namespace {

// A case that takes this much longer than it did no longer finishes.
constexpr double kPatienceFactor = 30;
constexpr double kLeastPatienceSeconds = 2;
// Of what is left of the budget. The rest is for timing the case afterwards.
constexpr double kMostShareOfCount = 0.75;
constexpr std::size_t kPairsBeforeMetering = 6;
constexpr double kCallsToMeter = 50;

}  // namespace

CaseComparison::CaseComparison(const Match& match, ComparisonSetup& setup)
    : setup_(setup), match_(match), counts_(names(), match.threshold.value_or(setup.threshold)) {
  if (match_.old_name.empty()) obstacle_ = {.name = name(), .verdict = Verdict::kAdded};
  if (match_.new_name.empty())
    obstacle_ = {.name = name(), .verdict = Verdict::kRemoved, .lost = true};
  was_tried_alone_ = match_.new_name.empty();
}

CaseComparison::Step CaseComparison::Next(const Deadline& deadline) {
  if (!timer_) return was_tried_alone_ ? Step::kNone : Step::kTry;
  if (DoesMore()) timer_->ExpectChange();
  if (WantsMetering(deadline)) return Step::kMeter;
  if (WantsCount()) {
    if (SecondsFor(Step::kCount) < kMostShareOfCount * deadline.SecondsLeft()) return Step::kCount;
    if (!counts_.profiles()) counts_.GiveUpForTime();
  }
  if (!GoesByTime()) return Step::kNone;
  if (NeedsOtherLayouts()) return Step::kTimeOverLayouts;
  if (!IsOpen()) return Step::kNone;
  return was_tried_alone_ ? Step::kTime : Step::kTry;
}

double CaseComparison::SecondsFor(Step step) const {
  if (step == Step::kMeter)
    return 4 * trials_[1].trial.launch_seconds + kCallsToMeter * CallSeconds();
  if (step != Step::kCount) return timer_ ? timer_->SecondsPerPair() : 0;
  if (!timer_) return kValgrindStartSeconds;
  // It is started, and called a dozen times if that is quick.
  const double launch = std::max(trials_[0].trial.launch_seconds, trials_[1].trial.launch_seconds);
  const double call = setup_.metric == Metric::kWork ? launch : CallSeconds();
  return kValgrindStartSeconds + kValgrindSlowdown * (launch + call + 10 * std::min(call, 0.005));
}

void CaseComparison::Do(Step step, const Deadline& deadline) {
  const Stopwatch watch;
  if (step == Step::kTry && match_.old_name.empty()) TryAddedCase(deadline);
  if (step == Step::kTry && !match_.old_name.empty()) TryBothSides(deadline);
  if (step == Step::kMeter || (step == Step::kTry && WantsMetering(deadline)))
    MeterBothSides(deadline);
  if (step == Step::kTime) TimePair(deadline);
  if (step == Step::kCount) {
    // A new side that spins for ever under valgrind must not take all the budget.
    counts_.CountAlone(setup_, deadline.Within(kPatienceFactor * SecondsFor(step)));
  }
  if (step == Step::kTimeOverLayouts) {
    as_built_.emplace(*timer_);
    timer_.emplace(setup_, match_, Both<Trial>{trials_[0].trial, trials_[1].trial},
                   /*over_layouts=*/true);
  }
  seconds_spent_ += watch.Seconds();
}

double CaseComparison::Suspicion() const {
  if (!timer_) return 0;
  double suspicion = ApparentSlowdown(timer_->ratios());
  if (timer_->ratios().sorted().empty() && setup_.paired() && setup_.metric != Metric::kWork)
    suspicion = std::max(0.0, std::log(*timer_->Judge().ratio / kLuckOfOneLaunch));
  if (const auto& profiles = counts_.profiles(); profiles && !counts_.Agree())
    suspicion = std::max(suspicion, SimulatedSlowdown((*profiles)[0], (*profiles)[1]));
  for (const Change& change : memory_and_work_) {
    if (change.metric == Metric::kWork && change.IsWorse())
      suspicion = std::max(suspicion, std::log(change.ratio.value_or(2)));
  }
  return suspicion;
}

bool CaseComparison::DoesMore() const {
  const auto is_more_work = [](const Change& change) {
    return change.metric == Metric::kWork && change.IsWorse();
  };
  return std::ranges::any_of(memory_and_work_, is_more_work) ||
         (counts_.profiles() && !counts_.Vary() &&
          counts_.Judge(Metric::kInstructions).ratio > 1 + time_threshold());
}

// A case that sets its own time would keep the others waiting.
bool CaseComparison::WantsLook() const {
  if (obstacle_ || ReadBenchmarkName(match_.old_name).sets_min_time ||
      ReadBenchmarkName(match_.new_name).sets_min_time)
    return false;
  if (!timer_) return !was_tried_alone_;
  return GoesByTime() && !was_tried_alone_ && is_even_ != false &&
         !JudgeTimes(/*misses_no_work=*/true).is_final;
}

void CaseComparison::AddLook(const Both<Trial>& look, const Deadline& deadline) {
  if (!timer_) Adopt({TriedCase{look[0]}, {look[1]}}, deadline);
  if (timer_) timer_->AddLook(look);
}

// One iteration may be a set-up, which only a trial of its own can tell.
bool CaseComparison::WantsLongLook() const {
  return timer_ && GoesByTime() && !was_tried_alone_ && !is_even_ &&
         trials_[0].point().iterations > 1 && trials_[1].point().iterations > 1;
}

void CaseComparison::AddLongLook(const Both<Trial>& look) {
  const auto is_even = [&](std::size_t side) {
    return look[side].first_call_seconds < kUnevenRatio * trials_[side].trial.first_call_seconds;
  };
  is_even_ = is_even(0) && is_even(1);
}

bool CaseComparison::IsBounded() const {
  const std::optional<Interval> bounds = timer_ ? timer_->Bounds() : std::nullopt;
  return (bounds && bounds->high < PassingLimit(time_threshold())) ||
         (timer_ && JudgeTimes().verdict == Verdict::kSame);
}

bool CaseComparison::WantsSurvey() const {
  if (!timer_ || setup_.metric == Metric::kWork || setup_.IsOfWholeCommands() || !CanBeCounted() ||
      counts_.profiles() || ReadBenchmarkName(match_.old_name).sets_min_time ||
      ReadBenchmarkName(match_.new_name).sets_min_time)
    return false;
  return AlwaysCounts();
}

double CaseComparison::CallSeconds() const {
  return std::max(trials_[0].point().time(), trials_[1].point().time()) / 1e9;
}

bool CaseComparison::WantsAnswersChecked() const {
  const bool is_unchanged =
      has_identical_code_ ||
      (match_.old_name == match_.new_name &&
       (setup_.code.IsOneFile() || (!timer_ && setup_.paired() && setup_.code.IsIdentical({}))));
  return !match_.new_name.empty() && !is_unchanged &&
         (!obstacle_ || obstacle_->verdict == Verdict::kAdded);
}

void CaseComparison::Break(const std::string& why) {
  obstacle_ = {.name = name(),
               .verdict = Verdict::kBroken,
               .lost = IsOnBothSides(),
               .side_failed = true,
               .detail = why};
  was_tried_alone_ = true;
  timer_.reset();
}

// Saved results give no measure of how long a launch should take.
Deadline CaseComparison::Patience(const Deadline& deadline) const {
  const double seconds =
      setup_.paired() && match_.old_name == match_.new_name && old_trial_seconds_ > 0
          ? std::max(kLeastPatienceSeconds, kPatienceFactor * old_trial_seconds_)
          : std::max(setup_.trial_seconds, kPatienceFactor * old_trial_seconds_);
  return deadline.Within(seconds);
}

void CaseComparison::TryAddedCase(const Deadline& deadline) {
  was_tried_alone_ = true;
  std::optional<TriedCase> tried = TryCase(setup_, 1, match_.new_name, Patience(deadline));
  if (tried) Meter(setup_, 1, *tried, Patience(deadline));
  is_case_ = tried.has_value();
  if (tried && tried->trial.reading.outcome == Outcome::kFailed)
    obstacle_ = {.name = name(),
                 .verdict = Verdict::kBroken,
                 .side_failed = true,
                 .detail = "new: " + tried->trial.reading.trouble};
}

void CaseComparison::TryBothSides(const Deadline& deadline) {
  const Stopwatch watch;
  std::optional<TriedCase> before = TryCase(setup_, 0, match_.old_name, Patience(deadline));
  old_trial_seconds_ = std::max(watch.Seconds(), before ? before->trial.launch_seconds : 0);
  // Nothing that the new side does can be held against an old one that failed.
  const bool old_failed = before && before->trial.reading.outcome > Outcome::kSkipped;
  std::optional<TriedCase> after =
      old_failed ? before : TryCase(setup_, 1, match_.new_name, Patience(deadline));
  was_tried_alone_ = true;
  is_case_ = before || after;
  if (after && after->timed_out && deadline.Passed()) {
    ran_long_ = watch.Seconds() > 5 * old_trial_seconds_;
    return;
  }
  if (before && after) return Adopt({*before, *after}, deadline);
  timer_.reset();
  obstacle_ = {.name = name(),
               .verdict = before ? Verdict::kBroken : Verdict::kIncomparable,
               .side_failed = true,
               .detail = before ? "new: it reported nothing" : "old: it reported nothing"};
}

// Where the budget is short, unchanged code waits until it has been timed.
bool CaseComparison::WantsMetering(const Deadline& deadline) const {
  if (was_metered_ || !timer_ ||
      (!setup_.sides[0]->IsLiveSuite() && !setup_.sides[1]->IsLiveSuite()))
    return false;
  if (setup_.has_time_for_each || !has_identical_code_) return true;
  return (!IsOpen() || timer_->ratios().sorted().size() >= kPairsBeforeMetering) &&
         SecondsFor(Step::kMeter) < deadline.SecondsLeft();
}

void CaseComparison::MeterBothSides(const Deadline& deadline) {
  was_metered_ = true;
  Both<TriedCase> metered = trials_;
  const Stopwatch watch;
  Meter(setup_, 0, metered[0],
        deadline.Within(setup_.trial_seconds + kCallsToMeter * old_trial_seconds_));
  old_trial_seconds_ += watch.Seconds();
  if (metered[0].trial.reading.outcome == Outcome::kMeasured)
    Meter(setup_, 1, metered[1], Patience(deadline));
  if (deadline.Passed()) {
    if (!has_identical_code_) timer_.reset();  // It was not reached.
    return;
  }
  trials_ = metered;
  const Both<Reading> readings = {trials_[0].trial.reading, trials_[1].trial.reading};
  if (std::max(readings[0].outcome, readings[1].outcome) != Outcome::kMeasured)
    return Adopt(trials_, deadline);
  memory_and_work_ = CompareMemoryAndWork(setup_, names(), time_threshold(), readings, deadline);
}

void CaseComparison::Adopt(const Both<TriedCase>& trials, const Deadline& deadline) {
  trials_ = trials;
  const Trial& before = trials[0].trial;
  const Trial& after = trials[1].trial;
  const ComparedSide& judging = *setup_.sides[1];
  obstacle_ = ObstacleBetween(before.reading, after.reading,
                              judging.IsLiveSuite()
                                  ? JudgeOf(*judging.harness, setup_.CaseOn(1, match_.new_name))
                                  : Judge());
  if (!obstacle_ && ReadBenchmarkName(match_.new_name).threads && after.reading.point.threads &&
      DividesByThreads(setup_.sides[0]->platform()).has_value() !=
          DividesByThreads(setup_.sides[1]->platform()).has_value()) {
    obstacle_ = {.name = name(),
                 .verdict = Verdict::kIncomparable,
                 .lost = true,
                 .detail =
                     "one side does not say its version of Google Benchmark, and 1.9 changed what "
                     "the time of threads means"};
  }
  if (obstacle_) {
    // An old side that is too slow for the budget, or fails only now and then, clears nothing.
    obstacle_->lost |= trials[0].timed_out || timer_;
    obstacle_->suspect =
        obstacle_->verdict == Verdict::kIncomparable && Suspicion() > std::log1p(time_threshold());
    return timer_.reset();
  }
  const Ratios looks = timer_ ? timer_->ratios() : Ratios();
  timer_.emplace(setup_, match_, Both<Trial>{before, after}, /*over_layouts=*/false, looks);
  memory_and_work_ = CompareMemoryAndWork(setup_, names(), time_threshold(),
                                          {before.reading, after.reading}, deadline);
  has_identical_code_ = setup_.paired() && setup_.metric == Metric::kTime &&
                        setup_.code.IsIdentical({before.entry, after.entry});
}

void CaseComparison::TimePair(const Deadline& deadline) {
  const std::optional<CaseTimer::Failure> failure = timer_->TimePair(Patience(deadline));
  if (!failure) return;
  if (as_built_) {  // The program does not run under another name.
    setup_.can_relink = false;
    timer_.emplace(*as_built_);
    return as_built_.reset();
  }
  trials_[failure->side].trial.reading.outcome = failure->outcome;
  trials_[failure->side].trial.reading.trouble = failure->trouble;
  Adopt(trials_, deadline);
}

}  // namespace ladder::bench
