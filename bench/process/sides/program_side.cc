#include "bench/process/sides/program_side.h"

#include <algorithm>

#include "bench/process/sides/count_program.h"
#include "bench/results/benchmark_name.h"
#include "bench/results/protocol.h"

namespace ladder::bench {
namespace {

constexpr double kRepetitionSeconds = 0.0003;
constexpr double kLongRepetitionSeconds = 0.02;
constexpr double kUnevenRatio = 1.8;
constexpr double kLongestRepetitionSeconds = 0.5;  // The library's own default.
// A dear launch is not spent on repetitions: more launches tell more. The second is there because
// before version 1.7 the first may hold a set-up.
constexpr int kFewRepetitions = 2;
constexpr int kManyRepetitions = 10;
constexpr double kCheapRepetitionSeconds = 0.003;
constexpr int kRepetitionsTogether = 3;

class ProgramSampler final : public Sampler {
 public:
  ProgramSampler(ProgramSide& side, std::string name, const SamplingPlan& plan)
      : side_(side), name_(std::move(name)), plan_(plan) {}

  std::vector<Sample> TakeTurn(const Deadline& deadline) override {
    const std::optional<Reading> reading = side_.Launch(name_, plan_, deadline);
    if (!reading) throw CaseStopped(StopReason::kCrash, "it reported nothing");
    if (reading->outcome == Outcome::kMeasured) return SamplesOf(reading->point);
    throw CaseStopped(
        reading->outcome == Outcome::kSkipped ? StopReason::kDeclined : StopReason::kCrash,
        reading->trouble);
  }

 private:
  ProgramSide& side_;
  std::string name_;
  SamplingPlan plan_;
};

// Of one iteration, by the wall clock, in the quickest repetition.
double CallSeconds(const Point& point) {
  return std::ranges::min(SamplesOf(point), {}, &Sample::wall_ns).wall_ns / 1e9;
}

// What the library spends on the timed loops of a case, with those that find how long to make them.
double SecondsInLoops(const Point& point) {
  const double loops = point.values.Samples(Metric::kTime).size() + 1;
  return loops * CallSeconds(point) * point.iterations;
}

// The library has taken one iteration for a whole repetition, because the first was slow.
bool WasCutShort(const Point& point) {
  return point.iterations == 1 && CallSeconds(point) < kRepetitionSeconds / 4;
}

// What to ask the library for, so that a repetition lasts `seconds`. Unless the case names a clock,
// it counts CPU time, and gives up at five times as much by the wall: a case that mostly waits
// would run many times too long.
double AskingFor(double seconds, const Point& point) {
  if (point.clock) return seconds;
  double busy_share = 0.2;
  for (const Sample& sample : SamplesOf(point))
    busy_share = std::max(busy_share, sample.cpu_ns / sample.wall_ns);
  return seconds * std::min(1.0, busy_share);
}

// Whether the length of a run is ours to choose, by a real clock.
bool CanRunLonger(const BenchmarkName& name) {
  return !name.sets_min_time && !name.sets_iterations && name.clock != Clock::kManual;
}

TrialRun TrialOf(const Reading& reading, double set_up_seconds) {
  const Point& point = reading.point;
  TrialRun trial{.reading = reading, .may_be_pinned = !point.clock && !point.threads};
  if (reading.outcome != Outcome::kMeasured) return trial;
  const double repetition = CallSeconds(point) * point.iterations;
  trial.calls = repetition < kCheapRepetitionSeconds ? kManyRepetitions : kFewRepetitions;
  trial.seconds =
      std::max(0.0, set_up_seconds) + 10 * std::min(CallSeconds(point), 0.005) +
      2 * (ReadBenchmarkName(reading.name).sets_iterations ? repetition : CallSeconds(point));
  return trial;
}

}  // namespace

std::unique_ptr<Side> ProgramSide::Relinked(const std::filesystem::path& executable) const {
  auto side = std::make_unique<ProgramSide>(BenchmarkProgram(executable, program_.arguments()));
  side->entries_ = entries_;
  return side;
}

std::vector<std::string> ProgramSide::Names() {
  const Stopwatch watch;
  const std::vector<std::string> own_names = program_.Names();
  // Few enough that both sides meet the same noise, and enough to be worth the start.
  cases_per_launch_ = static_cast<std::size_t>(std::clamp(watch.Seconds() / 0.002, 16.0, 200.0));
  std::vector<std::string> names;
  std::map<std::string, int> copies;
  for (const std::string& own : own_names) {
    const int copy = ++copies[own];
    entries_[names.emplace_back(NameOfCopy(own, copy))] = {own, copy > 1};
    entries_[own].has_twin = copy > 1;
  }
  return names;
}

BenchmarkOutput ProgramSide::Run(const BenchmarkLaunch& launch, const Deadline& deadline) {
  BenchmarkOutput output = program_.Run(launch, deadline);
  if (!output.results.series.empty()) platform_ = output.results.context.platform;
  return output;
}

BenchmarkLaunch ProgramSide::LaunchOf(const std::string& name, const SamplingPlan& plan) const {
  return {.names = {entries_.at(name).own_name},
          .min_seconds = std::max(kRepetitionSeconds, plan.run_seconds),
          .repetitions = plan.calls,
          .cpu = plan.cpu,
          .padding = plan.heap_offset};
}

// The results may spell the name otherwise, if it is not UTF-8.
std::optional<Reading> ProgramSide::ReadingOf(const std::string& name,
                                              const BenchmarkOutput& output) const {
  for (Reading& reading : ReadingsOf(output.results)) {
    if (entries_.at(name).has_twin && reading.name != name) continue;
    reading.name = name;
    return std::move(reading);
  }
  return std::nullopt;
}

std::optional<Reading> ProgramSide::Launch(const std::string& name, const SamplingPlan& plan,
                                           const Deadline& deadline) {
  return ReadingOf(name, Run(LaunchOf(name, plan), deadline));
}

// One slow iteration may be a slow case, or a set-up. Longer repetitions tell which.
void ProgramSide::GetPastWarmUp(TrialRun& trial, const Deadline& deadline) {
  const Point point = trial.reading.point;
  const double first = SamplesOf(point).front().wall_ns / 1e9;
  if (point.iterations > 1 || 2 * first > kLongestRepetitionSeconds) return;

  const std::optional<Reading> longer =
      Launch(trial.reading.name, {.run_seconds = AskingFor(2.5 * first, point)}, deadline);
  if (!longer || longer->outcome != Outcome::kMeasured) return;
  trial.is_uneven = !WasCutShort(point) && 3 * CallSeconds(longer->point) < CallSeconds(point);
  if (!WasCutShort(point) && !trial.is_uneven) return;
  trial.run_seconds = std::min(kLongestRepetitionSeconds, (trial.is_uneven ? 20 : 2.5) * first);
  trial.reading = *longer;
  trial.calls = 1;
}

// A flush or a rehash may come too seldom for a short run to hold one.
void ProgramSide::ReachRareWork(TrialRun& trial, const Deadline& deadline) {
  if (trial.run_seconds > 0 || 2 * CallSeconds(trial.reading.point) > kLongRepetitionSeconds)
    return;
  const double long_seconds = AskingFor(kLongRepetitionSeconds, trial.reading.point);
  // Twice, since the machine's own speed may halve for a while.
  for (int i = 0; i < 2; ++i) {
    const std::optional<Reading> shorter =
        i == 0 ? trial.reading : Launch(trial.reading.name, {.calls = kFewRepetitions}, deadline);
    const std::optional<Reading> longer =
        Launch(trial.reading.name, {.run_seconds = long_seconds}, deadline);
    for (const auto& reading : {shorter, longer}) {
      if (!reading || reading->outcome != Outcome::kMeasured) return;
    }
    if (CallSeconds(longer->point) < kUnevenRatio * CallSeconds(shorter->point)) return;
  }
  trial.is_uneven = true;
  trial.run_seconds = long_seconds;
  trial.calls = 1;
}

std::optional<TrialRun> ProgramSide::TryOnce(const std::string& name, const Deadline& deadline) {
  try {
    const Stopwatch watch;
    const BenchmarkOutput output = Run(LaunchOf(name, {.calls = kFewRepetitions}), deadline);
    const std::optional<Reading> reading = ReadingOf(name, output);
    if (!reading) return std::nullopt;
    if (reading->outcome != Outcome::kMeasured) return TrialRun{.reading = *reading};
    TrialRun trial = TrialOf(*reading, watch.Seconds() - 2 * SecondsInLoops(reading->point));
    // A pool that is sized by the CPUs at hand would shrink to one thread, and never wait.
    trial.may_be_pinned &= !output.had_threads;
    if (CanRunLonger(ReadBenchmarkName(name))) {
      GetPastWarmUp(trial, deadline);
      ReachRareWork(trial, deadline);
    }
    return trial;
  } catch (const CaseStopped& stop) {
    return TrialRun{
        .reading = {.name = name, .outcome = OutcomeOf(stop.reason()), .trouble = stop.what()},
        .timed_out = stop.reason() == StopReason::kTime};
  }
}

std::map<std::string, TrialRun> ProgramSide::TryTogether(const std::vector<std::string>& names,
                                                         const SamplingPlan& plan,
                                                         const Deadline& deadline) {
  BenchmarkLaunch launch{.names = {},
                         .min_seconds = kRepetitionSeconds,
                         .repetitions = kRepetitionsTogether,
                         .cpu = plan.cpu,
                         .padding = plan.heap_offset};
  for (const std::string& name : names) {
    if (!entries_.at(name).has_twin) launch.names.push_back(name);
  }
  if (launch.names.empty()) return {};
  const Stopwatch watch;
  std::vector<Reading> readings;
  try {
    readings = ReadingsOf(Run(launch, deadline).results);
  } catch (const CaseStopped&) {
    return {};  // Launches of their own will show which is to blame.
  }
  std::erase_if(readings,
                [](const Reading& reading) { return reading.outcome != Outcome::kMeasured; });
  double set_up_seconds = watch.Seconds();
  for (const Reading& reading : readings) set_up_seconds -= 2 * SecondsInLoops(reading.point);
  std::map<std::string, TrialRun> trials;
  for (const Reading& reading : readings) {
    if (!WasCutShort(reading.point) || ReadBenchmarkName(reading.name).sets_iterations)
      trials[reading.name] = TrialOf(reading, set_up_seconds / readings.size());
  }
  return trials;
}

CountedCases ProgramSide::Count(const CountPlan& plan, const Deadline& deadline) const {
  CountPlan rest = plan;
  rest.names.clear();
  std::map<std::string, std::string> troubles;
  for (const std::string& name : plan.names) {
    if (entries_.at(name).has_twin) {
      troubles[name] = "another case has the same name";
    } else {
      rest.names.push_back(name);
    }
  }
  CountedCases counted =
      rest.names.empty() ? CountedCases() : CountProgram(program_, rest, deadline);
  counted.troubles.merge(troubles);
  return counted;
}

std::optional<Reading> ProgramSide::Recount(const std::string& name, std::uint64_t heap_offset,
                                            const Deadline& deadline) {
  try {
    const std::optional<Reading> reading = Launch(name, {.heap_offset = heap_offset}, deadline);
    return reading && reading->outcome == Outcome::kMeasured ? reading : std::nullopt;
  } catch (const CaseStopped&) {
    return std::nullopt;
  }
}

std::unique_ptr<Sampler> ProgramSide::Start(const std::string& name, const SamplingPlan& plan,
                                            const Deadline& /*deadline*/) {
  return std::make_unique<ProgramSampler>(*this, name, plan);
}

}  // namespace ladder::bench
