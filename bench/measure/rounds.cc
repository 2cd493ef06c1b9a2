#include "bench/measure/rounds.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <tuple>
#include <utility>

namespace ladder::bench {
namespace {

struct Launched {
  Rival* rival;
  std::unique_ptr<Runner> runner{};
  std::vector<Sample> samples{};
};

struct LaunchedField {
  std::vector<Launched> rivals;
  int rounds = 0;
  double load_to_beat = kForever;
};

// A rival has had enough quiet once so many of its samples have met it. One that is seldom sampled
// is content with fewer.
double LoadToBeat(const Rival& rival) {
  constexpr std::size_t kEnoughQuietSamples = 4;
  const std::size_t wanted = std::max<std::size_t>(2, kEnoughQuietSamples / rival.stride);
  if (rival.loads.size() < wanted) return kForever;
  std::vector<double> loads = rival.loads;
  std::ranges::nth_element(loads, loads.begin() + wanted - 1);
  return loads[wanted - 1] / kLikeLoads;
}

double LoadToBeat(const LaunchedField& field) {
  double load = 0;
  for (const Launched& each : field.rivals)
    load = each.rival->stop ? load : std::max(load, LoadToBeat(*each.rival));
  return load;
}

// Once each has had a round: the one that gains most from this load, or else has had fewest.
LaunchedField& NextField(std::vector<LaunchedField>& fields, double load) {
  return *std::ranges::min_element(fields, {}, [&](const LaunchedField& field) {
    return std::tuple(field.rounds > 0, load < field.load_to_beat ? -field.load_to_beat : 0,
                      field.rounds);
  });
}

void UnlessStopped(Rival& rival, const std::function<void()>& step) {
  try {
    if (!rival.stop) step();
  } catch (const CaseStopped& stop) {
    rival.stop = stop;
  }
}

std::vector<Launched> LaunchField(Field field, Random& random, const Deadline& deadline) {
  const std::uint64_t layout = random.Next();
  random.Shuffle(field);
  std::vector<Launched> launched;
  for (Rival* const rival : field) {
    UnlessStopped(*rival, [&] {
      rival->c.layout = layout;
      launched.push_back({rival, rival->harness->Launch(rival->c, rival->trial, rival->launch,
                                                        rival->call_seconds, deadline)});
    });
  }
  // One lot for all the rounds: a rival that went twice running would find the caches warmer.
  random.Shuffle(launched);
  return launched;
}

// One sample of each rival whose turn it is, or that still wants so quiet a moment. Returns them.
std::vector<Rival*> TakeRound(LaunchedField& field, const std::optional<CpuLoad>& now,
                              const Deadline& deadline) {
  std::vector<Rival*> sampled;
  for (Launched& each : field.rivals) {
    Rival& rival = *each.rival;
    const bool wants_quiet = now && rival.loads.size() > 1 && now->load < LoadToBeat(rival);
    if (field.rounds % rival.stride != 0 && !wants_quiet) continue;
    UnlessStopped(rival, [&] {
      if (now && rival.trial.may_be_pinned) each.runner->MoveTo(now->cpu);
      each.samples.push_back(
          each.runner->TakeSample(TimeForCalls(2, rival.call_seconds, deadline)));
      sampled.push_back(&rival);
    });
  }
  ++field.rounds;
  return sampled;
}

}  // namespace

// Another process makes the inputs again, and calls each once.
double SecondsToCheck(const Rival& rival) {
  constexpr double kSecondsForAPool = 0.004;
  return kSecondsForAPool + rival.trial.launch_seconds;
}

void TakeRounds(const std::vector<Field>& fields, const RoundsPlan& plan, Random& random,
                const Deadline& deadline) {
  const Deadline due = deadline.Within(plan.seconds);
  std::vector<LaunchedField> alive;
  alive.reserve(fields.size());
  double seconds_to_check = 0;
  for (const Field& field : fields) {
    LaunchedField& launched =
        alive.emplace_back(LaunchedField{LaunchField(field, random, deadline)});
    launched.load_to_beat = LoadToBeat(launched);
    for (const Rival* rival : field) seconds_to_check += SecondsToCheck(*rival);
  }

  const Stopwatch sampling;
  std::optional<CpuLoad> now;
  if (plan.gauge) now = (*plan.gauge)();
  for (std::size_t turn = 0; turn < plan.rounds * alive.size(); ++turn) {
    const bool may_end = turn >= alive.size() && (now || turn % alive.size() == 0);
    if (may_end &&
        due.SecondsLeft() < seconds_to_check + 2 * sampling.Seconds() * alive.size() / turn)
      break;
    if (turn % alive.size() == 0) random.Shuffle(alive);
    LaunchedField& field = NextField(alive, now ? now->load : kForever);
    const std::vector<Rival*> sampled = TakeRound(field, now, deadline);
    if (!now) continue;
    const CpuLoad before = std::exchange(*now, (*plan.gauge)());
    for (Rival* rival : sampled)
      rival->loads.push_back(now->cpu == before.cpu ? std::max(before.load, now->load) : kForever);
    // One whose own rounds leave the CPU slow must not take all the turns.
    field.load_to_beat = field.rounds < 2 * plan.rounds ? LoadToBeat(field) : 0;
  }
  for (LaunchedField& field : alive) {
    for (Launched& each : field.rivals) {
      UnlessStopped(*each.rival, [&] {
        each.runner->CheckAnswers(
            TimeForCalls(2 * field.rounds, each.rival->call_seconds, deadline));
        each.rival->launches.push_back(std::move(each.samples));
      });
    }
  }
}

}  // namespace ladder::bench
