#include "bench/jobs/run/climb.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "bench/results/protocol.h"
#include "bench/results/results.h"
#include "ladder/agreement.h"

namespace ladder::bench {
namespace {

constexpr double kColdCallFactor = 2;
// Counting work slows a call by up to this, since its loops are then not vectorized.
constexpr int kCallsForWork = 200;
constexpr double kSecondsToCountAStep = 2e-9;

Series SeriesSoFar(const SeriesPlan& plan) {
  Series series = NewSeries(plan.id(), *plan.problem);
  series.points = plan.measured;
  return series;
}

// An unfinished run has kept only the point, so the costs are guesses.
Trial TrialOfEarlier(const Point& point) {
  const double call = point.time() / 1e9;
  return {.reading = {.name = "", .point = point},
          .pace = {.calls = point.iterations, .warms_up = point.iterations > 1},
          .first_call_seconds = call,
          .launch_seconds = call + 0.001 + 2e-8 * point.items,
          .sample_seconds = call + 2 * kSecondsOfASample};
}

}  // namespace

Climb::Climb(const SeriesPlan& plan, const SweepSettings& settings)
    : plan_(plan),
      settings_(settings),
      series_(SeriesSoFar(plan)),
      queue_(plan, settings, series_) {
  for (const Point& point : plan.measured) trials_[point.at] = TrialOfEarlier(point);
}

Case Climb::CaseAt(const Arguments& size) const {
  return {.id = {plan_.problem->name, plan_.approach->name, plan_.shape, size},
          .seed = settings_.seed,
          .input = plan_.input,
          .wants_phases = true,
          .is_timed = true};
}

double Climb::LimitOfColdCall(const PlannedCase& planned) const {
  return kColdCallFactor * queue_.LimitOf(planned);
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

double Climb::SecondsFor(const NextCase& next) const {
  const double call = std::min(next.call_seconds, settings_.call_seconds);
  const double count = std::min(SecondsToCountWork(call),
                                settings_.sizes_are_named ? kForever : settings_.dear_seconds);
  const double start = plan_.approach->startup_ns.value_or(0) / 1e9;
  const int samples = call > settings_.dear_seconds ? 1 : settings_.repetitions;
  return 3 * next.making_seconds + count +
         (samples + 3) * std::max(start + call, kSecondsOfASample);
}

std::map<std::string, std::string> Climb::Step(const NextCase& next, Harness& harness,
                                               AnswerChecker& checker, const Deadline& deadline) {
  const Stopwatch watch;
  try {
    return Measure(next, harness, checker, deadline);
  } catch (const CaseStopped& stop) {
    if (next.purpose != Purpose::kMap) checker.StopAsking(CaseAt(next.at).id);
    const Stop ended = {
        .at = next.at,
        .reason = stop.reason(),
        .detail = stop.what(),
        .cause = stop.in_generator() ? StopCause::kGenerator : StopCause::kApproach};
    // A generator that has taken much of the budget by itself is the cause all the same.
    if (stop.reason() == StopReason::kTime && deadline.Passed() &&
        (!stop.in_generator() || watch.Seconds() <= 1))
      return {};
    IsFault(stop.reason()) ? Fail(ended) : queue_.StopAt(next, ended);
    return {};
  }
}

std::map<std::string, std::string> Climb::Measure(const NextCase& next, Harness& harness,
                                                  AnswerChecker& checker,
                                                  const Deadline& deadline) {
  const bool for_map = next.purpose == Purpose::kMap;
  Case c = CaseAt(next.at);
  c.wants_printed = plan_.problem->judged;
  Trial trial = harness.Try(c,
                            {.launch = settings_.launch,
                             .call_seconds = LimitOfColdCall(next),
                             .samples = settings_.repetitions,
                             .dear_seconds = settings_.dear_seconds,
                             .meters_memory = true,
                             .times_reading = plan_.times_reading && !for_map},
                            deadline);
  std::map<std::string, std::string> verdicts = checker.Check(c, trial.reading, deadline);
  // If they are all against others, this case starts over once those are dealt with.
  if (!verdicts.empty()) return verdicts;

  const Point& point = trial.reading.point;
  const bool is_dear = SecondsToCountWork(point.time() / 1e9) > settings_.dear_seconds;
  // One count at least, so that every series has its answer checked in the build that counts.
  if (settings_.sizes_are_named || series_.points.empty() || !(for_map || is_dear))
    CountWork(trial.reading, harness, deadline);
  series_.points.insert(std::ranges::upper_bound(series_.points, point.at, {}, &Point::at), point);
  queue_.Remove(point, trial.launch_seconds - trial.first_call_seconds);
  trials_[next.at] = std::move(trial);
  return {};
}

void Climb::CountWork(Reading& reading, Harness& harness, const Deadline& deadline) const {
  std::optional<WorkCount> count;
  // Counting is many times slower than the call. It must not cost the time that has been measured.
  const Deadline share(deadline.SecondsLeft() / 2);
  constexpr double kLeastSlowing = 2;
  if (!deadline.Passed() && kLeastSlowing * reading.point.time() / 1e9 > share.SecondsLeft())
    return;
  try {
    count = harness.CountWork(
        CaseAt(reading.point.at), kAnyWork, settings_.launch,
        TimeForCalls(kCallsForWork, kColdCallFactor * settings_.call_seconds, share));
  } catch (const CaseStopped& stop) {
    // Counting slows the generator too. The time stands, and the work is unknown; but the end of
    // the budget ends the case here as it would anywhere else.
    if (!(stop.in_generator() || share.Passed()) || IsFault(stop.reason()) || deadline.Passed())
      throw;
  }
  if (!count) return;
  if (AnswersAgree({.hash = count->answer_hash}, reading.answer) == false)
    throw CaseStopped(StopReason::kWrong, "its answer differs in the build that counts work");
  reading.point.values.Add(Metric::kWork, count->work);
}

void Climb::Fail(Stop fault) {
  const Stop* const earlier = series_.stop();
  if (earlier && IsFault(earlier->reason) && IsWithin(earlier->at, fault.at)) return;
  const auto is_void = [&](const auto& each) { return IsWithin(fault.at, each.at); };
  std::erase_if(series_.points, is_void);
  std::erase_if(series_.stops, is_void);
  series_.stops.push_back(std::move(fault));
  queue_.Clear();
}

void Climb::CutShort(StopCause cause) {
  constexpr double kSlowMakingSeconds = 0.004;
  for (const NextCase& next : queue_.Clear()) {
    Stop stop = {.at = next.at, .detail = "the run was interrupted", .cause = cause};
    if (cause == StopCause::kBudget) stop.detail = "the budget ran out";
    if (cause == StopCause::kBudget && !settings_.sizes_are_named &&
        next.making_seconds > std::max(kSlowMakingSeconds, next.call_seconds)) {
      stop.detail = "the input takes longer to make than the budget allows";
      stop.cause = StopCause::kGenerator;
    }
    series_.stops.push_back(std::move(stop));
  }
}

}  // namespace ladder::bench
