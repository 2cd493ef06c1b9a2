#include "bench/jobs/run/climb.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/process/calibrate.h"
#include "bench/results/protocol.h"
#include "bench/results/results.h"
#include "bench/support/units.h"
#include "ladder/agreement.h"
#include "ladder/random.h"

namespace ladder::bench {
namespace {

// A first call pays for fresh pages, so it gets longer than the limit.
constexpr double kColdCallFactor = 2;
constexpr int kCallsToCalibrate = 4;
// Recording the heap slows a call that allocates much by up to this.
constexpr int kCallsForMemory = 20;
// A launch may cost this many samples before the repetitions share one.
constexpr double kCheapLaunchSamples = 3;
constexpr double kCheapLaunchSeconds = 0.02;
// Counting work slows a call by up to this, since its loops are then not vectorized.
constexpr int kCallsForWork = 200;
constexpr double kSecondsToCountAStep = 2e-9;
// A case for a map is given up after this long. Its own limit is less than a stall may last.
constexpr double kMostMapSeconds = 0.15;

// Five digits are more than any clock here can vouch for, and keep the results file small.
double Rounded(double ns) {
  ns = std::max(ns, 1e-3);
  const int digits = 4 - static_cast<int>(std::floor(std::log10(ns)));
  const double scale = std::pow(10, std::abs(digits));
  return digits >= 0 ? std::round(ns * scale) / scale : std::round(ns / scale) * scale;
}

}  // namespace

Climb::Climb(const SeriesPlan& plan, const SweepSettings& settings)
    : plan_(plan),
      settings_(settings),
      series_(NewSeries(plan.id(), *plan.problem)),
      queue_(plan, settings) {
  series_.points = plan.measured;
  TakeNextCase();
}

CaseId Climb::CurrentCase() const {
  return {plan_.problem->name, plan_.approach->name, plan_.shape, current_->at};
}

Case Climb::Current() const {
  const std::size_t repetition = draft_ ? draft_->Repetitions() : 0;
  return {.id = CurrentCase(),
          .seed = settings_.seed,
          .input = plan_.input,
          .heap_offset = Mix(repetition),
          .wants_printed = repetition == 0 && plan_.problem->judged,
          .wants_phases = true,
          .checks_repeats = true};
}

void Climb::StopHurrying() {
  queue_.StopHurrying();
  if (!urgent()) return;
  current_->urgent = false;
  if (!draft_) TakeNextCase();
}

int Climb::RepetitionsFor(double call_seconds) const {
  const bool few = current_->purpose == Purpose::kMap || call_seconds > settings_.dear_seconds;
  return few ? settings_.dear_repetitions : settings_.repetitions;
}

// Going by the longest call that has been counted.
double Climb::SecondsToCountWork(double call_seconds) const {
  const Point* longest = nullptr;
  for (const Point& point : series_.points) {
    if (point.values.Has(Metric::kWork) && (!longest || point.time() > longest->time()))
      longest = &point;
  }
  if (!longest) return 0;
  return *longest->values.Of(Metric::kWork) * call_seconds * 1e9 / longest->time() *
         kSecondsToCountAStep;
}

void Climb::TakeNextCase() {
  current_ = queue_.Next(series_);
  if (!current_) return;
  const double call = std::min(current_->predicted_seconds, settings_.call_seconds);
  const double count = std::min(SecondsToCountWork(call),
                                settings_.sizes_are_named ? HUGE_VAL : settings_.dear_seconds);
  case_seconds_ = 3 * launch_seconds_ + count +
                  (RepetitionsFor(call) + 3) * std::max(call, settings_.sample_seconds);
}

double Climb::SecondsToFinishCase() const {
  if (draft_) {
    const auto left = draft_->wanted_repetitions - draft_->Repetitions();
    return left * (draft_->launch_seconds + settings_.sample_seconds);
  }
  return case_seconds_;
}

double Climb::GuessAtFirstCall() const {
  constexpr double kSecondsPerStep = 1e-9;
  if (!settings_.sizes_are_named || !series().points.empty()) return 0;
  const double steps = plan_.approach->StepsOn(plan_.shape, CurrentCase().size).value_or(0);
  // Of two with one claim, the higher rung is the quicker.
  return steps * kSecondsPerStep / (1 + plan_.problem->IndexOf(*plan_.approach));
}

// Time enough for so many calls at the limit. Past that, the approach has hung.
Deadline Climb::Allow(int calls, const Deadline& deadline) const {
  const double limit = settings_.call_seconds + plan_.approach->startup_ns.value_or(0) / 1e9;
  const double each = std::max(limit * kColdCallFactor, settings_.sample_seconds);
  return Deadline(std::min(deadline.SecondsLeft(), 1 + calls * each));
}

std::map<std::string, std::string> Climb::Step(Subject& subject, AnswerChecker& checker,
                                               const Deadline& deadline) {
  const Stopwatch watch;
  const CaseId id = CurrentCase();
  const bool was_urgent = urgent();
  std::map<std::string, std::string> verdicts;
  try {
    if (draft_) {
      RepeatCase(subject, deadline);
    } else {
      verdicts = BeginCase(subject, checker, deadline);
    }
    if (draft_ && draft_->Repetitions() == draft_->wanted_repetitions) CompleteCase();
  } catch (const CaseStopped& stop) {
    if (current_->purpose != Purpose::kMap) checker.StopAsking(id);
    const Stop ended = {
        .at = id.size,
        .reason = stop.reason(),
        .detail = stop.what(),
        .cause = stop.in_generator() ? StopCause::kGenerator : StopCause::kApproach};
    // A generator that has taken much of the budget by itself is the cause all the same.
    if (stop.reason() == StopReason::kTime && deadline.Passed() &&
        (!stop.in_generator() || watch.Seconds() <= 1)) {
      CutShort(StopCause::kBudget);
    } else if (IsFault(stop.reason())) {
      Fail(ended);
    } else {
      draft_.reset();
      queue_.StopAt(*current_, ended, series_);
      TakeNextCase();
    }
  }
  if (!was_urgent) seconds_spent_ += watch.Seconds();
  return verdicts;
}

std::map<std::string, std::string> Climb::BeginCase(Subject& subject, AnswerChecker& checker,
                                                    const Deadline& deadline) {
  const Case c = Current();
  const Stopwatch launch_watch;
  std::unique_ptr<Session> session = subject.Launch(settings_.launch);
  const bool for_map = current_->purpose == Purpose::kMap;
  const double limit =
      std::min(settings_.call_seconds,
               for_map ? std::max(kMostMapSeconds, settings_.dear_seconds) : HUGE_VAL);
  const Prepared prepared = session->Prepare(c, limit * kColdCallFactor, deadline);
  const double launch_seconds = launch_watch.Seconds();
  launch_seconds_ = launch_seconds - prepared.seconds;

  std::map<std::string, std::string> verdicts = checker.Check(c, prepared, deadline);
  // If they are all against others, this case starts over once those are dealt with.
  if (!verdicts.empty()) return verdicts;

  const std::int64_t calls =
      Calibrate(*session, prepared, settings_.sample_seconds, Allow(kCallsToCalibrate, deadline));

  draft_ = UnfinishedCase{.point = {.at = c.id.size,
                                    .iterations = calls,
                                    .items = prepared.items,
                                    .threads = prepared.threads,
                                    .input_hash = prepared.input_hash,
                                    .answer_hash = prepared.saved_hash},
                          .answer = prepared.answer,
                          .launch_seconds = launch_seconds,
                          .wanted_repetitions = RepetitionsFor(calls == 1 ? prepared.seconds : 0)};

  // A call that starts a process is a launch anyway.
  const bool cheap = !for_map && !plan_.approach->startup_ns &&
                     launch_seconds <= std::max(kCheapLaunchSeconds,
                                                kCheapLaunchSamples * settings_.sample_seconds);
  Sample(*session, cheap ? 1 : draft_->wanted_repetitions, deadline);
  if (plan_.times_reading && !for_map) {
    if (const auto ns = session->TimeReading(Allow(4, deadline)))
      draft_->point.values.Add(Metric::kReadTime, Rounded(*ns));
  }
  // Last, since its records would scatter the heap that is timed.
  draft_->point.values.Add(session->MeasureMemory(Allow(kCallsForMemory, deadline)));
  session.reset();
  const bool is_dear = SecondsToCountWork(draft_->point.time() / 1e9) > settings_.dear_seconds;
  // One count at least, so that every series has its answer checked in the build that counts.
  if (settings_.sizes_are_named || series_.points.empty() || !(for_map || is_dear))
    CountWork(subject, deadline);
  return verdicts;
}

void Climb::RepeatCase(Subject& subject, const Deadline& deadline) {
  const std::int64_t calls = draft_->point.iterations;
  const std::unique_ptr<Session> session = subject.Launch(settings_.launch);
  const Prepared prepared = session->Prepare(Current(), Allow(1, deadline).SecondsLeft(), deadline);
  if (AnswersAgree(prepared.answer, draft_->answer) == false) {
    throw CaseStopped(StopReason::kWrong, "its answer differs from one launch to the next");
  }
  if (calls > 1) session->Time((calls + 3) / 4, 1, Allow(1, deadline));  // Warm-up.
  Sample(*session, 1, deadline);
}

void Climb::Sample(Session& session, int repetitions, const Deadline& deadline) {
  const Timing timing =
      session.Time(draft_->point.iterations, repetitions, Allow(repetitions, deadline));
  Values& values = draft_->point.values;
  for (const double ns : timing.real_ns) values.Add(Metric::kTime, Rounded(ns));
  for (const double ns : timing.cpu_ns) values.Add(Metric::kCpuTime, ns);
  for (const double ns : timing.build_ns) values.Add(Metric::kBuildTime, Rounded(ns));
  for (const double ns : timing.query_ns) values.Add(Metric::kQueryTime, Rounded(ns));
  session.CheckTimedCalls(Allow(repetitions + kCallsToCalibrate, deadline));
}

void Climb::CountWork(Subject& subject, const Deadline& deadline) {
  std::optional<WorkCount> count;
  try {
    count =
        subject.CountWork(Current(), kAnyWork, settings_.launch, Allow(kCallsForWork, deadline));
  } catch (const CaseStopped& stop) {
    // Counting slows the generator too. The time stands, and the work is unknown; but the end of
    // the budget ends the case here as it would anywhere else.
    if (!stop.in_generator() || IsFault(stop.reason()) || deadline.Passed()) throw;
  }

  if (!count) return;
  if (AnswersAgree({.hash = count->answer_hash}, draft_->answer) == false) {
    throw CaseStopped(StopReason::kWrong, "its answer differs in the build that counts work");
  }
  draft_->point.values.Add(Metric::kWork, count->work);
  if (count->steady_work) RefuseImpossibleTime(*count->steady_work, subject, deadline);
}

// The count is of the first input, and the others of the pool may be far easier. So that input is
// timed by itself before anything is concluded.
void Climb::RefuseImpossibleTime(double work, Subject& subject, const Deadline& deadline) {
  const Point& point = draft_->point;
  if (!IsImpossible(work, std::max(point.time(), *point.values.Of(Metric::kCpuTime)))) return;
  Case c = Current();
  c.one_input = true;
  const std::unique_ptr<Session> session = subject.Launch(settings_.launch);
  session->Prepare(c, Allow(1, deadline).SecondsLeft(), deadline);
  Timing timing;
  for (std::int64_t calls = 1;; calls *= 10) {
    timing = session->Time(calls, 1, Allow(1, deadline));
    if (calls >= point.iterations || timing.real_ns.at(0) * calls > 1e9 * settings_.sample_seconds)
      break;
  }
  const double ns = std::max(timing.real_ns.at(0), timing.cpu_ns.at(0));
  if (!IsImpossible(work, ns)) return;
  // Its answers are right, so nobody is blamed; but none of its times can be believed.
  const std::string why = absl::StrCat(
      "no time is given: no CPU does ", FormatCount(work), " counted steps in ",
      FormatSeconds(ns / 1e9), ". Its calls skip their work, or the compiler has removed it");
  series_.points.clear();
  queue_.Clear(series_);
  series_.stops = {{c.id.size, StopReason::kDeclined, why}};
  draft_.reset();
  current_.reset();
}

void Climb::CompleteCase() {
  Point& point = draft_->point;
  point.values.Set(Metric::kCpuTime, {Rounded(*point.values.Of(Metric::kCpuTime))});
  queue_.Remove(point);
  series_.points.insert(std::ranges::upper_bound(series_.points, point.at, {}, &Point::at),
                        std::move(point));
  draft_.reset();
  TakeNextCase();
}

void Climb::Fail(Stop fault) {
  const Stop* const earlier = series_.stop();
  if (earlier && IsFault(earlier->reason) && IsWithin(earlier->at, fault.at)) return;
  const auto is_void = [&](const auto& each) { return IsWithin(fault.at, each.at); };
  std::erase_if(series_.points, is_void);
  std::erase_if(series_.stops, is_void);
  series_.stops.push_back(std::move(fault));
  queue_.Clear(series_);
  draft_.reset();
  current_.reset();
}

void Climb::CutShort(StopCause cause) {
  for (const Arguments& at : queue_.Clear(series_)) {
    series_.stops.push_back(
        {.at = at,
         .detail = cause == StopCause::kBudget ? "the budget ran out" : "the run was interrupted",
         .cause = cause});
  }
  draft_.reset();
  current_.reset();
}

}  // namespace ladder::bench
