#include "bench/process/suite_side.h"

#include <algorithm>
#include <utility>

#include "bench/process/calibrate.h"
#include "bench/process/run_program.h"

namespace ladder::bench {
namespace {

// The two sides alternate this quickly, so that they meet the same noise.
constexpr double kSampleSeconds = 0.0003;
constexpr double kSecondsPerLaunch = 0.005;

class WorkerStint final : public Stint {
 public:
  WorkerStint(std::unique_ptr<Session> session, std::int64_t calls)
      : session_(std::move(session)), calls_(calls) {}

  Sample Take(const Deadline& deadline) override {
    const Timing timing = session_->Time(calls_, 1, deadline);
    const double real = timing.real_ns.at(0);
    const double cpu = std::min(real, timing.cpu_ns.at(0));
    return {.ns = cpu, .wait_ns = real - cpu};
  }

 private:
  std::unique_ptr<Session> session_;
  std::int64_t calls_;
};

}  // namespace

std::optional<Look> SuiteSide::LookAt(const std::string& name, const Deadline& deadline) {
  Look look{.reading = {.name = name}};
  Reading& reading = look.reading;
  try {
    const std::unique_ptr<Session> session = suite_.Launch({});
    const Prepared prepared = session->Prepare(CaseNamed(name), kForever, deadline);
    reading.input_hash = prepared.input_hash;
    reading.answer_hash = prepared.answer_hash;
    look.calls = Calibrate(*session, prepared, kSampleSeconds, deadline);
    const double ns = std::max(1e-3, session->Time(look.calls, 1, deadline).real_ns.at(0));
    reading.samples = {ns};
    look.samples_per_launch =
        static_cast<int>(std::clamp(kSecondsPerLaunch * 1e9 / (ns * look.calls), 1.0, 20.0));
    reading.memory = session->MeasureMemory(deadline);
  } catch (const CaseStopped& stop) {
    reading.outcome = Outcome::kFailed;
    reading.trouble = stop.what();
    look.timed_out = stop.reason() == StopReason::kTime;
  }
  return look;
}

std::unique_ptr<Stint> SuiteSide::Start(const std::string& name, const StintPlan& plan,
                                        const Deadline& deadline) {
  std::unique_ptr<Session> session = suite_.Launch({.pinned_cpu = plan.cpu});
  Case c = CaseNamed(name);
  c.heap_offset = plan.heap_offset;
  const Prepared prepared = session->Prepare(c, kForever, deadline);
  if (prepared.seconds < kSecondsPerLaunch) session->Time(plan.calls, 1, deadline);  // Warm-up.
  return std::make_unique<WorkerStint>(std::move(session), plan.calls);
}

bool IsSuite(const std::filesystem::path& executable) {
  return RunProgram({.argv = {"grep", "--quiet", "--text", "--fixed-strings",
                              std::string(kWorkerNotice), executable}})
      .ok();
}

}  // namespace ladder::bench
