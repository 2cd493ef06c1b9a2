#include "bench/measure/rounds.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <utility>

namespace ladder::bench {
namespace {

struct Launched {
  Rival* rival;
  std::unique_ptr<Runner> runner{};
  std::vector<Sample> samples{};
};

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

}  // namespace

// Another process makes the inputs again, and calls each once.
double SecondsToCheck(const Rival& rival) {
  constexpr double kSecondsForAPool = 0.004;
  return kSecondsForAPool + rival.trial.launch_seconds;
}

void TakeRounds(const std::vector<Field>& fields, int rounds, Random& random,
                const Deadline& deadline) {
  std::vector<std::vector<Launched>> alive;
  alive.reserve(fields.size());
  for (const Field& field : fields) alive.push_back(LaunchField(field, random, deadline));
  const auto allow = [&](const Launched& each, int samples) {
    return TimeForCalls(2 * samples, each.rival->call_seconds, deadline);
  };

  double seconds_to_check = 0;
  for (const Field& field : fields) {
    for (const Rival* rival : field) seconds_to_check += SecondsToCheck(*rival);
  }
  const Stopwatch sampling;
  for (int round = 0; round < rounds; ++round) {
    if (round > 0 && deadline.SecondsLeft() < seconds_to_check + 2 * sampling.Seconds() / round)
      break;
    random.Shuffle(alive);
    for (std::vector<Launched>& field : alive) {
      for (Launched& each : field) {
        if (round % each.rival->stride != 0) continue;
        UnlessStopped(*each.rival,
                      [&] { each.samples.push_back(each.runner->TakeSample(allow(each, 1))); });
      }
    }
  }
  for (std::vector<Launched>& field : alive) {
    for (Launched& each : field) {
      UnlessStopped(*each.rival, [&] {
        each.runner->CheckAnswers(allow(each, rounds));
        each.rival->launches.push_back(std::move(each.samples));
      });
    }
  }
}

}  // namespace ladder::bench
