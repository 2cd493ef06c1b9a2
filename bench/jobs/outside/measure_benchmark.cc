#include "bench/jobs/outside/measure_benchmark.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <map>
#include <numeric>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <absl/strings/match.h>

#include "bench/harness/benchmark/benchmark_harness.h"
#include "bench/measure/quiet_time.h"
#include "bench/measure/schedule.h"
#include "bench/process/interrupt.h"
#include "bench/results/benchmark_name.h"
#include "bench/results/formats/outside/benchmark_json.h"
#include "bench/results/formats/outside/case_rows.h"
#include "bench/results/metric.h"
#include "bench/results/protocol.h"
#include "bench/results/reading.h"
#include "bench/results/results.h"
#include "bench/results/series.h"
#include "bench/support/arguments.h"
#include "bench/support/errors.h"
#include "bench/support/privacy.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"
#include "ladder/random.h"

namespace ladder::bench {
namespace {

constexpr int kKeptSamples = 5;
// Many short rounds meet more quiet moments than a few long ones.
constexpr int kRoundsForASample = 6;

struct ListedCase {
  Reading reading;  // Of its first launch.
  std::vector<Values> launches{};
  std::size_t family = 0;
  Arguments at{};
  int rank = 0;  // Among those of its family.
  std::optional<Stop> stop{};
  double seconds = 0;  // That one sample of it has cost.

  bool measured() const { return reading.point.values.Has(Metric::kTime); }
};

class BenchmarkSweep {
 public:
  BenchmarkSweep(Harness& program, const BenchmarkOptions& options, const Deadline& deadline,
                 Progress& progress)
      : program_(program), options_(options), deadline_(deadline), progress_(progress) {
    List();
    const double each = deadline.SecondsLeft() / cases_.size();
    const int rounds = options.repetitions.value_or(each > 0.1 ? kKeptSamples : 3);
    most_rounds_ = kRoundsForASample * rounds;
    // The library spends about twice a repetition's time on it, as it looks for the count.
    min_seconds_ = std::clamp(each / most_rounds_ / 3, kSecondsOfASample, kSecondsOfALongRun);
    call_seconds_ = options.call_seconds.value_or(
        std::clamp(deadline.SecondsLeft() / 4 / families_.size(), 1.0, 10.0));
    const double launches = deadline.SecondsLeft() / 4 / startup_seconds_ / rounds;
    per_launch_ =
        static_cast<std::size_t>(std::clamp(std::ceil(cases_.size() / launches), 1.0, 200.0));
  }

  void Run() {
    std::vector<ListedCase*> order;
    order.reserve(cases_.size());
    for (ListedCase& each : cases_) order.push_back(&each);
    std::ranges::stable_sort(order, {}, &ListedCase::rank);
    Climb(order);
    std::erase_if(order, [](const ListedCase* each) { return !each->measured(); });
    TakeFurtherRounds(order);
  }

  std::string AsJson(StopCause cause) const {
    std::vector<Reading> readings;
    std::map<std::string, Stop> stops;
    const Stop unreached = {
        .detail = cause == StopCause::kBudget ? "the budget ran out" : "the run was interrupted",
        .cause = cause};
    std::vector<SampledCase> sampled;
    sampled.reserve(cases_.size());
    for (const ListedCase& each : cases_) sampled.push_back({each.launches});
    const RunNoise noise = NoiseOf(sampled);
    for (const ListedCase& each : cases_) {
      Point& point = readings.emplace_back(each.reading).point;
      if (each.measured())
        SetQuietTime({each.launches}, options_.repetitions.value_or(kKeptSamples), noise, point);
      if (each.stop || !each.measured()) stops[each.reading.name] = each.stop.value_or(unreached);
    }
    for (auto& [name, stop] : stops) {
      if (absl::StrContains(stop.detail, kQuotesErrors))
        progress_.Note(OneLine(name + ": " + stop.detail, 1000));
      stop.detail = PublicWords(PublicDetail(stop.detail), options_.arguments);
    }
    return WriteBenchmarkJson({.date = date_, .platform = program_.Describe().platform}, readings,
                              stops);
  }

 private:
  void List() {
    startup_seconds_ = program_.Describe().start_seconds;
    std::map<std::string, std::size_t> places;
    std::vector<CaseRow> rows;
    for (const std::string& name : program_.Describe().names) {
      if (options_.filter && !options_.filter->Matches(name)) continue;
      places[name] = cases_.size();
      cases_.push_back({{.name = name}});
      rows.push_back({.name = name, .aggregate = ""});
    }
    if (cases_.empty())
      throw JobError(options_.filter ? "no case matches --filter" : "the program has no cases");
    for (Series& family : SeriesOfRows(rows)) {
      std::ranges::sort(family.stops, {}, &Stop::at);
      std::vector<ListedCase*>& members = families_.emplace_back();
      for (const Stop& stop : family.stops) {
        ListedCase& each = cases_[places.at(family.CaseName(stop.at))];
        each.family = families_.size() - 1;
        each.at = stop.at;
        each.rank = static_cast<int>(members.size());
        members.push_back(&each);
      }
    }
  }

  // Going by the growth of the two cases below it. Infinite above one that met the limit.
  double ForeseenSeconds(const ListedCase& next) const {
    constexpr int kMostLookedAt = 64;
    std::vector<const ListedCase*> below;
    for (int rank = next.rank - 1;
         rank >= std::max(0, next.rank - kMostLookedAt) && below.size() < 2; --rank) {
      const ListedCase& other = *families_[next.family][rank];
      const auto changed = std::inner_product(other.at.begin(), other.at.end(), next.at.begin(), 0,
                                              std::plus(), std::not_equal_to());
      if (!IsWithin(other.at, next.at) || (changed > 1 && rank < next.rank - 1 - std::ssize(below)))
        continue;
      if (other.stop && other.stop->reason == StopReason::kTime) return HUGE_VAL;
      if (other.measured()) below.push_back(&other);
    }
    const auto seconds = [](const ListedCase* each) { return each->reading.point.time() / 1e9; };
    const auto log_size = [](const ListedCase* each) {
      return std::transform_reduce(each->at.begin(), each->at.end(), 0.0, std::plus(),
                                   [](double n) { return std::log1p(std::abs(n)); });
    };
    if (below.size() < 2 || log_size(below[0]) <= log_size(below[1]))
      return below.empty() ? 0 : seconds(below[0]);
    const double power =
        std::log(seconds(below[0]) / seconds(below[1])) / (log_size(below[0]) - log_size(below[1]));
    return seconds(below[0]) *
           std::exp(std::clamp(power, 0.0, 4.0) * (log_size(&next) - log_size(below[0])));
  }

  bool IsNearTheLimit(const ListedCase& next) const {
    return ForeseenSeconds(next) > call_seconds_ / 1000;
  }

  bool IsWorthALaunch(ListedCase& next) {
    const double seconds = ForeseenSeconds(next);
    if (seconds > 2 * call_seconds_)
      next.stop = {.detail = "would pass the limit of " + FormatSeconds(call_seconds_)};
    return !next.stop && 2 * seconds < deadline_.SecondsLeft();
  }

  // The first round.
  void Climb(const std::vector<ListedCase*>& by_rank) {
    std::vector<ListedCase*> batch;
    for (ListedCase* each : by_rank) {
      // Whether a case is within reach depends on the one before it.
      const auto is_its_family = [&](const ListedCase* other) {
        return other->family == each->family;
      };
      if (batch.size() >= per_launch_ ||
          (IsNearTheLimit(*each) && std::ranges::any_of(batch, is_its_family)))
        Launch(std::exchange(batch, {}));
      if (IsWorthALaunch(*each)) batch.push_back(each);
    }
    Launch(batch);
  }

  // Cases that cost alike share a launch.
  void TakeFurtherRounds(std::vector<ListedCase*> measured) {
    std::ranges::stable_sort(measured, {}, &ListedCase::seconds);
    std::vector<std::vector<ListedCase*>> batches;
    for (ListedCase* each : measured) {
      if (batches.empty() || batches.back().size() == per_launch_) batches.emplace_back();
      batches.back().push_back(each);
    }
    std::vector<Task> tasks;
    for (std::vector<ListedCase*>& batch : batches) {
      const auto bid = [&]() -> std::optional<Bid> {
        std::erase_if(batch, [](const ListedCase* each) { return each->stop.has_value(); });
        if (batch.empty() || std::ssize(batch[0]->launches) >= most_rounds_) return std::nullopt;
        double seconds = 0;
        for (const ListedCase* each : batch) seconds += each->seconds;
        return Bid{batch[0]->launches.size() * Rarity(batch[0]->seconds / (3 * min_seconds_)),
                   1.5 * seconds};
      };
      tasks.push_back({bid, [&] { Launch(batch); }});
    }
    ShareOut(tasks, deadline_);
  }

  // Halves a batch that fails, to find the case that is to blame.
  void Launch(std::span<ListedCase* const> batch) {
    if (batch.empty() || deadline_.Passed()) return;
    progress_.Show(deadline_.ShareUsed(), batch[0]->reading.name);
    BatchPlan plan{.cases = {},
                   .run_seconds = min_seconds_,
                   .pinned_cpu = options_.pinned_cpu,
                   .layout = Mix(++launches_)};
    double allowed = 1 + 3 * (startup_seconds_ + call_seconds_);
    for (const ListedCase* each : batch) {
      plan.cases.push_back({{"", each->reading.name, ""}});
      const BenchmarkName name = ReadBenchmarkName(each->reading.name);
      allowed += 4 * min_seconds_ + 2 * each->seconds +
                 (name.sets_min_time || name.sets_iterations ? 10 * call_seconds_ : 0);
    }
    try {
      const Stopwatch watch;
      const std::map<std::string, Trial> trials =
          program_.TryTogether(plan, deadline_.Within(allowed));
      for (ListedCase* each : batch) Take(*each, trials, watch.Seconds() / batch.size());
    } catch (const CaseStopped& stop) {
      if (deadline_.Passed()) return;
      if (batch.size() == 1) {
        batch[0]->stop = {.reason = stop.reason(), .detail = stop.what()};
        return;
      }
      Launch(batch.first(batch.size() / 2));
      Launch(batch.subspan(batch.size() / 2));
    }
  }

  static void Take(ListedCase& each, const std::map<std::string, Trial>& trials, double seconds) {
    const auto found = trials.find(each.reading.name);
    const Reading reading = found == trials.end()
                                ? Reading{each.reading.name, Outcome::kSkipped, kReportsNothing}
                                : found->second.reading;
    if (reading.outcome != Outcome::kMeasured) {
      each.stop = {.reason = reading.outcome == Outcome::kFailed ? StopReason::kCrash
                                                                 : StopReason::kDeclined,
                   .detail = reading.trouble};
      return;
    }
    if (!each.measured()) each.reading = reading;
    each.launches.push_back(reading.point.values);
    each.seconds = std::max(seconds, 2 * reading.point.time() / 1e9);
  }

  Harness& program_;
  const BenchmarkOptions& options_;
  const Deadline& deadline_;
  Progress& progress_;
  std::vector<ListedCase> cases_;
  std::vector<std::vector<ListedCase*>> families_;  // Each by rising arguments.
  std::string date_ = DateNow();
  double startup_seconds_ = 0;
  double min_seconds_ = 0;
  double call_seconds_ = 0;
  int most_rounds_ = 0;
  std::size_t per_launch_ = 1;
  std::uint64_t launches_ = 0;
};

}  // namespace

MeasuredBenchmark MeasureBenchmark(Harness& program, const BenchmarkOptions& options,
                                   const Deadline& deadline, Progress& progress) {
  BenchmarkSweep sweep(program, options, deadline, progress);
  try {
    sweep.Run();
  } catch (const Interrupted& interrupt) {
    return {sweep.AsJson(StopCause::kInterrupt), interrupt.signal};
  }
  return {sweep.AsJson(StopCause::kBudget)};
}

}  // namespace ladder::bench
