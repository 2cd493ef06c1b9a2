#include "bench/results/profile.h"

#include <algorithm>
#include <array>

namespace ladder::bench {

std::string NameOf(Event event) {
  return std::array{"instructions", "L1 misses", "L2 misses", "mispredictions", "system calls"}.at(
      static_cast<std::size_t>(event));
}

void EventCounts::Add(const EventCounts& more, double times) {
  for (std::size_t i = 0; i < counts_.size(); ++i) counts_[i] += times * more.counts_[i];
}

void EventCounts::Divide(double divisor) {
  for (double& count : counts_) count = std::max(0.0, count / divisor);
}

void Profile::Add(const Profile& more, double times) {
  total.Add(more.total, times);
  allocations += times * more.allocations;
  for (const auto& [name, counts] : more.functions) functions[name].Add(counts, times);
  for (const auto& [site, counts] : more.sites) sites[site].Add(counts, times);
  for (const auto& [file, names] : more.files) files[file].insert(names.begin(), names.end());
}

bool Profile::StartsProcesses() const {
  return std::ranges::any_of(
      std::array{"fork", "_Fork", "vfork", "posix_spawn", "posix_spawnp"}, [&](const char* name) {
        return functions.contains(name) && functions.at(name)[Event::kInstructions] > 0;
      });
}

bool AreEnough(const CountedRuns& runs) {
  if (runs.size() < 2) return false;
  const CountedRun& last = runs.back();
  // Ten iterations are worth some waiting, since a single one may hold a set-up.
  const double enough = last.iterations == 1 ? 3e7 : 3e5;
  const bool may_wait = last.iterations > 1 && last.profile.total[Event::kSystemCalls] >= 10;
  return last.profile.total[Event::kInstructions] >= enough || last.stretches >= 100 ||
         last.iterations >= 1'000'000 || may_wait;
}

Profile OneIteration(const CountedRuns& runs) {
  const CountedRun& last = runs.back();
  const auto shorter = std::find_if(runs.rbegin(), runs.rend() - 1, [&](const CountedRun& run) {
    return 2 * run.iterations <= last.iterations &&
           run.profile.total[Event::kInstructions] < last.profile.total[Event::kInstructions];
  });
  Profile profile = last.profile;
  std::int64_t iterations = last.iterations;
  if (shorter != runs.rend() - 1) {
    profile.Add(shorter->profile, -1);
    iterations -= shorter->iterations;
  }
  profile.total.Divide(iterations);
  profile.allocations = std::max(0.0, profile.allocations / iterations);
  for (auto& [name, counts] : profile.functions) counts.Divide(iterations);
  for (auto& [site, counts] : profile.sites) counts.Divide(iterations);
  return profile;
}

}  // namespace ladder::bench
