#include "bench/jobs/run/climb.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "bench/jobs/answer_groups.h"
#include "bench/jobs/run/answer_checker.h"
#include "bench/jobs/sweep_plan.h"
#include "bench/process/calibrate.h"
#include "bench/process/side.h"
#include "bench/process/subject.h"
#include "bench/results/protocol.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"
#include "bench/support/quantile.h"
#include "bench/support/units.h"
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

double SecondsPerCall(const Measurement& measurement) { return Median(measurement.samples) / 1e9; }

}  // namespace

Climb::Climb(SeriesPlan plan, const SweepSettings& settings)
    : plan_(std::move(plan)), settings_(settings), measurements_(std::move(plan_.measured)) {
  if (measurements_.empty()) return;
  std::erase_if(plan_.sizes,
                [&](std::int64_t size) { return size <= measurements_.back().id.size; });
  for (const Measurement& measurement : measurements_) plan_.sizes.push_back(measurement.id.size);
  std::ranges::sort(plan_.sizes);
}

double Climb::CallLimit() const {
  return settings_.call_seconds + plan_.approach->startup_ns.value_or(0) / 1e9;
}

CaseId Climb::CurrentCase() const {
  return {plan_.problem->name, plan_.approach->name, plan_.shape,
          plan_.sizes[measurements_.size()]};
}

Case Climb::Current() const {
  const std::size_t repetition = draft_ ? draft_->measurement.samples.size() : 0;
  return {.id = CurrentCase(),
          .seed = settings_.seed,
          .input = plan_.input,
          .heap_offset = Mix(repetition),
          .wants_gist = repetition == 0 && NeedsGist(*plan_.problem)};
}

// The latest time, scaled by the claim. A mere bound may be far too steep, so there the growth over
// the latest few sizes is used if it is gentler.
double Climb::PredictedCallSeconds() const {
  if (measurements_.empty()) return 0;
  const Claim& claim = plan_.approach->ClaimsOn(plan_.shape).time;
  const auto log_steps = [&](const CaseId& id) { return claim.growth.LogAt(id.size); };
  const Measurement& latest = measurements_.back();
  if (plan_.approach->IsMostlyStartup(Median(latest.samples))) return SecondsPerCall(latest);
  double log_growth = log_steps(CurrentCase()) - log_steps(latest.id);
  if (claim.upper_bound) {
    const Measurement& earlier =
        measurements_[measurements_.size() - std::min<std::size_t>(4, measurements_.size())];
    const double claimed = log_steps(latest.id) - log_steps(earlier.id);
    const double seen = std::log(SecondsPerCall(latest) / SecondsPerCall(earlier));
    log_growth *= claimed > 0 ? std::clamp(seen / claimed, 0.0, 1.0) : 0;
  }
  return SecondsPerCall(latest) * std::exp(log_growth);
}

double Climb::SecondsToFinishCase() const {
  if (draft_) {
    const auto left = settings_.repetitions - std::ssize(draft_->measurement.samples);
    return left * (draft_->launch_seconds + settings_.sample_seconds);
  }
  const double call = std::min(PredictedCallSeconds(), settings_.call_seconds);
  const double growth = measurements_.empty() ? 0 : call / SecondsPerCall(measurements_.back());
  const double count = measurements_.empty()
                           ? 0
                           : measurements_.back().work.value_or(0) * growth * kSecondsToCountAStep;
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
    if (draft_ && std::ssize(draft_->measurement.samples) == settings_.repetitions) CompleteCase();
  } catch (const CaseStopped& stop) {
    const bool cut_short = stop.reason() == StopReason::kTime && deadline.Passed();
    // A generator that has taken much of the budget by itself is the cause all the same.
    const bool blameless = cut_short && (!stop.in_generator() || watch.Seconds() <= 1);
    StopAt(id.size, stop.reason(), blameless ? kBudgetRanOut : stop.what(),
           stop.in_generator() && !blameless);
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
  draft_ = UnfinishedCase{.measurement = {.id = c.id,
                                          .iterations = calls,
                                          .items = prepared.items,
                                          .threads = prepared.threads,
                                          .input_hash = prepared.input_hash,
                                          .answer_hash = prepared.answer_hash},
                          .launch_seconds = launch_seconds_};
  // Each call on an outside program is a launch anyway.
  const bool cheap = !plan_.approach->IsProgram() &&
                     launch_seconds_ <= std::max(kCheapLaunchSeconds,
                                                 kCheapLaunchSamples * settings_.sample_seconds);
  Sample(*session, cheap ? 1 : settings_.repetitions, deadline);
  if (plan_.times_reading) {
    if (const auto ns = session->TimeReading(Allow(4, deadline)))
      draft_->measurement.read_ns = Rounded(*ns);
  }
  // Last, since its records would scatter the heap that is timed.
  draft_->measurement.memory = session->MeasureMemory(Allow(kCallsForMemory, deadline));
  session.reset();
  CountWork(subject, deadline);
  return verdicts;
}

void Climb::RepeatCase(Subject& subject, const Deadline& deadline) {
  const Measurement& measurement = draft_->measurement;
  const std::unique_ptr<Session> session = subject.Launch(settings_.launch);
  const Prepared prepared = session->Prepare(Current(), Allow(1, deadline).SecondsLeft(), deadline);
  if (prepared.answer_hash != measurement.answer_hash && !plan_.problem->judged) {
    throw CaseStopped(StopReason::kWrong, "its answer differs from one launch to the next");
  }
  if (measurement.iterations > 1)
    session->Time((measurement.iterations + 3) / 4, 1, Allow(1, deadline));  // Warm-up.
  Sample(*session, 1, deadline);
}

void Climb::Sample(Session& session, int repetitions, const Deadline& deadline) {
  const Timing timing =
      session.Time(draft_->measurement.iterations, repetitions, Allow(repetitions, deadline));
  for (const double ns : timing.real_ns) draft_->measurement.samples.push_back(Rounded(ns));
  draft_->cpu_samples.insert(draft_->cpu_samples.end(), timing.cpu_ns.begin(), timing.cpu_ns.end());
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
  if (count->answer_hash != draft_->measurement.answer_hash && !plan_.problem->judged) {
    throw CaseStopped(StopReason::kWrong, "its answer differs in the build that counts work");
  }
  draft_->measurement.work = count->work;
}

// Small steps would spend a program's budget on starting it. They stay small only where an
// exponential would set in.
void Climb::SkipSizesLostInStartup() {
  const Measurement& latest = measurements_.back();
  if (settings_.sizes_are_named || !plan_.approach->IsMostlyStartup(Median(latest.samples))) return;
  const std::int64_t size = latest.id.size;
  const std::int64_t next =
      std::min(size < 32 ? std::min(3 * size, size + 6) : 10 * size, plan_.sizes.back());
  std::erase_if(plan_.sizes,
                [&](std::int64_t planned) { return planned > size && planned < next; });
}

void Climb::CompleteCase() {
  draft_->measurement.cpu_ns = Rounded(Median(draft_->cpu_samples));
  measurements_.push_back(std::move(draft_->measurement));
  draft_.reset();
  if (finished()) return;
  SkipSizesLostInStartup();

  const double predicted = PredictedCallSeconds();
  if (predicted > CallLimit() * (settings_.sizes_are_named ? kFarOutOfReach : 1)) {
    const std::string estimate =
        std::isfinite(predicted * 1e9) ? "about " + FormatSeconds(predicted) : "for ever";
    StopAt(
        CurrentCase().size, StopReason::kTime,
        "would take " + estimate + ", past the limit of " + FormatSeconds(settings_.call_seconds));
  }
}

void Climb::StopAt(std::int64_t size, StopReason reason, const std::string& detail,
                   bool in_generator) {
  if (stop_ && IsFault(stop_->reason) && stop_->id.size <= size) return;
  std::erase_if(measurements_, [&](const Measurement& taken) { return taken.id.size >= size; });
  draft_.reset();
  stop_ = Stop{
      {plan_.problem->name, plan_.approach->name, plan_.shape, size}, reason, detail, in_generator};
  if (reason == StopReason::kTime && !in_generator && detail != kBudgetRanOut)
    stop_->limit_ns = CallLimit() * 1e9;
}

}  // namespace ladder::bench
