#include "bench/jobs/compare/case_timer.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include <absl/cleanup/cleanup.h>

#include "bench/analyze/compare/unpaired.h"
#include "bench/results/benchmark_name.h"
#include "bench/results/protocol.h"
#include "bench/support/quantile.h"

namespace ladder::bench {
namespace {

constexpr int kUnpairedLaunches = 5;
constexpr double kLeastOwnWait = 0.05;  // Of a call's time. Less is the clocks' disagreement.

// Waiting that comes in every sample is the case's own; the rest is other processes'.
Sample LeastWaiting(const std::vector<std::vector<Sample>>& turns) {
  std::vector<Sample> all;
  for (const std::vector<Sample>& turn : turns) all.insert(all.end(), turn.begin(), turn.end());
  return std::ranges::min(all, {},
                          [](const Sample& sample) { return sample.wall_ns - sample.cpu_ns; });
}

double OwnWait(const std::vector<std::vector<Sample>>& turns) {
  const Sample least = LeastWaiting(turns);
  return std::max(0.0, least.wall_ns - least.cpu_ns);
}

}  // namespace

CaseTimer::CaseTimer(ComparisonSetup& setup, Both<std::string> names, const Both<TrialRun>& trials,
                     bool over_layouts, Ratios looks)
    : setup_(setup),
      names_(std::move(names)),
      trials_(trials),
      over_layouts_(over_layouts),
      may_be_pinned_(trials[0].may_be_pinned && trials[1].may_be_pinned),
      looks_(std::move(looks)) {
  for (const std::size_t side : {0, 1}) {
    Point& point = trials_[side].reading.point;
    if (point.threads && DividesByThreads(setup.sides[side]->platform()) == true &&
        DividesByThreads(setup.sides[1 - side]->platform()) == false)
      wall_scales_[side] = ReadBenchmarkName(names_[side]).thread_count;
    for (const Metric metric : {Metric::kTime, Metric::kWallTime}) {
      std::vector<double> times = point.values.Samples(metric);
      for (double& ns : times) ns *= wall_scales_[side];
      point.values.Set(metric, std::move(times));
    }
  }
  asked_clock_ = ClockAskedFor(trials_[0].reading.point, trials_[1].reading.point);
}

std::optional<CaseTimer::Failure> CaseTimer::TimePair(const Deadline& patience) {
  const Stopwatch watch;
  const absl::Cleanup charge = [&] { seconds_spent_ += watch.Seconds(); };
  ++pairs_;
  SamplingPlan plan{.cpu = setup_.CpuFor(may_be_pinned_),
                    .heap_offset = setup_.random.Next(),
                    .run_seconds = std::max(trials_[0].run_seconds, trials_[1].run_seconds)};
  // Unless they are far apart, both make the same calls on the same inputs.
  const auto [fewer, more] = std::minmax(trials_[0].calls, trials_[1].calls);
  const bool alike = setup_.paired() && more <= 5 * fewer;
  const auto [least, most] = std::minmax(trials_[0].turns_per_launch, trials_[1].turns_per_launch);

  Both<std::unique_ptr<Sampler>> samplers;
  Both<Turns> turns;
  std::size_t current = 0;
  try {
    for (const std::size_t side : setup_.DrawOrder()) {
      current = side;
      plan.calls = alike ? fewer : trials_[side].calls;
      const auto& layouts = setup_.layouts[side];
      Side& launched =
          over_layouts_ ? *layouts[setup_.random.Below(layouts.size())] : *setup_.sides[side];
      if (!launched.saved()) samplers[side] = launched.Start(names_[side], plan, patience);
    }
    // One lot for the whole launch: a side that went twice running would find the caches warmer.
    const Both<std::size_t> order = setup_.DrawOrder();
    for (int i = 0; i < (setup_.paired() ? least : most); ++i) {
      for (const std::size_t side : order) {
        current = side;
        if (samplers[side])
          turns[side].push_back(OnOneScale(side, samplers[side]->TakeTurn(patience)));
      }
    }
    for (const std::size_t side : {0, 1}) {
      current = side;
      if (samplers[side]) samplers[side]->CheckAnswers(patience);
    }
  } catch (const CaseStopped& stop) {
    // Both sides have finished before, so running out of time now is the machine's doing.
    if (stop.reason() == StopReason::kTime) return std::nullopt;
    return Failure{current, OutcomeOf(stop.reason()), stop.what()};
  }

  if (may_be_pinned_ && ClockOf(turns) == Clock::kWall) {
    // It may be waiting for threads of its own, which one CPU would hold back.
    may_be_pinned_ = false;
  } else if (setup_.paired()) {
    ratios_.Add(RatioOf(turns));
  } else {
    RecordUnpaired(turns);
  }
  return std::nullopt;
}

std::vector<Sample> CaseTimer::OnOneScale(std::size_t side, std::vector<Sample> samples) const {
  for (Sample& sample : samples) sample.wall_ns *= wall_scales_[side];
  return samples;
}

void CaseTimer::AddLook(const Both<TrialRun>& look) {
  looks_.Add(RatioOf({Turns{OnOneScale(0, SamplesOf(look[0].reading.point))},
                      Turns{OnOneScale(1, SamplesOf(look[1].reading.point))}}));
}

Clock CaseTimer::ClockOf(const Both<Turns>& turns) const {
  const auto waits = [](const Turns& side) {
    return !side.empty() && OwnWait(side) > kLeastOwnWait * LeastWaiting(side).wall_ns;
  };
  return asked_clock_.value_or(std::ranges::any_of(turns, waits) ? Clock::kWall : Clock::kCpu);
}

double CaseTimer::Nanoseconds(const Sample& sample, Clock clock, double own_wait) const {
  if (clock == Clock::kCpu) return std::max(1e-3, sample.cpu_ns);
  return std::max(1e-3, asked_clock_ ? sample.wall_ns : sample.cpu_ns + own_wait);
}

// However many turns a pair of launches has, it counts once: they share its layout and its luck. Of
// a turn's repeats, the quickest is the least disturbed.
double CaseTimer::RatioOf(const Both<Turns>& turns) {
  const Clock clock = ClockOf(turns);
  Both<std::vector<double>> ns;
  for (const std::size_t side : {0, 1}) {
    const double wait = OwnWait(turns[side]);
    const auto time_of = [&](const Sample& sample) { return Nanoseconds(sample, clock, wait); };
    for (const std::vector<Sample>& turn : turns[side])
      ns[side].push_back(time_of(std::ranges::min(turn, {}, time_of)));
  }
  old_times_.push_back(Median(ns[0]));
  times_by_wall_ += clock == Clock::kWall ? 1 : 0;
  std::vector<double> log_ratios(ns[0].size());
  for (std::size_t i = 0; i < ns[0].size(); ++i) log_ratios[i] = std::log(ns[1][i] / ns[0][i]);
  return std::exp(Median(log_ratios));
}

// A saved time is a middle and not a best, so a live one must be too.
void CaseTimer::RecordUnpaired(const Both<Turns>& turns) {
  for (const std::size_t side : {0, 1}) {
    if (turns[side].empty()) continue;
    const double wait = OwnWait(turns[side]);
    for (const auto& [metric, clock] :
         {std::pair(Metric::kCpuTime, Clock::kCpu), {Metric::kTime, Clock::kWall}}) {
      std::vector<double> ns;
      for (const std::vector<Sample>& turn : turns[side]) {
        for (const Sample& sample : turn) ns.push_back(Nanoseconds(sample, clock, wait));
      }
      unpaired_times_[side].Add(metric, Median(ns));
    }
  }
}

std::optional<double> CaseTimer::SecondsToSettle() const {
  const std::optional<std::size_t> pairs = setup_.test.PairsToSettle(ratios_);
  if (!pairs) return std::nullopt;
  return (*pairs - ratios_.sorted().size()) * SecondsPerPair();
}

bool CaseTimer::IsOpen() const {
  if (setup_.paired()) return setup_.test.Judge(ratios_) == Verdict::kUnsure;
  return pairs_ < kUnpairedLaunches && !(setup_.sides[0]->saved() && setup_.sides[1]->saved());
}

Change CaseTimer::Judge() const {
  Both<Reading> readings = {trials_[0].reading, trials_[1].reading};
  if (!setup_.paired()) {
    for (const std::size_t side : {0, 1}) {
      if (!unpaired_times_[side].Has(Metric::kTime)) continue;
      readings[side].point.values = unpaired_times_[side];
      readings[side].point.standard_error.reset();
    }
    return UnpairedChange(readings[0], readings[1], setup_.time_threshold, setup_.cases);
  }
  Change change{.name = "",
                .verdict = setup_.test.Judge(ratios_),
                .interval = setup_.test.IntervalOf(ratios_),
                .pairs = static_cast<int>(evidence().sorted().size()),
                .clock = asked_clock_.value_or(
                    2 * times_by_wall_ > old_times_.size() ? Clock::kWall : Clock::kCpu)};
  // The new time is the old one scaled by the paired ratio, which drift does not touch.
  const bool timed = change.pairs > 0;
  change.old_value = !old_times_.empty() ? Median(old_times_) : readings[0].point.time();
  change.ratio = timed ? Median(evidence().sorted()) : readings[1].point.time() / *change.old_value;
  change.new_value = *change.old_value * *change.ratio;
  return change;
}

}  // namespace ladder::bench
