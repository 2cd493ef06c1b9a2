#include "bench/harness/benchmark/benchmark_harness.h"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "bench/harness/benchmark/count_program.h"
#include "bench/results/benchmark_name.h"
#include "bench/results/protocol.h"

namespace ladder::bench {
namespace {

constexpr double kLongestRepetitionSeconds = 0.5;  // The library's own default.
// A dear launch is not spent on repetitions: more launches tell more. The second is there because
// before version 1.7 the first may hold a set-up.
constexpr int kFewRepetitions = 2;
constexpr int kManyRepetitions = 5;
constexpr double kCheapRepetitionSeconds = 0.003;

// By the wall clock.
const std::vector<double>& WallTimes(const Point& point) {
  return point.values.Samples(point.values.Has(Metric::kWallTime) ? Metric::kWallTime
                                                                  : Metric::kTime);
}

// Of one iteration, in the quickest repetition.
double CallSeconds(const Point& point) { return std::ranges::min(WallTimes(point)) / 1e9; }

// What the library spends on the timed loops of a case, with those that find how long to make them.
double SecondsInLoops(const Point& point) {
  return (WallTimes(point).size() + 1.0) * CallSeconds(point) * point.iterations;
}

// The library has taken one iteration for a whole repetition, because the first was slow.
bool WasCutShort(const Point& point) {
  return point.iterations == 1 && CallSeconds(point) < kSecondsOfASample / 4;
}

// What to ask the library for, so that a repetition lasts `seconds`. Unless the case names a clock,
// it counts CPU time, and gives up at five times as much by the wall: a case that mostly waits
// would run many times too long.
double AskingFor(double seconds, const Point& point) {
  if (point.clock) return seconds;
  return seconds * std::clamp(point.time() / 1e9 / CallSeconds(point), 0.2, 1.0);
}

// For a process that never slept, all that the wall clock adds is waiting for a CPU.
void TakeOffWaiting(Point& point) {
  if (point.clock == Clock::kManual || !point.values.Has(Metric::kCpuTime)) return;
  const std::vector<double> cpu = point.values.Samples(Metric::kCpuTime);
  point.values.Set(point.values.Has(Metric::kWallTime) ? Metric::kWallTime : Metric::kTime, cpu);
}

}  // namespace

class BenchmarkHarness::CaseRunner final : public Runner {
 public:
  CaseRunner(BenchmarkHarness& harness, BatchPlan plan)
      : harness_(harness), plan_(std::move(plan)) {}

  Sample TakeSample(const Deadline& deadline) override {
    return {harness_.TryAlone(plan_, deadline).reading.point.values};
  }

 private:
  BenchmarkHarness& harness_;
  BatchPlan plan_;
};

const Description& BenchmarkHarness::Describe() {
  if (description_) return *description_;
  const Stopwatch watch;
  const std::vector<std::string> own_names = ListCases(words_);
  // Few enough that rivals meet the same noise, and enough to be worth the start.
  description_ = {.cases_per_launch =
                      static_cast<std::size_t>(std::clamp(watch.Seconds() / 0.002, 16.0, 200.0)),
                  .start_seconds = watch.Seconds() / 3};
  std::map<std::string, int> copies;
  for (const std::string& own : own_names) {
    const int copy = ++copies[own];
    entries_[description_->names.emplace_back(NameOfCopy(own, copy))] = {own, copy > 1};
    entries_[own].has_twin = copy > 1;
  }
  return *description_;
}

std::unique_ptr<Harness> BenchmarkHarness::Twin(const std::filesystem::path& executable) const {
  auto twin = std::make_unique<BenchmarkHarness>(executable,
                                                 CommandWords(words_.begin() + 1, words_.end()));
  twin->description_ = description_;
  twin->entries_ = entries_;
  return twin;
}

std::map<std::string, Trial> BenchmarkHarness::TryTogether(const BatchPlan& plan,
                                                           const Deadline& deadline) {
  Describe();
  BenchmarkLaunch launch{.names = {},
                         .min_seconds = plan.run_seconds.value_or(kSecondsOfASample),
                         .repetitions = plan.repetitions,
                         .cpu = plan.pinned_cpu,
                         .padding = plan.layout};
  for (const Case& c : plan.cases) launch.names.push_back(entries_.at(c.Name()).own_name);
  const Stopwatch watch;
  const BenchmarkOutput output = RunCases(words_, launch, deadline);
  double set_up_seconds = watch.Seconds();
  if (!output.results.series.empty()) description_->platform = output.results.context.platform;

  std::vector<Reading> readings = ReadingsOf(output.results);
  // The results may spell a name otherwise, if it is not UTF-8.
  if (plan.cases.size() == 1 && readings.size() == 1) readings[0].name = plan.cases[0].Name();
  for (const Reading& reading : readings) {
    if (reading.outcome == Outcome::kMeasured) set_up_seconds -= 2 * SecondsInLoops(reading.point);
  }
  std::map<std::string, Trial> trials;
  for (const Reading& reading : readings) {
    Trial& trial = trials[reading.name] = {.reading = reading};
    if (reading.outcome != Outcome::kMeasured) continue;
    Point& point = trial.reading.point;
    const bool sets_iterations = ReadBenchmarkName(reading.name).sets_iterations;
    trial.first_call_seconds = CallSeconds(point) * (sets_iterations ? point.iterations : 1);
    trial.launch_seconds =
        std::max(0.0, set_up_seconds) / readings.size() + trial.first_call_seconds;
    const double repetition = CallSeconds(point) * point.iterations;
    trial.pace.calls = repetition < kCheapRepetitionSeconds ? kManyRepetitions : kFewRepetitions;
    trial.sample_seconds = std::max(trial.launch_seconds, description_->start_seconds) +
                           (trial.pace.calls + 2) * repetition;
    // A pool that is sized by the CPUs at hand would shrink to one thread, and never wait.
    trial.may_be_pinned =
        !point.clock && !point.threads && (!output.had_threads || plan.cases.size() > 1);
    trial.is_uneven = WasCutShort(point) && !sets_iterations;
    if (!output.may_have_slept && !output.had_threads) TakeOffWaiting(point);
  }
  return trials;
}

Trial BenchmarkHarness::TryAlone(const BatchPlan& plan, const Deadline& deadline) {
  const std::map<std::string, Trial> trials = TryTogether(plan, deadline);
  const auto found = trials.find(plan.cases[0].Name());
  if (found == trials.end()) throw CaseStopped(StopReason::kCrash, kReportsNothing);
  const Reading& reading = found->second.reading;
  if (reading.outcome == Outcome::kMeasured) return found->second;
  throw CaseStopped(
      reading.outcome == Outcome::kSkipped ? StopReason::kDeclined : StopReason::kCrash,
      reading.trouble);
}

// One slow iteration may be a slow case, or a set-up. Longer repetitions tell which.
void BenchmarkHarness::GetPastWarmUp(const Case& c, Trial& trial, const Deadline& deadline) {
  const Point point = trial.reading.point;
  const double first = WallTimes(point).front() / 1e9;
  if (point.iterations > 1 || 2 * first > kLongestRepetitionSeconds) return;

  const Trial longer = TryAlone({{c}, AskingFor(2.5 * first, point)}, deadline);
  trial.is_uneven =
      !WasCutShort(point) && 3 * CallSeconds(longer.reading.point) < CallSeconds(point);
  if (!WasCutShort(point) && !trial.is_uneven) return;
  trial.pace.run_seconds =
      std::min(kLongestRepetitionSeconds, (trial.is_uneven ? 20 : 2.5) * first);
  trial.reading = longer.reading;
}

void BenchmarkHarness::ReachRareWork(const Case& c, Trial& trial, const Deadline& deadline) {
  if (trial.pace.run_seconds > 0 || 2 * CallSeconds(trial.reading.point) > kSecondsOfALongRun)
    return;
  const double long_seconds = AskingFor(kSecondsOfALongRun, trial.reading.point);
  // Twice, since the machine's own speed may halve for a while.
  for (int i = 0; i < 2; ++i) {
    const Trial shorter =
        i == 0 ? trial : TryAlone({.cases = {c}, .repetitions = kFewRepetitions}, deadline);
    const Trial longer = TryAlone({{c}, long_seconds}, deadline);
    if (CallSeconds(longer.reading.point) < kUnevenRatio * CallSeconds(shorter.reading.point))
      return;
  }
  trial.is_uneven = true;
  trial.pace.run_seconds = long_seconds;
}

Trial BenchmarkHarness::Try(const Case& c, const TrialPlan& plan, const Deadline& deadline) {
  Trial trial =
      TryAlone({.cases = {c}, .repetitions = kFewRepetitions, .layout = c.layout}, deadline);
  if (plan.samples > 0 && ReadBenchmarkName(c.Name()).CanRunLonger()) {
    GetPastWarmUp(c, trial, deadline);
    ReachRareWork(c, trial, deadline);
  }
  trial.sample_seconds += 2 * trial.pace.run_seconds;
  return trial;
}

std::unique_ptr<Runner> BenchmarkHarness::Launch(const Case& c, const Trial& trial,
                                                 const LaunchOptions& options,
                                                 double /*call_seconds*/,
                                                 const Deadline& /*deadline*/) {
  return std::make_unique<CaseRunner>(
      *this,
      BatchPlan{.cases = {c},
                .run_seconds = std::max(kSecondsOfASample, trial.pace.run_seconds),
                .repetitions = trial.pace.run_seconds > 0 ? 1 : static_cast<int>(trial.pace.calls),
                .pinned_cpu = options.pinned_cpu,
                .layout = c.layout});
}

CountedCases BenchmarkHarness::CountInstructions(const BatchPlan& plan,
                                                 const Deadline& deadline) const {
  BatchPlan rest = plan;
  std::map<std::string, std::string> troubles;
  std::erase_if(rest.cases, [&](const Case& c) {
    const bool has_twin = entries_.at(c.Name()).has_twin;
    if (has_twin) troubles[c.Name()] = "another case has the same name";
    return has_twin;
  });
  CountedCases counted = rest.cases.empty() ? CountedCases() : CountProgram(words_, rest, deadline);
  counted.troubles.merge(troubles);
  return counted;
}

}  // namespace ladder::bench
