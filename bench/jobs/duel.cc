#include "bench/jobs/duel.h"

#include <sched.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/analyze/changes.h"
#include "bench/jobs/match_cases.h"
#include "bench/process/side.h"
#include "bench/results/comparison.h"
#include "bench/results/protocol.h"
#include "bench/results/reading.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"
#include "bench/support/quantile.h"
#include "ladder/random.h"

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

Duel::Duel(Match match, Arena& arena) : match_(std::move(match)), arena_(arena) {
  if (match_.old_name.empty() || match_.new_name.empty()) {
    obstacle_ = Change{.name = match_.name,
                       .verdict = match_.old_name.empty() ? Verdict::kAdded : Verdict::kRemoved};
    settled_ = true;
  }
}

void Duel::Step(const Deadline& deadline) {
  const Stopwatch watch;
  if (steps_ == 0) {
    LookAtBoth(deadline);
  } else {
    Round(deadline);
  }
  seconds_spent_ += watch.Seconds();
  ++steps_;
}

// Saved results give no measure of how long a launch should take.
Deadline Duel::Patience(const Deadline& deadline) const {
  const double seconds = arena_.paired()
                             ? std::max(kLeastPatienceSeconds, kPatienceFactor * old_look_seconds_)
                             : arena_.look_seconds;
  return Deadline(std::min(seconds, deadline.SecondsLeft()));
}

void Duel::LookAtBoth(const Deadline& deadline) {
  settled_ = true;
  const Stopwatch watch;
  looks_[0] = arena_.sides[0]->LookAt(
      NameOn(0), Deadline(std::min(arena_.look_seconds, deadline.SecondsLeft())));
  old_look_seconds_ = watch.Seconds();
  if (looks_[0] && looks_[0]->reading.outcome != Outcome::kMeasured) {
    looks_[1] = looks_[0];  // Nothing that the new side does can be held against that.
  } else {
    looks_[1] = arena_.sides[1]->LookAt(NameOn(1), Patience(deadline));
  }
  is_case_ = looks_[0] || looks_[1];
  if (!looks_[0] || !looks_[1]) {
    obstacle_ =
        Change{.name = match_.name,
               .verdict = looks_[0] ? Verdict::kBroken : Verdict::kIncomparable,
               .detail = looks_[0] ? "new: it reported nothing" : "old: it reported nothing"};
    return;
  }
  if (looks_[1]->timed_out && deadline.Passed())
    return;  // The budget ended it, so it stays unsure.

  looks_[1]->reading.name = match_.name;
  obstacle_ = ObstacleBetween(looks_[0]->reading, looks_[1]->reading);
  const std::string& before = looks_[0]->reading.judged_answer;
  const std::string& after = looks_[1]->reading.judged_answer;
  if (!obstacle_ && !before.empty() && !after.empty() &&
      !arena_.sides[1]->Agree(NameOn(1), before, after)) {
    obstacle_ = Change{
        .name = match_.name, .verdict = Verdict::kBroken, .detail = "its answer has changed"};
  }
  if (obstacle_) return;
  if (!CountAlike(arena_.sides[0]->platform(), arena_.sides[1]->platform()))
    looks_[0]->reading.work.reset();
  CompareCounts(deadline);
  settled_ = !arena_.timed || (arena_.sides[0]->saved() && arena_.sides[1]->saved());
}

// Counts repeat exactly, unless they hang on addresses, as the path through a hash table does, or
// on threads. So a difference is believed only once launches at other addresses show it too.
void Duel::CompareCounts(const Deadline& deadline) {
  std::array<std::vector<Reading>, 2> readings = {{{looks_[0]->reading}, {looks_[1]->reading}}};
  counted_ = CountedChanges(readings[0], readings[1], arena_.threshold);
  const auto is_same = [](const Change& change) { return change.verdict == Verdict::kSame; };
  const auto is_plain = [&](const Change& change) {
    return is_same(change) || (change.verdict != Verdict::kUnsure &&
                               std::abs(std::log(change.ratio.value_or(HUGE_VAL))) > kPlainChange);
  };
  if (std::ranges::all_of(counted_, is_same)) return;
  for (int recounts = 0; recounts < kMostRecounts; ++recounts) {
    for (const std::size_t side : {0, 1}) {
      if (auto again =
              arena_.sides[side]->Recount(NameOn(side), arena_.random.Next(), Patience(deadline)))
        readings[side].push_back(std::move(*again));
    }
    counted_ = CountedChanges(readings[0], readings[1], arena_.threshold);
    if (std::ranges::all_of(counted_, is_plain)) return;
    if (deadline.Passed() && arena_.paired()) {
      for (Change& change : counted_) {
        if (is_plain(change)) continue;
        change.verdict = Verdict::kUnsure;
        change.detail = "the budget ended before it was confirmed";
      }
      return;
    }
  }
}

void Duel::Round(const Deadline& deadline) {
  // Both sides get one CPU, and so one share of its noise. The one that this process is on is free.
  StintPlan plan{.cpu = arena_.pinned_cpu, .heap_offset = arena_.random.Next()};
  if (!plan.cpu && looks_[0]->may_be_pinned && looks_[1]->may_be_pinned && sched_getcpu() >= 0)
    plan.cpu = sched_getcpu();
  // Unless they are far apart, both make the same calls on the same inputs.
  const auto [fewer, more] = std::minmax(looks_[0]->calls, looks_[1]->calls);
  const bool alike = arena_.paired() && more <= 5 * fewer;
  const auto [least, most] =
      std::minmax(looks_[0]->samples_per_launch, looks_[1]->samples_per_launch);

  const Deadline patience = Patience(deadline);
  std::array<std::unique_ptr<Stint>, 2> stints;
  std::array<std::vector<Sample>, 2> samples;
  std::size_t current = 0;
  try {
    for (const std::size_t side : InRandomOrder(arena_.random)) {
      current = side;
      plan.calls = alike ? fewer : looks_[side]->calls;
      if (!arena_.sides[side]->saved())
        stints[side] = arena_.sides[side]->Start(NameOn(side), plan, patience);
    }
    // One lot for the whole launch: a side that went twice running would find the caches warmer.
    const std::array<std::size_t, 2> order = InRandomOrder(arena_.random);
    for (int i = 0; i < (arena_.paired() ? least : most); ++i) {
      for (const std::size_t side : order) {
        current = side;
        if (stints[side]) samples[side].push_back(stints[side]->Take(patience));
      }
    }
  } catch (const CaseStopped& stop) {
    // Both sides have finished before, so running out of time now is the machine's doing.
    if (stop.reason() == StopReason::kTime) return;
    Reading& failed = looks_[current]->reading;
    failed.outcome = stop.reason() == StopReason::kDeclined ? Outcome::kSkipped : Outcome::kFailed;
    failed.trouble = stop.what();
    obstacle_ = ObstacleBetween(looks_[0]->reading, looks_[1]->reading);
    settled_ = true;
    return;
  }
  Record(samples);
}

// However many samples a pair of launches gives, it counts once: they share its layout and its
// luck.
void Duel::Record(const std::array<std::vector<Sample>, 2>& samples) {
  std::array<std::vector<double>, 2> ns;
  for (const std::size_t side : {0, 1}) {
    const double wait = OwnWait(samples[side]);
    for (const Sample& sample : samples[side]) ns[side].push_back(std::max(1e-3, sample.ns + wait));
    if (!ns[side].empty()) times_[side].push_back(Median(ns[side]));
  }
  if (!arena_.paired()) {
    settled_ = std::max(times_[0].size(), times_[1].size()) >= kUnpairedLaunches;
    return;
  }
  std::vector<double> log_ratios(ns[0].size());
  for (std::size_t i = 0; i < ns[0].size(); ++i) log_ratios[i] = std::log(ns[1][i] / ns[0][i]);
  ratios_.Add(std::exp(Median(log_ratios)));
  settled_ = arena_.test.Judge(ratios_) != Verdict::kUnsure;
}

Change Duel::TimeChange() {
  std::array<Reading, 2> readings = {looks_[0]->reading, looks_[1]->reading};
  for (const std::size_t side : {0, 1}) {
    if (times_[side].empty()) continue;
    readings[side].samples = times_[side];
    readings[side].standard_error.reset();
  }
  if (!arena_.paired())
    return UnpairedChange(readings[0], readings[1], arena_.threshold, arena_.cases);

  Change change{.name = match_.name,
                .verdict = arena_.test.Judge(ratios_),
                .interval = arena_.test.IntervalOf(ratios_),
                .pairs = static_cast<int>(ratios_.sorted().size())};
  // The new time is the old one scaled by the paired ratio, which drift does not touch.
  change.old_value = Median(readings[0].samples);
  change.ratio =
      change.pairs > 0 ? Median(ratios_.sorted()) : Median(readings[1].samples) / *change.old_value;
  change.new_value = *change.old_value * *change.ratio;
  if (change.verdict == Verdict::kUnsure) {
    if (const auto pairs = arena_.test.PairsToSettle(ratios_)) {
      change.seconds_to_settle = *pairs * SecondsPerStep();
    } else {
      change.detail = "too near the threshold to settle";
    }
  }
  return change;
}

Change Duel::WorkChange() const {
  const auto work = std::ranges::find(counted_, "work", &Change::metric);
  if (work != counted_.end()) return *work;
  return {.name = match_.name,
          .verdict = Verdict::kIncomparable,
          .detail = CountAlike(arena_.sides[0]->platform(), arena_.sides[1]->platform())
                        ? "a side has no count of its work"
                        : "the sides counted on different vector targets"};
}

std::vector<Change> Duel::Changes() {
  if (!is_case_) return {};
  Change main{.name = match_.name, .detail = "not reached within the budget"};
  if (obstacle_) {
    main = *obstacle_;
  } else if (looks_[1] && !looks_[1]->timed_out) {
    main = arena_.timed ? TimeChange() : WorkChange();
  }
  if (!arena_.timed) {
    main.metric = "work";
    return {main};
  }
  std::vector<Change> changes = {main};
  for (const Change& counted : counted_)
    changes.emplace_back(counted).advisory = counted.metric == "work";
  return changes;
}

}  // namespace ladder::bench
