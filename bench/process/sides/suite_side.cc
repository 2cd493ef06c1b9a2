#include "bench/process/sides/suite_side.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include "bench/process/calibrate.h"
#include "bench/process/run_program.h"
#include "bench/process/sides/valgrind.h"
#include "bench/results/formats/callgrind.h"
#include "bench/results/protocol.h"
#include "bench/results/reading.h"
#include "bench/support/descriptor.h"
#include "bench/support/errors.h"
#include "ladder/values.h"

namespace ladder::bench {
namespace {

// The two sides alternate this quickly, so that they meet the same noise.
constexpr double kSampleSeconds = 0.0003;
constexpr double kSecondsPerLaunch = 0.005;
constexpr int kMostCalibrations = 4;

class WorkerSampler final : public Sampler {
 public:
  WorkerSampler(std::unique_ptr<Session> session, std::int64_t calls, bool rewarm)
      : session_(std::move(session)), calls_(calls), rewarm_(rewarm) {}

  std::vector<Sample> TakeTurn(const Deadline& deadline) override {
    const Timing timing = session_->Time(calls_, rewarm_ ? 2 : 1, deadline);
    const double wall = timing.real_ns.at(rewarm_ ? 1 : 0);
    return {{.cpu_ns = std::min(wall, timing.cpu_ns.at(rewarm_ ? 1 : 0)), .wall_ns = wall}};
  }

  void CheckAnswers(const Deadline& deadline) override { session_->CheckTimedCalls(deadline); }

 private:
  std::unique_ptr<Session> session_;
  std::int64_t calls_;
  // The other side has had the caches since the last sample. A long call refills them itself.
  bool rewarm_;
};

// Of all that callgrind has written to the file since it was last read.
CountedRun ReadRun(int file, std::int64_t iterations) {
  std::string text;
  while (ReadSome(file, text) > 0) {
  }
  CountedRun run{.iterations = iterations};
  CallgrindReader reader;
  for (const auto line : absl::StrSplit(text, '\n')) {
    if (const std::optional<Profile> stretch = reader.Read({line.data(), line.size()})) {
      run.profile.Add(*stretch);
      ++run.stretches;
    }
  }
  run.profile.allocations = 0;  // The worker's own meter is the judge of those.
  return run;
}

}  // namespace

void SuiteSide::TryTiming(const Case& c, TrialRun& trial, const Deadline& deadline) {
  Reading& reading = trial.reading;
  const std::unique_ptr<Session> session = suite_.Launch({.launches_per_exec = 1000});
  const Stopwatch watch;
  const Prepared prepared = session->Prepare(c, kForever, deadline);
  trial.seconds = watch.Seconds();
  trial.entry = prepared.entry;
  reading.point.threads = prepared.threads;
  reading.point.input_hash = prepared.input_hash;
  reading.answer = prepared.answer;
  trial.may_be_pinned = !prepared.threads;
  // If a slow start or a stall has made the samples short, the clock's own cost would be timed.
  Prepared latest = prepared;
  double ns = 0;
  for (int tries = 0; tries < kMostCalibrations && ns * trial.calls < kSampleSeconds * 1e9 / 3;
       ++tries) {
    const bool is_long = latest.seconds >= kSecondsPerLaunch;
    trial.calls = is_long ? 1 : Calibrate(*session, latest, kSampleSeconds, deadline);
    const Timing timing = session->Time(trial.calls, is_long ? 1 : 3, deadline);
    ns = std::max(1e-3, std::ranges::min(timing.real_ns));
    latest.seconds = ns / 1e9;
  }
  session->CheckTimedCalls(deadline);
  reading.point.values.Add(Metric::kTime, ns);
  trial.seconds += 10 * std::min(ns / 1e9, 0.005) + ns / 1e9;
  trial.turns_per_launch =
      static_cast<int>(std::clamp(kSecondsPerLaunch * 1e9 / (ns * trial.calls), 1.0, 20.0));
  reading.point.values.Add(session->MeasureMemory(deadline));
}

std::optional<TrialRun> SuiteSide::TryOnce(const std::string& name, const Deadline& deadline) {
  TrialRun trial{.reading = {.name = name}};
  Reading& reading = trial.reading;
  try {
    Case c = CaseNamed(name);
    c.checks_repeats = settings_.timed;
    if (settings_.timed) TryTiming(c, trial, deadline);
    if (const auto count = suite_.CountWork(c, kAnyWork, {}, deadline)) {
      trial.steady_work = count->steady_work.value_or(count->work);
      reading.point.values.Add(Metric::kWork, count->work);
      if (!settings_.timed) {
        reading.point.input_hash = count->input_hash;
        reading.answer.hash = count->answer_hash;
      }
    }
    if (FindNamed(*catalogue(), c.id.problem)->judged) {
      c.wants_printed = true;
      reading.answer = suite_.Launch({})->Prepare(c, kForever, deadline).answer;
    }
  } catch (const CaseStopped& stop) {
    reading.outcome = OutcomeOf(stop.reason());
    reading.trouble = stop.what();
    trial.timed_out = stop.reason() == StopReason::kTime;
  }
  return trial;
}

std::optional<Reading> SuiteSide::Recount(const std::string& name, std::uint64_t heap_offset,
                                          const Deadline& deadline) {
  Case c = CaseNamed(name);
  c.heap_offset = heap_offset;
  Reading reading{.name = name};
  try {
    if (settings_.timed) {
      const std::unique_ptr<Session> session = suite_.Launch({});
      session->Prepare(c, kForever, deadline);
      reading.point.values.Add(session->MeasureMemory(deadline));
    }
    if (const auto count = suite_.CountWork(c, kAnyWork, {.scatter_counts = true}, deadline))
      reading.point.values.Add(Metric::kWork, count->work);
  } catch (const CaseStopped&) {
    return std::nullopt;
  }
  return reading;
}

std::unique_ptr<Sampler> SuiteSide::Start(const std::string& name, const SamplingPlan& plan,
                                          const Deadline& deadline) {
  std::unique_ptr<Session> session = suite_.Launch({.pinned_cpu = plan.cpu});
  Case c = CaseNamed(name);
  c.heap_offset = plan.heap_offset;
  const Prepared prepared = session->Prepare(c, kForever, deadline);
  return std::make_unique<WorkerSampler>(std::move(session), plan.calls,
                                         plan.calls > 1 || prepared.seconds < kSecondsPerLaunch);
}

CountedCases SuiteSide::Count(const CountPlan& plan, const Deadline& deadline) const {
  // More inputs would take so long to make that the worker would cut their pool short.
  constexpr std::int64_t kMostCalls = 100;
  if (!IsInstalled("valgrind")) return {.trouble = kNoValgrind};
  const MemoryFile dumps;
  Suite suite(executable_);
  suite.UseVectorTarget(settings_.vector_target);
  CountedCases counted;
  std::unique_ptr<Session> session;
  try {
    session = suite.Launch({.wrapper = ValgrindCommand(dumps.Path())});
  } catch (const JobError& error) {
    return {.trouble = WhyValgrindFailed(absl::StrCat("fails: ", error.what()), error.what())};
  }
  for (const std::string& name : plan.names) {
    try {
      Case c = CaseNamed(name);
      c.heap_offset = plan.heap_offset;
      session->Prepare(c, kForever, deadline);
      CountedRuns runs(1);  // Stands for the call that Prepare has made.
      for (std::int64_t calls = 1; calls <= kMostCalls && !AreEnough(runs); calls *= 10) {
        session->Time(calls, 1, deadline);
        runs.push_back(ReadRun(dumps.get(), calls));
      }
      if (runs.back().stretches == 0) return {.trouble = kNoClockFunctions};
      counted.runs[name] = std::move(runs);
    } catch (const CaseStopped& stop) {
      if (!deadline.Passed()) counted.troubles[name] = WhyValgrindFailed(stop.what(), stop.what());
      break;
    }
  }
  return counted;
}

bool IsSuite(const std::filesystem::path& executable) {
  return RunProgram({.argv = {"grep", "--quiet", "--text", "--fixed-strings",
                              std::string(kWorkerNotice), executable}})
      .ok();
}

}  // namespace ladder::bench
