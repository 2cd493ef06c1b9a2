#include "bench/jobs/run/climb.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <utility>

#include "bench/process/calibrate.h"
#include "bench/results/protocol.h"
#include "bench/results/results.h"
#include "ladder/agreement.h"

namespace ladder::bench {
namespace {

// A first call pays for fresh pages, so it gets longer than the limit.
constexpr double kColdCallFactor = 2;
constexpr int kCallsToCalibrate = 4;
// Recording the heap slows a call that allocates much by up to this.
constexpr int kCallsForMemory = 20;

// Counting work slows a call by up to this, since its loops are then not vectorized.
constexpr int kCallsForWork = 200;
constexpr double kSecondsToCountAStep = 2e-9;
// A case for a map is given up after this long. Its own limit is less than a stall may last.
constexpr double kMostMapSeconds = 0.15;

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

Case Climb::CaseAt(const Arguments& size) const {
  return {.id = {plan_.problem->name, plan_.approach->name, plan_.shape, size},
          .seed = settings_.seed,
          .input = plan_.input,
          .wants_phases = true,
          .checks_repeats = true};
}

// For a case of an unfinished run, a guess.
double Climb::LaunchSeconds(const Point& point) const {
  const auto known = launch_seconds_.find(point.at);
  return known == launch_seconds_.end() ? 0.003 + 2e-8 * point.items : known->second;
}

void Climb::StopHurrying() {
  queue_.StopHurrying();
  if (!urgent()) return;
  TakeNextCase();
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
  case_seconds_ = 3 * latest_launch_seconds_ + count +
                  (settings_.repetitions + 3) * std::max(call, kSecondsOfASample);
}

double Climb::GuessAtFirstCall() const {
  constexpr double kSecondsPerStep = 1e-9;
  if (!settings_.sizes_are_named || !series().points.empty()) return 0;
  const double steps = plan_.approach->StepsOn(plan_.shape, CurrentCase().size).value_or(0);
  // Of two with one claim, the higher rung is the quicker.
  return steps * kSecondsPerStep / (1 + plan_.problem->IndexOf(*plan_.approach));
}

Deadline Climb::Allow(int calls, const Deadline& deadline) const {
  const double limit = settings_.call_seconds + plan_.approach->startup_ns.value_or(0) / 1e9;
  const double each = std::max(limit * kColdCallFactor, kSecondsOfASample);
  return Deadline(std::min(deadline.SecondsLeft(), 1 + calls * each));
}

std::map<std::string, std::string> Climb::Step(Subject& subject, AnswerChecker& checker,
                                               const Deadline& deadline) {
  const Stopwatch watch;
  const CaseId id = CurrentCase();
  const bool was_urgent = urgent();
  std::map<std::string, std::string> verdicts;
  try {
    verdicts = MeasureCase(subject, checker, deadline);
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
      queue_.StopAt(*current_, ended, series_);
      TakeNextCase();
    }
  }
  if (!was_urgent) seconds_spent_ += watch.Seconds();
  return verdicts;
}

std::map<std::string, std::string> Climb::MeasureCase(Subject& subject, AnswerChecker& checker,
                                                      const Deadline& deadline) {
  Case c = CaseAt(current_->at);
  c.wants_printed = plan_.problem->judged;
  const Stopwatch launch_watch;
  std::unique_ptr<Session> session = subject.Launch(settings_.launch);
  const bool for_map = current_->purpose == Purpose::kMap;
  const double limit =
      std::min(settings_.call_seconds,
               for_map ? std::max(kMostMapSeconds, settings_.dear_seconds) : HUGE_VAL);
  const Prepared prepared = session->Prepare(c, limit * kColdCallFactor, deadline);
  launch_seconds_[c.id.size] = launch_watch.Seconds();
  latest_launch_seconds_ = launch_watch.Seconds() - prepared.seconds;

  std::map<std::string, std::string> verdicts = checker.Check(c, prepared, deadline);
  // If they are all against others, this case starts over once those are dealt with.
  if (!verdicts.empty()) return verdicts;

  const std::int64_t calls =
      Calibrate(*session, prepared, kSecondsOfASample, Allow(kCallsToCalibrate, deadline));

  Point point = {.at = c.id.size,
                 .iterations = calls,
                 .items = prepared.items,
                 .threads = prepared.threads,
                 .input_hash = prepared.input_hash,
                 .answer_hash = prepared.saved_hash};
  point.values = SamplesIn(
      session->Time(calls, settings_.repetitions, Allow(settings_.repetitions, deadline)));
  session->CheckTimedCalls(Allow(settings_.repetitions + kCallsToCalibrate, deadline));
  if (plan_.times_reading && !for_map) {
    if (const auto ns = session->TimeReading(Allow(4, deadline)))
      point.values.Add(Metric::kReadTime, *ns);
  }
  // Last, since its records would scatter the heap that is timed.
  point.values.Add(session->MeasureMemory(Allow(kCallsForMemory, deadline)));
  session.reset();

  const bool is_dear = SecondsToCountWork(point.time() / 1e9) > settings_.dear_seconds;
  // One count at least, so that every series has its answer checked in the build that counts.
  if (settings_.sizes_are_named || series_.points.empty() || !(for_map || is_dear))
    CountWork(point, prepared.answer, subject, deadline);
  queue_.Remove(point);
  series_.points.insert(std::ranges::upper_bound(series_.points, point.at, {}, &Point::at),
                        std::move(point));
  TakeNextCase();
  return verdicts;
}

void Climb::CountWork(Point& point, const KnownAnswer& answer, Subject& subject,
                      const Deadline& deadline) const {
  std::optional<WorkCount> count;
  try {
    count = subject.CountWork(CaseAt(point.at), kAnyWork, settings_.launch,
                              Allow(kCallsForWork, deadline));
  } catch (const CaseStopped& stop) {
    // Counting slows the generator too. The time stands, and the work is unknown; but the end of
    // the budget ends the case here as it would anywhere else.
    if (!stop.in_generator() || IsFault(stop.reason()) || deadline.Passed()) throw;
  }
  if (!count) return;
  if (AnswersAgree({.hash = count->answer_hash}, answer) == false) {
    throw CaseStopped(StopReason::kWrong, "its answer differs in the build that counts work");
  }
  point.values.Add(Metric::kWork, count->work);
}

void Climb::Fail(Stop fault) {
  const Stop* const earlier = series_.stop();
  if (earlier && IsFault(earlier->reason) && IsWithin(earlier->at, fault.at)) return;
  const auto is_void = [&](const auto& each) { return IsWithin(fault.at, each.at); };
  std::erase_if(series_.points, is_void);
  std::erase_if(series_.stops, is_void);
  series_.stops.push_back(std::move(fault));
  queue_.Clear(series_);

  current_.reset();
}

void Climb::CutShort(StopCause cause) {
  for (const Arguments& at : queue_.Clear(series_)) {
    series_.stops.push_back(
        {.at = at,
         .detail = cause == StopCause::kBudget ? "the budget ran out" : "the run was interrupted",
         .cause = cause});
  }

  current_.reset();
}

}  // namespace ladder::bench
