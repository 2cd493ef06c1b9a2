#include "bench/jobs/compare/case_comparison.h"

#include <sched.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>
#include <utility>

#include "bench/analyze/changes.h"
#include "bench/results/comparison.h"
#include "bench/results/protocol.h"
#include "bench/results/reading.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"
#include "bench/support/quantile.h"

namespace ladder::bench {
namespace {

// A case that takes this much longer than it did no longer finishes.
constexpr double kPatienceFactor = 30;
constexpr double kLeastPatienceSeconds = 2;

constexpr std::size_t kUnpairedLaunches = 5;
constexpr int kMostRecounts = 7;
// Luck does not move a count this far twice running, on a log scale.
constexpr double kPlainChange = 0.25;

std::array<std::size_t, 2> InRandomOrder(Random& random) {
  const std::size_t first = random.Below(2);
  return {first, 1 - first};
}

bool CountAlike(const Platform& a, const Platform& b) {
  return a.counted_target.empty() || b.counted_target.empty() ||
         a.counted_target == b.counted_target;
}

// Waiting that comes in every sample is the case's own; the rest is other processes'.
double OwnWait(const std::vector<Sample>& samples) {
  return samples.empty() ? 0 : std::ranges::min(samples, {}, &Sample::wait_ns).wait_ns;
}

}  // namespace

CaseComparison::CaseComparison(Match match, ComparisonSetup& setup)
    : match_(std::move(match)), setup_(setup) {
  if (match_.old_name.empty() || match_.new_name.empty()) {
    obstacle_ = Change{.name = match_.name,
                       .verdict = match_.old_name.empty() ? Verdict::kAdded : Verdict::kRemoved};
    settled_ = true;
  }
}

void CaseComparison::Step(const Deadline& deadline) {
  const Stopwatch watch;
  if (steps_ == 0) {
    TryBothSides(deadline);
  } else {
    Round(deadline);
  }
  seconds_spent_ += watch.Seconds();
  ++steps_;
}

// Saved results give no measure of how long a launch should take.
Deadline CaseComparison::Patience(const Deadline& deadline) const {
  const double seconds = setup_.paired()
                             ? std::max(kLeastPatienceSeconds, kPatienceFactor * old_trial_seconds_)
                             : setup_.trial_seconds;
  return Deadline(std::min(seconds, deadline.SecondsLeft()));
}

void CaseComparison::TryBothSides(const Deadline& deadline) {
  settled_ = true;
  const Stopwatch watch;
  trials_[0] = setup_.sides[0]->TryOnce(
      NameOn(0), Deadline(std::min(setup_.trial_seconds, deadline.SecondsLeft())));
  old_trial_seconds_ = watch.Seconds();
  if (trials_[0] && trials_[0]->reading.outcome != Outcome::kMeasured) {
    trials_[1] = trials_[0];  // Nothing that the new side does can be held against that.
  } else {
    trials_[1] = setup_.sides[1]->TryOnce(NameOn(1), Patience(deadline));
  }
  is_case_ = trials_[0] || trials_[1];
  if (!trials_[0] || !trials_[1]) {
    obstacle_ =
        Change{.name = match_.name,
               .verdict = trials_[0] ? Verdict::kBroken : Verdict::kIncomparable,
               .detail = trials_[0] ? "new: it reported nothing" : "old: it reported nothing"};
    return;
  }
  if (trials_[1]->timed_out && deadline.Passed())
    return;  // The budget ended it, so it stays unsure.

  trials_[1]->reading.name = match_.name;
  obstacle_ = ObstacleBetween(trials_[0]->reading, trials_[1]->reading,
                              [&](const std::string& before, const std::string& after) {
                                return setup_.sides[1]->Agree(NameOn(1), before, after);
                              });
  if (obstacle_) return;
  if (!CountAlike(setup_.sides[0]->platform(), setup_.sides[1]->platform()))
    trials_[0]->reading.point.values.Set(Metric::kWork, {});
  CompareCounts(deadline);
  settled_ = !setup_.timed || (setup_.sides[0]->saved() && setup_.sides[1]->saved());
}

// Counts repeat exactly, unless they hang on addresses, as the path through a hash table does, or
// on threads. So a difference is believed only once launches at other addresses show it too.
void CaseComparison::CompareCounts(const Deadline& deadline) {
  std::array<std::vector<Reading>, 2> readings = {{{trials_[0]->reading}, {trials_[1]->reading}}};
  counted_ = CountedChanges(readings[0], readings[1], setup_.threshold);
  const auto is_same = [](const Change& change) { return change.verdict == Verdict::kSame; };
  const auto is_plain = [&](const Change& change) {
    return is_same(change) || (change.verdict != Verdict::kUnsure &&
                               std::abs(std::log(change.ratio.value_or(HUGE_VAL))) > kPlainChange);
  };
  if (std::ranges::all_of(counted_, is_same)) return;
  for (int recounts = 0; recounts < kMostRecounts; ++recounts) {
    for (const std::size_t side : {0, 1}) {
      if (auto again =
              setup_.sides[side]->Recount(NameOn(side), setup_.random.Next(), Patience(deadline)))
        readings[side].push_back(std::move(*again));
    }
    counted_ = CountedChanges(readings[0], readings[1], setup_.threshold);
    if (std::ranges::all_of(counted_, is_plain)) return;
    if (deadline.Passed() && setup_.paired()) {
      for (Change& change : counted_) {
        if (is_plain(change)) continue;
        change.verdict = Verdict::kUnsure;
        change.detail = "the budget ended before it was confirmed";
      }
      return;
    }
  }
}

void CaseComparison::Round(const Deadline& deadline) {
  // Both sides get one CPU, and so one share of its noise. The one that this process is on is free.
  SamplingPlan plan{.cpu = setup_.pinned_cpu, .heap_offset = setup_.random.Next()};
  if (!plan.cpu && trials_[0]->may_be_pinned && trials_[1]->may_be_pinned && sched_getcpu() >= 0)
    plan.cpu = sched_getcpu();
  // Unless they are far apart, both make the same calls on the same inputs.
  const auto [fewer, more] = std::minmax(trials_[0]->calls, trials_[1]->calls);
  const bool alike = setup_.paired() && more <= 5 * fewer;
  const auto [least, most] =
      std::minmax(trials_[0]->samples_per_launch, trials_[1]->samples_per_launch);

  const Deadline patience = Patience(deadline);
  std::array<std::unique_ptr<Sampler>, 2> samplers;
  std::array<std::vector<Sample>, 2> samples;
  std::size_t current = 0;
  try {
    for (const std::size_t side : InRandomOrder(setup_.random)) {
      current = side;
      plan.calls = alike ? fewer : trials_[side]->calls;
      if (!setup_.sides[side]->saved())
        samplers[side] = setup_.sides[side]->Start(NameOn(side), plan, patience);
    }
    // One lot for the whole launch: a side that went twice running would find the caches warmer.
    const std::array<std::size_t, 2> order = InRandomOrder(setup_.random);
    for (int i = 0; i < (setup_.paired() ? least : most); ++i) {
      for (const std::size_t side : order) {
        current = side;
        if (samplers[side]) samples[side].push_back(samplers[side]->Take(patience));
      }
    }
  } catch (const CaseStopped& stop) {
    // Both sides have finished before, so running out of time now is the machine's doing.
    if (stop.reason() == StopReason::kTime) return;
    Reading& failed = trials_[current]->reading;
    failed.outcome = stop.reason() == StopReason::kDeclined ? Outcome::kSkipped : Outcome::kFailed;
    failed.trouble = stop.what();
    obstacle_ = ObstacleBetween(trials_[0]->reading, trials_[1]->reading);
    settled_ = true;
    return;
  }
  Record(samples);
}

// However many samples a pair of launches gives, it counts once: they share its layout and its
// luck.
void CaseComparison::Record(const std::array<std::vector<Sample>, 2>& samples) {
  std::array<std::vector<double>, 2> ns;
  for (const std::size_t side : {0, 1}) {
    const double wait = OwnWait(samples[side]);
    for (const Sample& sample : samples[side]) ns[side].push_back(std::max(1e-3, sample.ns + wait));
    if (!ns[side].empty()) times_[side].push_back(Median(ns[side]));
  }
  if (!setup_.paired()) {
    settled_ = std::max(times_[0].size(), times_[1].size()) >= kUnpairedLaunches;
    return;
  }
  std::vector<double> log_ratios(ns[0].size());
  for (std::size_t i = 0; i < ns[0].size(); ++i) log_ratios[i] = std::log(ns[1][i] / ns[0][i]);
  ratios_.Add(std::exp(Median(log_ratios)));
  settled_ = setup_.test.Judge(ratios_) != Verdict::kUnsure;
}

Change CaseComparison::TimeChange() {
  std::array<Reading, 2> readings = {trials_[0]->reading, trials_[1]->reading};
  for (const std::size_t side : {0, 1}) {
    if (times_[side].empty()) continue;
    readings[side].point.values.Set(Metric::kTime, times_[side]);
    readings[side].point.standard_error.reset();
  }
  if (!setup_.paired())
    return UnpairedChange(readings[0], readings[1], setup_.threshold, setup_.cases);

  Change change{.name = match_.name,
                .verdict = setup_.test.Judge(ratios_),
                .interval = setup_.test.IntervalOf(ratios_),
                .pairs = static_cast<int>(ratios_.sorted().size())};
  // The new time is the old one scaled by the paired ratio, which drift does not touch.
  change.old_value = readings[0].point.time();
  change.ratio =
      change.pairs > 0 ? Median(ratios_.sorted()) : readings[1].point.time() / *change.old_value;
  change.new_value = *change.old_value * *change.ratio;
  if (change.verdict == Verdict::kUnsure) {
    if (const auto pairs = setup_.test.PairsToSettle(ratios_)) {
      change.seconds_to_settle = *pairs * SecondsPerStep();
    } else {
      change.detail = "too near the threshold to settle";
    }
  }
  return change;
}

Change CaseComparison::WorkChange() const {
  const auto work = std::ranges::find(counted_, Metric::kWork, &Change::metric);
  if (work != counted_.end()) return *work;
  return {.name = match_.name,
          .verdict = Verdict::kIncomparable,
          .detail = CountAlike(setup_.sides[0]->platform(), setup_.sides[1]->platform())
                        ? "a side has no count of its work"
                        : "the sides counted on different vector targets"};
}

std::vector<Change> CaseComparison::Changes() {
  if (!is_case_) return {};
  Change main{.name = match_.name, .detail = "not reached within the budget"};
  if (obstacle_) {
    main = *obstacle_;
  } else if (trials_[1] && !trials_[1]->timed_out) {
    main = setup_.timed ? TimeChange() : WorkChange();
  }
  if (!setup_.timed) {
    main.metric = Metric::kWork;
    return {main};
  }
  std::vector<Change> changes = {main};
  for (const Change& counted : counted_)
    changes.emplace_back(counted).advisory = counted.metric == Metric::kWork;
  return changes;
}

}  // namespace ladder::bench
