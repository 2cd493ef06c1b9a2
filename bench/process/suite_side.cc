#include "bench/process/suite_side.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "bench/process/calibrate.h"
#include "bench/process/run_program.h"
#include "bench/results/protocol.h"
#include "bench/results/reading.h"
#include "ladder/values.h"

namespace ladder::bench {
namespace {

// The two sides alternate this quickly, so that they meet the same noise.
constexpr double kSampleSeconds = 0.0003;
constexpr double kSecondsPerLaunch = 0.005;

class WorkerSampler final : public Sampler {
 public:
  WorkerSampler(std::unique_ptr<Session> session, std::int64_t calls, bool rewarm, bool threads)
      : session_(std::move(session)), calls_(calls), rewarm_(rewarm), threads_(threads) {}

  Sample Take(const Deadline& deadline) override {
    const std::size_t last = rewarm_ ? 1 : 0;
    const Timing timing = session_->Time(calls_, static_cast<int>(last) + 1, deadline);
    const double real = timing.real_ns.at(last);
    if (threads_) return {.ns = real};
    const double cpu = std::min(real, timing.cpu_ns.at(last));
    return {.ns = cpu, .wait_ns = real - cpu};
  }

 private:
  std::unique_ptr<Session> session_;
  std::int64_t calls_;
  bool rewarm_;  // The other side has had the caches since the last sample. A long call refills
                 // them itself.
  bool threads_;
};

}  // namespace

void SuiteSide::TryTiming(const Case& c, TrialRun& trial, const Deadline& deadline) {
  Reading& reading = trial.reading;
  const std::unique_ptr<Session> session = suite_.Launch({.launches_per_exec = 1000});
  const Prepared prepared = session->Prepare(c, kForever, deadline);
  reading.point.input_hash = prepared.input_hash;
  reading.answer = prepared.answer;
  trial.may_be_pinned = !prepared.threads;
  trial.calls = Calibrate(*session, prepared, kSampleSeconds, deadline);
  const double ns = std::max(1e-3, session->Time(trial.calls, 1, deadline).real_ns.at(0));
  reading.point.values.Add(Metric::kTime, ns);
  trial.samples_per_launch =
      static_cast<int>(std::clamp(kSecondsPerLaunch * 1e9 / (ns * trial.calls), 1.0, 20.0));
  reading.point.values.Add(session->MeasureMemory(deadline));
}

std::optional<TrialRun> SuiteSide::TryOnce(const std::string& name, const Deadline& deadline) {
  TrialRun trial{.reading = {.name = name}};
  Reading& reading = trial.reading;
  try {
    if (timed_) TryTiming(CaseNamed(name), trial, deadline);
    if (const auto count = suite_.CountWork(CaseNamed(name), kAnyWork, {}, deadline)) {
      reading.point.values.Add(Metric::kWork, count->work);
      if (!timed_) {
        reading.point.input_hash = count->input_hash;
        reading.answer.hash = count->answer_hash;
      }
    }
    if (Case c = CaseNamed(name); FindNamed(*catalogue(), c.id.problem)->judged) {
      c.wants_printed = true;
      reading.answer = suite_.Launch({})->Prepare(c, kForever, deadline).answer;
    }
  } catch (const CaseStopped& stop) {
    reading.outcome = Outcome::kFailed;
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
    if (timed_) {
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
                                         prepared.seconds < kSecondsPerLaunch, prepared.threads);
}

bool IsSuite(const std::filesystem::path& executable) {
  return RunProgram({.argv = {"grep", "--quiet", "--text", "--fixed-strings",
                              std::string(kWorkerNotice), executable}})
      .ok();
}

}  // namespace ladder::bench
