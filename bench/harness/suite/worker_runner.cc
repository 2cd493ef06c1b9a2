// The one way in which the case of a suite is timed.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/harness/suite/suite.h"
#include "bench/harness/suite/worker_loan.h"
#include "bench/harness/valgrind.h"
#include "bench/results/formats/callgrind.h"
#include "bench/results/formats/json.h"
#include "bench/support/descriptor.h"
#include "bench/support/errors.h"
#include "ladder/hash.h"

namespace ladder::bench {
namespace {

constexpr double kLongestWarmedCall = 0.02;  // A longer one fills the caches itself.
constexpr double kSecondsToAsk = 0.0003;
constexpr int kMostCalibrations = 5;
// Recording the heap slows a call that allocates much by up to this.
constexpr int kCallsForMemory = 20;

std::int64_t CallsIn(double seconds, double call_seconds) {
  return std::max<std::int64_t>(1, std::llround(seconds / std::max(call_seconds, 1e-10)));
}

// Of all that callgrind has written to the file since it was last read.
CountedRun ReadRun(int file, std::int64_t iterations) {
  std::string text;
  while (ReadSome(file, text) > 0) {
  }
  CountedRun run = ReadCallgrind(text);
  run.iterations = iterations;
  run.profile.allocations = 0;  // The worker's own meter is the judge of those.
  return run;
}

}  // namespace

// A worker that holds one case at a time.
class WorkerRunner final : public Runner {
 public:
  WorkerRunner(Suite& suite, const LaunchOptions& options)
      : suite_(suite), options_(options), worker_(suite, options) {}

  // Makes the case's input, and solves it once.
  Trial Prepare(const Case& c, double call_seconds, const Deadline& deadline) {
    case_ = c;
    const Json input =
        worker_->Ask(RequestFor("prepare", c), deadline.Within(MakingSeconds(call_seconds)));
    input_hash_ = input.at("input_hash");
    const Json call = worker_->Receive(deadline.Within(call_seconds));
    Trial trial = {.reading = {.name = c.Name(),
                               .point = {.at = c.id.size,
                                         .items = input.at("items"),
                                         .threads = call.value("threads", false),
                                         .input_hash = input_hash_,
                                         .answer_hash = call.at("answer_hash")}},
                   .first_call_seconds = call.at("seconds"),
                   .may_be_pinned = !call.value("threads", false)};
    if (call.contains("entry")) trial.entry = call["entry"].get<std::uint64_t>();
    KnownAnswer& answer = trial.reading.answer;
    answer.judged = FindNamed(suite_.Describe().catalogue, c.id.problem)->judged;
    answer.hash = call.at("answer_hash");
    if (c.wants_printed && answer.judged) answer.printed = call.at("answer").get<std::string>();
    if (c.wants_printed && !answer.judged) answer.words = call.at("answer");
    return trial;
  }

  Reading PrepareAgain(const Case& c, const std::string& input_hash, double call_seconds,
                       const Deadline& deadline) {
    Reading reading = Prepare(c, call_seconds, deadline).reading;
    if (input_hash_ != input_hash) throw UnsteadyShape(c.id);
    return reading;
  }

  // The first `warm_ups` repetitions are not kept.
  Sample Time(std::int64_t calls, int warm_ups, int repetitions, const Deadline& deadline) {
    Json request = {{"op", "time"}, {"calls", calls}, {"repetitions", warm_ups + repetitions}};
    if (cpu_) request["cpu"] = *cpu_;
    const Json reply = worker_->Ask(std::move(request), deadline);
    Sample sample = {.values = {}, .may_have_slept = reply.value("sleeps", 1) > 0};
    for (const auto& [metric, key] : {std::pair(Metric::kTime, "real_ns"),
                                      {Metric::kCpuTime, "cpu_ns"},
                                      {Metric::kBuildTime, "build_ns"},
                                      {Metric::kQueryTime, "query_ns"}}) {
      const std::vector<double> times = reply.value(key, std::vector<double>());
      for (std::size_t i = warm_ups; i < times.size(); ++i)
        sample.values.Add(metric, std::max(1e-3, times[i]));
    }
    // Other processes had its CPU for a while. That is no time of its own.
    if (!sample.may_have_slept && reply.value("preemptions", 0) > 0) {
      sample.values.Set(Metric::kWallTime, sample.values.Samples(Metric::kTime));
      sample.values.Set(Metric::kTime, sample.values.Samples(Metric::kCpuTime));
    }
    return sample;
  }

  // A first call is cold, so the calls that fill a sample are approached from below.
  void Calibrate(Trial& trial, const TrialPlan& plan, const Deadline& deadline) {
    Point& point = trial.reading.point;
    point.iterations = CallsIn(plan.sample_seconds, trial.first_call_seconds);
    const int samples = plan.SamplesOf(trial.first_call_seconds);
    for (int tries = 1;; ++tries) {
      const std::int64_t calls = point.iterations;
      point.values =
          Time(calls, 0, samples, TimeForCalls(samples, plan.call_seconds, deadline)).values;
      point.values.Set(Metric::kWallTime, {});
      point.iterations =
          CallsIn(plan.sample_seconds, std::ranges::min(point.values.Samples(Metric::kTime)) / 1e9);
      if (point.iterations <= 2 * calls || tries == kMostCalibrations) break;
    }
    trial.pace = {.calls = point.iterations, .warms_up = point.time() / 1e9 < kLongestWarmedCall};
    // A structure's phases are timed in calls of their own.
    const double passes =
        (trial.pace.warms_up ? 2 : 1) * (point.values.Has(Metric::kBuildTime) ? 1.5 : 1);
    trial.sample_seconds = kSecondsToAsk + passes * point.iterations * point.time() / 1e9;
  }

  void PaceBy(const Trial& trial) {
    calls_ = std::max(trial.pace.calls,
                      CallsIn(trial.pace.run_seconds, trial.reading.point.time() / 1e9));
    warm_ups_ = trial.pace.warms_up ? 1 : 0;
  }

  Sample TakeSample(const Deadline& deadline) override {
    return Time(calls_, warm_ups_, 1, deadline);
  }

  void MoveTo(int cpu) override { cpu_ = cpu; }

  void CheckAnswers(const Deadline& deadline) override {
    if (!worker_->checks_calls() || !case_.is_timed) return;
    const Json timed = worker_->Ask({{"op", "check_timed"}}, deadline);
    const std::uint64_t calls = Hash(absl::StrCat(case_.Name(), " ", case_.seed, Dump(timed)));
    if (timed.empty() || suite_.confirmed_.contains(calls)) return;
    Json request = RequestFor("confirm", case_);
    request["timed"] = timed;
    try {
      WorkerLoan(suite_, Forked(options_))->Ask(std::move(request), deadline);
    } catch (const CaseStopped& stop) {
      if (stop.reason() == StopReason::kWrong)
        WorkerRunner(suite_, Forked(options_)).PrepareAgain(case_, input_hash_, kForever, deadline);
      throw;
    }
    suite_.confirmed_.insert(calls);
  }

  Json Ask(const char* op, const Deadline& deadline) {
    return worker_->Ask({{"op", op}}, deadline);
  }

 private:
  Suite& suite_;
  LaunchOptions options_;
  WorkerLoan worker_;
  Case case_;
  std::string input_hash_;
  std::int64_t calls_ = 1;
  int warm_ups_ = 0;
  std::optional<int> cpu_;
};

Trial Suite::Try(const Case& c, const TrialPlan& plan, const Deadline& deadline) {
  const auto allow = [&](int calls) { return TimeForCalls(calls, plan.call_seconds, deadline); };
  WorkerRunner runner(*this, plan.launch);
  const Stopwatch watch;
  Trial trial = runner.Prepare(c, plan.call_seconds, deadline);
  trial.launch_seconds = watch.Seconds();
  Values& values = trial.reading.point.values;
  if (plan.samples > 0) {
    runner.Calibrate(trial, plan, deadline);
    runner.CheckAnswers(allow(plan.samples + kMostCalibrations));
  }
  if (plan.times_reading) {
    const Json reply = runner.Ask("time_reading", allow(4));
    if (reply.contains("read_ns")) values.Add(Metric::kReadTime, reply["read_ns"]);
  }
  // Last, since its records would scatter the heap that is timed.
  if (plan.meters_memory) values.Add(CountsFromJson(runner.Ask("memory", allow(kCallsForMemory))));
  return trial;
}

std::unique_ptr<Runner> Suite::Launch(const Case& c, const Trial& trial,
                                      const LaunchOptions& options, double call_seconds,
                                      const Deadline& deadline) {
  auto runner = std::make_unique<WorkerRunner>(*this, options);
  const Reading first =
      runner->PrepareAgain(c, trial.reading.point.input_hash, call_seconds, deadline);
  if (!first.answer.judged && first.point.answer_hash != trial.reading.point.answer_hash)
    throw CaseStopped(StopReason::kWrong, "its answer differs from one launch to the next");
  runner->PaceBy(trial);
  return runner;
}

CountedCases Suite::CountInstructions(const BatchPlan& plan, const Deadline& deadline) const {
  // More inputs would take so long to make that the worker would cut their pool short.
  constexpr std::int64_t kMostCalls = 100;
  if (!IsInstalled("valgrind")) return {.trouble = kNoValgrind};
  const MemoryFile dumps;
  Suite suite(executable_);
  suite.vector_target_ = vector_target_;
  std::optional<WorkerRunner> runner;
  try {
    runner.emplace(suite, LaunchOptions{.wrapper = ValgrindCommand(dumps.Path(), plan.counted)});
  } catch (const JobError& error) {
    return {.trouble = WhyValgrindFailed(absl::StrCat("fails: ", error.what()), error.what())};
  }
  CountedCases counted;
  for (Case c : plan.cases) {
    try {
      c.layout = plan.layout;
      runner->Prepare(c, kForever, deadline);
      CountedRuns runs(1);  // Stands for the call that Prepare has made.
      for (std::int64_t calls = 1; calls <= kMostCalls && !AreEnough(runs); calls *= 10) {
        runner->Time(calls, 0, 1, deadline);
        runs.push_back(ReadRun(dumps.get(), calls));
      }
      if (runs.back().stretches == 0) return {.trouble = kNoClockFunctions};
      counted.runs[c.Name()] = std::move(runs);
    } catch (const CaseStopped& stop) {
      if (!deadline.Passed())
        counted.troubles[c.Name()] = WhyValgrindFailed(stop.what(), stop.what());
      break;
    }
  }
  return counted;
}

}  // namespace ladder::bench
