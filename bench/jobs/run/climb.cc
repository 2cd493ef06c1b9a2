#include "bench/jobs/run/climb.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <utility>

#include "bench/process/calibrate.h"
#include "bench/results/protocol.h"
#include "bench/support/units.h"
#include "ladder/agreement.h"
#include "ladder/claim.h"
#include "ladder/random.h"

namespace ladder::bench {
namespace {

// A first call pays for fresh pages, so it gets longer than the limit.
constexpr double kColdCallFactor = 2;
// Recording the heap slows a call that allocates much by up to this.
constexpr int kCallsForMemory = 20;
// A launch may cost this many samples before the repetitions share one.
constexpr double kCheapLaunchSamples = 3;
constexpr double kCheapLaunchSeconds = 0.02;
// Counting work slows a call by up to this, since its loops are then not vectorized.
constexpr int kCallsForWork = 200;
constexpr double kSecondsToCountAStep = 2e-9;
constexpr double kFarOutOfReach = 100;

// Five digits are more than any clock here can vouch for, and keep the results file small.
double Rounded(double ns) {
  ns = std::max(ns, 1e-3);
  const int digits = 4 - static_cast<int>(std::floor(std::log10(ns)));
  const double scale = std::pow(10, std::abs(digits));
  return digits >= 0 ? std::round(ns * scale) / scale : std::round(ns / scale) * scale;
}

double SecondsPerCall(const Point& point) { return point.time() / 1e9; }

}  // namespace

Climb::Climb(SeriesPlan plan, const SweepSettings& settings)
    : plan_(std::move(plan)),
      settings_(settings),
      series_{.id = plan_.id(), .points = std::move(plan_.measured)} {
  if (points().empty()) return;
  std::erase_if(plan_.sizes, [&](std::int64_t size) { return size <= points().back().size(); });
  for (const Point& point : points()) plan_.sizes.push_back(point.size());
  std::ranges::sort(plan_.sizes);
}

double Climb::CallLimit() const {
  return settings_.call_seconds + plan_.approach->startup_ns.value_or(0) / 1e9;
}

CaseId Climb::CurrentCase() const {
  return {plan_.problem->name, plan_.approach->name, plan_.shape, plan_.sizes[points().size()]};
}

Case Climb::Current() const {
  const std::size_t repetition = draft_ ? draft_->Repetitions() : 0;
  return {.id = CurrentCase(),
          .seed = settings_.seed,
          .input = plan_.input,
          .heap_offset = Mix(repetition),
          .wants_printed = repetition == 0 && plan_.problem->judged};
}

// The latest time, scaled by the claim. With none, it is scaled by the power of n that the latest
// few sizes show. A mere bound may be far too steep, so there too they count, if they are gentler.
double Climb::PredictedCallSeconds() const {
  if (points().empty()) return 0;
  const Point& latest = points().back();
  if (plan_.approach->IsMostlyStartup(latest.time())) return SecondsPerCall(latest);

  const std::optional<Claim> claim = plan_.approach->ClaimOn(plan_.shape, Metric::kTime);
  const Growth growth = claim ? claim->growth : Growth{.power = 1};
  double log_growth = growth.LogAt(CurrentCase().size) - growth.LogAt(latest.size());
  if (!claim || claim->upper_bound) {
    const Point& earlier = points()[points().size() - std::min<std::size_t>(4, points().size())];
    const double foretold = growth.LogAt(latest.size()) - growth.LogAt(earlier.size());
    const double seen = std::log(latest.time() / earlier.time());
    log_growth *= foretold > 0 ? std::clamp(seen / foretold, 0.0, claim ? 1 : HUGE_VAL) : 0;
  }
  return SecondsPerCall(latest) * std::exp(log_growth);
}

double Climb::SecondsToFinishCase() const {
  if (draft_) {
    const auto left = settings_.repetitions - draft_->Repetitions();
    return left * (draft_->launch_seconds + settings_.sample_seconds);
  }
  const double call = std::min(PredictedCallSeconds(), settings_.call_seconds);
  const double growth = points().empty() ? 0 : call / SecondsPerCall(points().back());
  const double count = points().empty() ? 0
                                        : points().back().values.Of(Metric::kWork).value_or(0) *
                                              growth * kSecondsToCountAStep;
  return 3 * launch_seconds_ + count +
         (settings_.repetitions + 3) * std::max(call, settings_.sample_seconds);
}

// Time enough for so many calls at the limit. Past that, the approach has hung.
Deadline Climb::Allow(int calls, const Deadline& deadline) const {
  const double each = std::max(CallLimit() * kColdCallFactor, settings_.sample_seconds);
  return Deadline(std::min(deadline.SecondsLeft(), 1 + calls * each));
}

std::map<std::string, std::string> Climb::Step(Subject& subject, AnswerChecker& checker,
                                               const Deadline& deadline) {
  const Stopwatch watch;
  const CaseId id = CurrentCase();
  std::map<std::string, std::string> verdicts;
  try {
    if (draft_) {
      RepeatCase(subject, deadline);
    } else {
      verdicts = BeginCase(subject, checker, deadline);
    }
    if (draft_ && draft_->Repetitions() == settings_.repetitions) CompleteCase();
  } catch (const CaseStopped& stop) {
    // A generator that has taken much of the budget by itself is the cause all the same.
    if (stop.reason() == StopReason::kTime && deadline.Passed() &&
        (!stop.in_generator() || watch.Seconds() <= 1)) {
      CutShort(StopCause::kBudget);
    } else {
      StopAt({.at = {id.size},
              .reason = stop.reason(),
              .detail = stop.what(),
              .cause = stop.in_generator() ? StopCause::kGenerator : StopCause::kApproach});
    }
    checker.StopAsking(id);
  }
  seconds_spent_ += watch.Seconds();
  return verdicts;
}

std::map<std::string, std::string> Climb::BeginCase(Subject& subject, AnswerChecker& checker,
                                                    const Deadline& deadline) {
  const Case c = Current();
  const Stopwatch launch_watch;
  std::unique_ptr<Session> session = subject.Launch(settings_.launch);
  const Prepared prepared = session->Prepare(c, settings_.call_seconds * kColdCallFactor, deadline);
  launch_seconds_ = launch_watch.Seconds();

  std::map<std::string, std::string> verdicts = checker.Check(c, prepared, deadline);
  // If they are all against others, this case starts over once those are dealt with.
  if (!verdicts.empty()) return verdicts;

  const std::int64_t calls =
      Calibrate(*session, prepared, settings_.sample_seconds, Allow(4, deadline));
  const KnownAnswer& answer = prepared.answer;
  draft_ =
      UnfinishedCase{.point = {.at = {c.id.size},
                               .iterations = calls,
                               .items = prepared.items,
                               .threads = prepared.threads,
                               .input_hash = prepared.input_hash,
                               .answer_hash = answer.hash.empty() ? answer.words : answer.hash},
                     .answer = answer,
                     .launch_seconds = launch_seconds_};

  // A call that starts a process is a launch anyway.
  const bool cheap = !plan_.approach->startup_ns &&
                     launch_seconds_ <= std::max(kCheapLaunchSeconds,
                                                 kCheapLaunchSamples * settings_.sample_seconds);
  Sample(*session, cheap ? 1 : settings_.repetitions, deadline);
  if (plan_.times_reading) {
    if (const auto ns = session->TimeReading(Allow(4, deadline)))
      draft_->point.values.Add(Metric::kReadTime, Rounded(*ns));
  }
  // Last, since its records would scatter the heap that is timed.
  draft_->point.values.Add(session->MeasureMemory(Allow(kCallsForMemory, deadline)));
  session.reset();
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
  for (const double ns : timing.real_ns) draft_->point.values.Add(Metric::kTime, Rounded(ns));
  for (const double ns : timing.cpu_ns) draft_->point.values.Add(Metric::kCpuTime, ns);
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
}

// Small steps would spend a program's budget on starting it. They stay small only where an
// exponential would set in.
void Climb::SkipSizesLostInStartup() {
  const Point& latest = points().back();
  if (settings_.sizes_are_named || !plan_.approach->IsMostlyStartup(latest.time())) return;
  const std::int64_t size = latest.size();
  const std::int64_t next =
      std::min(size < 32 ? std::min(3 * size, size + 6) : 10 * size, plan_.sizes.back());
  std::erase_if(plan_.sizes,
                [&](std::int64_t planned) { return planned > size && planned < next; });
}

void Climb::CompleteCase() {
  Values& values = draft_->point.values;
  values.Set(Metric::kCpuTime, {Rounded(*values.Of(Metric::kCpuTime))});
  series_.points.push_back(std::move(draft_->point));
  draft_.reset();
  if (finished()) return;
  SkipSizesLostInStartup();

  const double predicted = PredictedCallSeconds();
  if (predicted > CallLimit() * (settings_.sizes_are_named ? kFarOutOfReach : 1)) {
    const std::string estimate =
        std::isfinite(predicted * 1e9) ? "about " + FormatSeconds(predicted) : "for ever";
    StopAt({.at = {CurrentCase().size},
            .detail = "would take " + estimate + ", past the limit of " +
                      FormatSeconds(settings_.call_seconds)});
  }
}

void Climb::StopAt(Stop stop) {
  const Stop* const earlier = series_.stop();
  if (earlier && IsFault(earlier->reason) && earlier->at <= stop.at) return;
  std::erase_if(series_.points, [&](const Point& point) { return point.at >= stop.at; });
  draft_.reset();
  if (stop.reason == StopReason::kTime && stop.cause == StopCause::kApproach)
    stop.limit_ns = CallLimit() * 1e9;
  series_.stops = {std::move(stop)};
}

void Climb::CutShort(StopCause cause) {
  StopAt({.at = {CurrentCase().size},
          .detail = cause == StopCause::kBudget ? "the budget ran out" : "the run was interrupted",
          .cause = cause});
}

}  // namespace ladder::bench
