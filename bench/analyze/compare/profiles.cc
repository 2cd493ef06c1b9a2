#include "bench/analyze/compare/profiles.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <string>
#include <utility>

namespace ladder::bench {
namespace {

// Roughly how many instructions each is worth. These rank changes; they foretell no time.
constexpr auto kEventWeights =
    std::to_array<std::pair<Event, double>>({{Event::kInstructions, 1},
                                             {Event::kL1Misses, 10},
                                             {Event::kL2Misses, 50},
                                             {Event::kMispredictions, 20},
                                             {Event::kSystemCalls, 500}});
constexpr std::size_t kMostFunctions = 5;

double WeightedCost(const Profile& profile) {
  double cost = 0;
  for (const auto& [event, weight] : kEventWeights) cost += weight * profile.total[event];
  return std::max(1.0, cost);
}

}  // namespace

// Misses hang on addresses, and so get more room than instructions.
bool ProfilesAgree(const Profile& before, const Profile& after, double threshold) {
  double moved = 0;
  for (const auto& [event, weight] : kEventWeights)
    moved += weight * std::abs(after.total[event] - before.total[event]);
  const double instructions = before.total[Event::kInstructions];
  return std::abs(after.total[Event::kInstructions] - instructions) <=
             threshold / 2 * instructions &&
         moved <= threshold * WeightedCost(before);
}

bool MayDifferByAddresses(const Profile& before, const Profile& after) {
  constexpr double kSameInstructions = 0.005;
  const double instructions = before.total[Event::kInstructions];
  return std::abs(after.total[Event::kInstructions] - instructions) <=
             kSameInstructions * instructions &&
         std::abs(SimulatedSlowdown(before, after)) <= kLuckOfAddresses;
}

double SimulatedSlowdown(const Profile& before, const Profile& after) {
  return std::log(WeightedCost(after) / WeightedCost(before));
}

Event CostliestGrowth(const Profile& before, const Profile& after) {
  const auto growth = [&](const std::pair<Event, double>& entry) {
    return std::max(0.0, entry.second * (after.total[entry.first] - before.total[entry.first]));
  };
  // More instructions bring misses with them, and are then the plainer cause.
  const auto& costliest = *std::ranges::max_element(kEventWeights, {}, growth);
  const double old_instructions = std::max(1.0, before.total[Event::kInstructions]);
  const bool explains =
      growth(kEventWeights[0]) / old_instructions >= growth(costliest) / WeightedCost(before) / 2;
  return explains ? Event::kInstructions : costliest.first;
}

void NameFunctions(const Profile& before, const Profile& after, Event event, Change& change) {
  std::map<std::string, FunctionChange> by_name;
  for (const auto& [name, counts] : before.functions) by_name[name].old_count = counts[event];
  for (const auto& [name, counts] : after.functions) by_name[name].new_count = counts[event];
  for (const auto& [program, names] : after.files) {
    for (const std::string& name : names) by_name[name].program = program;
  }
  const auto size = [](const FunctionChange& function) {
    return std::abs(function.new_count - function.old_count);
  };
  change.event = event;
  change.all_functions = {.old_count = before.total[event], .new_count = after.total[event]};
  change.functions.clear();
  for (const auto& [name, function] : by_name) change.functions.emplace_back(function).name = name;
  std::ranges::stable_sort(change.functions, std::greater(), size);
  const double least = change.functions.empty() ? 0 : size(change.functions.front()) / 50;
  std::erase_if(change.functions, [&](const FunctionChange& each) { return size(each) <= least; });
  change.functions.resize(std::min(change.functions.size(), kMostFunctions));
}

}  // namespace ladder::bench
