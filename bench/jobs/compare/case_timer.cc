#include "bench/jobs/compare/case_timer.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <ranges>
#include <utility>

#include <absl/cleanup/cleanup.h>

#include "bench/analyze/compare/unpaired.h"
#include "bench/report/text/change_text.h"
#include "bench/results/benchmark_name.h"
#include "bench/results/protocol.h"
#include "bench/support/quantile.h"

namespace ladder::bench {
namespace {

constexpr int kUnpairedLaunches = 5;
constexpr double kLeastOwnWait = 0.05;  // Of a call's time. Less is the clocks' disagreement.
// Of samples. A few brief launches clear most cases. For the others, the start of a process should
// not be most of what a pair costs.
constexpr int kBriefPairs = 6;
constexpr double kSecondsOfABriefLaunch = 0.008;
constexpr double kSecondsOfALaunch = 0.025;
// A branch predictor may still be learning its input when a short run ends. So a change is held
// against longer runs, until one bears it out or so many have not.
constexpr double kLongPairSeconds = 0.05;
constexpr std::size_t kLongPairs = 5;

}  // namespace

CaseTimer::CaseTimer(ComparisonSetup& setup, const Match& match, const Both<Trial>& trials,
                     bool over_layouts, Ratios looks)
    : setup_(setup),
      names_{match.old_name, match.new_name},
      least_pairs_(over_layouts ? 0 : match.least_pairs),
      threshold_(match.threshold.value_or(setup.time_threshold)),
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
  if (match.threshold)
    own_test_ = std::make_shared<PairedTest>(SharesOfAnyCase(setup.cases), threshold_);
  if (over_layouts) return;
  for (const double ratio : match.earlier_ratios) ratios_.Add(ratio);
}

// Unless they are far apart, both make the same calls on the same inputs.
Both<Rival> CaseTimer::RivalsOfAPair() {
  const Pace& a = trials_[0].pace;
  const Pace& b = trials_[1].pace;
  const bool alike =
      setup_.paired() && std::max(a.calls, b.calls) <= 5 * std::min(a.calls, b.calls);
  const double run_seconds =
      std::max({a.run_seconds, b.run_seconds, WantsLongPair() ? kLongPairSeconds : 0});
  const std::optional<int> cpu = setup_.CpuFor(may_be_pinned_);
  Both<Rival> rivals;
  for (const std::size_t side : {0, 1}) {
    if (setup_.sides[side]->saved) continue;
    const auto& layouts = setup_.layouts[side];
    Rival& rival = rivals[side] = {
        .harness = over_layouts_ ? layouts[setup_.random.Below(layouts.size())].get()
                                 : setup_.sides[side]->harness.get(),
        .c = setup_.CaseOn(side, names_[side]),
        .trial = trials_[side],
        .launch = {.pinned_cpu = cpu}};
    rival.c.is_timed = true;
    if (alike) rival.trial.pace = {std::min(a.calls, b.calls), a.warms_up || b.warms_up};
    rival.trial.pace.run_seconds = run_seconds;
  }
  return rivals;
}

std::optional<CaseTimer::Failure> CaseTimer::TimePair(const Deadline& patience) {
  const Stopwatch watch;
  const absl::Cleanup charge = [&] { seconds_spent_ += watch.Seconds(); };
  ++pairs_;
  const bool is_long = WantsLongPair();
  Both<Rival> rivals = RivalsOfAPair();
  Field field;
  double sample_seconds = 0;
  for (Rival& rival : rivals) {
    if (rival.harness) field.push_back(&rival);
    sample_seconds =
        std::max({sample_seconds, rival.trial.sample_seconds, rival.trial.pace.run_seconds});
  }
  const double seconds = pairs_ <= kBriefPairs ? kSecondsOfABriefLaunch : kSecondsOfALaunch;
  // Where each sample is a process, each is a pair too.
  const bool keeps_process = setup_.sides[0]->IsLiveSuite() || setup_.sides[1]->IsLiveSuite();
  const double rounds = keeps_process ? std::max(1.0, seconds / sample_seconds) : 1;
  TakeRounds({field}, {static_cast<int>(rounds)}, setup_.random, patience);

  Both<Turns> turns;
  for (const std::size_t side : {0, 1}) {
    if (const std::optional<CaseStopped>& stop = rivals[side].stop) {
      // Both sides have finished before, so running out of time now is the machine's doing, unless
      // the limit was the user's.
      if (stop->reason() == StopReason::kTime && (patience.Passed() || !setup_.IsOfWholeCommands()))
        return std::nullopt;
      return Failure{side, OutcomeOf(stop->reason()), stop->what()};
    }
    if (rivals[side].harness) turns[side] = TurnsOf(side, rivals[side].launches[0]);
  }
  if (may_be_pinned_ && ClockOf(turns) == Clock::kWall) {
    // It may be waiting for threads of its own, which one CPU would hold back.
    may_be_pinned_ = false;
  } else if (setup_.paired()) {
    (is_long ? long_ratios_ : ratios_).Add(RatioOf(turns));
    if (setup_.IsOfWholeCommands()) {
      const auto cpu = [&](std::size_t side) {
        return *rivals[side].launches[0][0].values.Of(Metric::kCpuTime);
      };
      cpu_ratios_.Add(std::max(1.0, cpu(1)) / std::max(1.0, cpu(0)));
    }
  } else {
    RecordUnpaired(turns);
  }
  return std::nullopt;
}

void CaseTimer::AddLook(const Both<Trial>& look) {
  looks_.Add(RatioOf({TurnsOf(0, {{look[0].reading.point.values}}),
                      TurnsOf(1, {{look[1].reading.point.values}})}));
}

CaseTimer::Turns CaseTimer::TurnsOf(std::size_t side, const std::vector<Sample>& samples) const {
  Turns turns;
  for (const Sample& sample : samples) {
    const std::vector<double>& times = sample.values.Samples(Metric::kTime);
    // A case that times itself has only what it says.
    const auto by = [&](Metric clock) -> const std::vector<double>& {
      const std::vector<double>& own = sample.values.Samples(clock);
      return own.size() == times.size() && asked_clock_ != Clock::kManual ? own : times;
    };
    std::vector<Clocks>& turn = turns.clocks.emplace_back(times.size());
    for (std::size_t i = 0; i < times.size(); ++i) {
      const double wall = by(Metric::kWallTime)[i] * wall_scales_[side];
      turn[i] = {.cpu_ns = std::min(wall, by(Metric::kCpuTime)[i]), .wall_ns = wall};
      if (asked_clock_) turn[i].cpu_ns = by(Metric::kCpuTime)[i];
    }
    turns.may_have_slept |= sample.may_have_slept;
  }
  if (auto all = turns.clocks | std::views::join; all.begin() != all.end())
    turns.least_waiting =
        std::ranges::min(all, {}, [](const Clocks& each) { return each.wall_ns - each.cpu_ns; });
  return turns;
}

Clock CaseTimer::ClockOf(const Both<Turns>& turns) const {
  const auto waits = [](const Turns& side) {
    const Clocks& least = side.least_waiting;
    return side.may_have_slept && least.wall_ns - least.cpu_ns > kLeastOwnWait * least.wall_ns;
  };
  return asked_clock_.value_or(std::ranges::any_of(turns, waits) ? Clock::kWall : Clock::kCpu);
}

std::vector<double> CaseTimer::TimesOf(const Turns& turns, std::size_t turn, Clock clock) const {
  const Clocks& least = turns.least_waiting;
  const double own_wait = clock == Clock::kCpu ? 0 : least.wall_ns - least.cpu_ns;
  std::vector<double> ns;
  for (const Clocks& each : turns.clocks[turn]) {
    const bool by_wall = asked_clock_ && clock != Clock::kCpu;
    ns.push_back(std::max(1e-3, by_wall ? each.wall_ns : each.cpu_ns + own_wait));
  }
  return ns;
}

// However many turns a pair of launches has, it counts once: they share its layout and its luck. Of
// a turn's repeats, the quickest is the least disturbed.
double CaseTimer::RatioOf(const Both<Turns>& turns) {
  const Clock clock = ClockOf(turns);
  std::vector<double> olds;
  std::vector<double> log_ratios;
  for (std::size_t i = 0; i < turns[0].clocks.size(); ++i) {
    olds.push_back(std::ranges::min(TimesOf(turns[0], i, clock)));
    log_ratios.push_back(std::log(std::ranges::min(TimesOf(turns[1], i, clock)) / olds.back()));
  }
  old_times_.push_back(Median(olds));
  times_by_wall_ += clock == Clock::kWall ? 1 : 0;
  return std::exp(Median(log_ratios));
}

// A saved time is a middle and not a best, so a live one must be too.
void CaseTimer::RecordUnpaired(const Both<Turns>& turns) {
  for (const std::size_t side : {0, 1}) {
    for (const auto& [metric, clock] :
         {std::pair(Metric::kCpuTime, Clock::kCpu), {Metric::kTime, Clock::kWall}}) {
      const bool may_wait = asked_clock_ || turns[side].may_have_slept;
      std::vector<double> ns;
      for (std::size_t i = 0; i < turns[side].clocks.size(); ++i) {
        std::ranges::copy(TimesOf(turns[side], i, may_wait ? clock : Clock::kCpu),
                          std::back_inserter(ns));
      }
      if (!ns.empty()) unpaired_times_[side].Add(metric, Median(ns));
    }
  }
}

// Whether all lie to one side of what the short pairs show.
bool CaseTimer::LongPairsDisagree() const {
  const Interval shown = test().IntervalOf(ratios_).value();
  const double slack = 1 + threshold_;
  const std::vector<double>& longer = long_ratios_.sorted();
  return longer.empty() || longer.back() < shown.low / slack || longer.front() > shown.high * slack;
}

bool CaseTimer::WantsLongPair() const {
  const auto can_run_longer = [&](std::size_t side) {
    return ReadBenchmarkName(names_[side]).CanRunLonger() &&
           std::max(trials_[side].first_call_seconds, trials_[side].pace.run_seconds) <
               kLongPairSeconds / 4;
  };
  return HasMoved(test().Judge(ratios_)) && ratios_.sorted().size() >= least_pairs_ &&
         can_run_longer(0) && can_run_longer(1) && long_ratios_.sorted().size() < kLongPairs &&
         LongPairsDisagree();
}

void CaseTimer::ExpectChange() {
  if (std::exchange(expects_change_, true)) return;
  own_test_ = std::make_shared<PairedTest>(SharesOfAGrownCase(setup_.cases, ++setup_.grown_cases),
                                           threshold_);
}

const Ratios& CaseTimer::ratios() const {
  const bool are_enough = test().BoundsOf(ratios_) || !test().BoundsOf(looks_);
  return are_enough && !ratios_.sorted().empty() ? ratios_ : looks_;
}

std::optional<double> CaseTimer::SecondsToSettle() const {
  const std::optional<std::size_t> pairs = test().PairsToSettle(ratios_);
  if (!pairs) return std::nullopt;
  return (*pairs - ratios_.sorted().size()) * SecondsPerPair();
}

bool CaseTimer::OwesLaunches() const {
  if (!setup_.paired())
    return pairs_ < kUnpairedLaunches && !(setup_.sides[0]->saved && setup_.sides[1]->saved);
  const bool cpu_looks_worse = ApparentSlowdown(cpu_ratios_) > std::log1p(threshold_) &&
                               !HasMoved(test().Judge(ratios_)) &&
                               test().Judge(cpu_ratios_) == Verdict::kUnsure;
  return ratios_.sorted().size() < least_pairs_ || WantsLongPair() || cpu_looks_worse;
}

std::optional<Change> CaseTimer::JudgeCpuTime() const {
  const Verdict verdict = test().Judge(cpu_ratios_);
  if (!HasMoved(verdict)) return std::nullopt;
  const double before = trials_[0].reading.point.values.Of(Metric::kCpuTime).value();
  const double ratio = Median(cpu_ratios_.sorted());
  return Change{.name = "",
                .metric = Metric::kCpuTime,
                .verdict = verdict,
                .old_value = before,
                .new_value = before * ratio,
                .ratio = ratio,
                .interval = test().IntervalOf(cpu_ratios_),
                .pairs = static_cast<int>(cpu_ratios_.sorted().size()),
                .secondary = true};
}

TimeEvidence CaseTimer::Evidence() const {
  return {.by_pairs = test().Judge(ratios_),
          .by_looks = test().Judge(looks_),
          .ratios = ratios(),
          .ratio = Judge().ratio.value_or(1),
          .bounds = Bounds(),
          .first_ratio = trials_[1].reading.point.time() / trials_[0].reading.point.time()};
}

Change CaseTimer::Judge() const {
  Both<Reading> readings = {trials_[0].reading, trials_[1].reading};
  if (!setup_.paired()) {
    for (const std::size_t side : {0, 1}) {
      if (!unpaired_times_[side].Has(Metric::kTime)) continue;
      readings[side].point.values = unpaired_times_[side];
      readings[side].point.standard_error.reset();
    }
    return UnpairedChange(readings[0], readings[1], threshold_, setup_.cases);
  }
  Change change{.name = "",
                .verdict = test().Judge(ratios_),
                .interval = &ratios() == &looks_ ? Bounds() : test().IntervalOf(ratios_),
                .pairs = static_cast<int>(ratios().sorted().size()),
                .ratios = over_layouts_ ? std::vector<double>() : ratios_.sorted(),
                .clock = asked_clock_.value_or(
                    2 * times_by_wall_ > old_times_.size() ? Clock::kWall : Clock::kCpu)};
  // The new time is the old one scaled by the paired ratio, which drift does not touch.
  const bool timed = change.pairs > 0;
  change.old_value = !old_times_.empty() ? Median(old_times_) : readings[0].point.time();
  change.ratio = timed ? Median(ratios().sorted()) : readings[1].point.time() / *change.old_value;
  if (const std::vector<double>& longer = long_ratios_.sorted();
      change.HasMoved() && 2 * longer.size() > kLongPairs && LongPairsDisagree()) {
    const std::string shorter = FormatRatio(*change.ratio);
    change.ratio = Median(longer);
    change.interval = {longer.front(), longer.back()};
    if (VerdictOf(*change.ratio, {*change.ratio, *change.ratio}, threshold_) != change.verdict)
      change.Doubt("");
    change.Remark("in long runs; short ones show " + shorter);
  }
  change.new_value = *change.old_value * *change.ratio;
  return change;
}

}  // namespace ladder::bench
