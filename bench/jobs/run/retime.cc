#include "bench/jobs/run/retime.h"

#include <algorithm>
#include <memory>
#include <random>
#include <utility>

#include "bench/measure/quiet_time.h"
#include "bench/support/container.h"

namespace ladder::bench {
namespace {

// The others have had the caches since a rival's last sample. A longer call refills them itself.
constexpr double kLongestWarmedCall = 0.001;
// For planning.
constexpr double kSecondsToAsk = 0.0002;
constexpr double kSecondsToMakeAPool = 0.002;
// Each worker that is alive has cost an exec, and holds three descriptors.
constexpr double kWorkersASecond = 5;
constexpr double kMostWorkers = 128;

class SessionRunner final : public Runner {
 public:
  SessionRunner(std::unique_ptr<Session> session, const Climb& climb, const Point& point,
                const Deadline& deadline)
      : session_(std::move(session)),
        climb_(climb),
        calls_(point.iterations),
        warm_ups_(WarmUpsOf(point)),
        deadline_(deadline) {}

  static int WarmUpsOf(const Point& point) {
    return point.time() / 1e9 < kLongestWarmedCall ? 1 : 0;
  }

  Values TakeSample() override {
    ++samples_;
    return SamplesIn(session_->Time(calls_, warm_ups_ + 1, climb_.Allow(2, deadline_)), warm_ups_);
  }

  void Finish() override { session_->CheckTimedCalls(climb_.Allow(2 * samples_, deadline_)); }

 private:
  std::unique_ptr<Session> session_;
  const Climb& climb_;
  std::int64_t calls_;
  int warm_ups_;
  const Deadline& deadline_;
  int samples_ = 0;
};

}  // namespace

Retimer::Retimer(Subject& subject, std::vector<Climb>& climbs, const SweepSettings& settings,
                 const Deadline& deadline)
    : subject_(subject), climbs_(climbs), settings_(settings), deadline_(deadline) {}

Rival Retimer::RivalOf(const Climb& climb, const Point& point) const {
  const auto launch = [this, &climb, point](std::uint64_t layout) {
    Case c = climb.CaseAt(point.at);
    c.heap_offset = layout;
    std::unique_ptr<Session> session = subject_.Launch(settings_.launch);
    const Prepared prepared =
        session->Prepare(c, climb.Allow(1, deadline_).SecondsLeft(), deadline_);
    if (!prepared.answer.judged && !prepared.answer.hash.empty() &&
        prepared.saved_hash != point.answer_hash)
      throw CaseStopped(StopReason::kWrong, "its answer differs from one launch to the next");
    return std::make_unique<SessionRunner>(std::move(session), climb, point, deadline_);
  };
  // It holds its input, and may consume a copy.
  const double bytes =
      2 * point.values.Of(Metric::kData).value_or(0) + point.values.Memory().value_or(0);
  return {.launch = launch,
          .launch_seconds = climb.LaunchSeconds(point) + kSecondsToMakeAPool,
          .sample_seconds = kSecondsToAsk + (1 + SessionRunner::WarmUpsOf(point)) *
                                                point.iterations * point.time() / 1e9 *
                                                (climb.plan().approach->is_structure ? 1.5 : 1),
          .bytes = static_cast<std::int64_t>(bytes)};
}

void Retimer::Run(Progress& progress) {
  for (const Climb& climb : climbs_) {
    for (const Point& point : climb.series().points) {
      const double startup_ns = climb.plan().approach->startup_ns.value_or(0);
      // Threads that wait for work may spin, and slow whoever is being sampled.
      if ((point.time() - startup_ns) / 1e9 <= settings_.dear_seconds && !point.threads &&
          !climb.series().HasFault())
        rivals_.emplace(climb.CaseAt(point.at).id, RivalOf(climb, point));
    }
  }
  std::map<CaseId, Field> by_input;
  for (auto& [id, rival] : rivals_) by_input[{id.problem, "", id.shape, id.size}].push_back(&rival);
  std::vector<Field> fields;
  fields.reserve(by_input.size());
  for (const auto& [input, field] : by_input) fields.push_back(field);

  const double before = deadline_.ShareUsed();
  const RoundsBudget budget = {
      .seconds_left = [&] { return deadline_.SecondsLeft(); },
      .most_rounds = settings_.most_rounds,
      .most_alive = static_cast<std::size_t>(
          std::clamp(kWorkersASecond * deadline_.SecondsLeft(), 0.0, kMostWorkers)),
      .most_bytes = std::min(settings_.launch.limits.memory_bytes, UsableMemory() / 8)};
  TakeRounds(std::move(fields), budget, std::random_device()(), [&](double share) {
    progress.Show(before + (1 - before) * share, "sampling in rounds");
  });

  // A limit that is met only now is the machine's doing, and the earlier samples stand.
  for (const auto& [id, rival] : rivals_) {
    if (!rival.stop || !IsFault(rival.stop->reason())) continue;
    const Stop fault = {id.size, rival.stop->reason(), rival.stop->what()};
    std::ranges::find(climbs_, id.series(), [](const Climb& climb) {
      return climb.series().id;
    })->Fail(fault);
    if (settings_.journal) settings_.journal->Add(id.series(), fault);
  }
}

std::vector<Series> Retimer::QuietSeries() const {
  std::vector<Series> all;
  std::vector<std::vector<Values>> launches;
  for (const Climb& climb : climbs_) {
    for (const Point& point : all.emplace_back(climb.series()).points) {
      const auto rival = rivals_.find(climb.CaseAt(point.at).id);
      launches.push_back(rival == rivals_.end() ? std::vector<Values>() : rival->second.launches);
      launches.back().push_back(point.values);
    }
  }
  const double slowdown = UsualSlowdown(launches);
  auto own = launches.begin();
  for (Series& series : all) {
    for (Point& point : series.points) SetQuietTime(*own++, settings_.repetitions, slowdown, point);
  }
  return all;
}

}  // namespace ladder::bench
