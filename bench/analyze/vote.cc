#include "bench/analyze/vote.h"

#include <algorithm>

namespace ladder::bench {

std::set<std::string> Outvoted(const std::map<std::string, std::string>& answers) {
  std::map<std::string, int> votes;
  int most = 0;
  for (const auto& [approach, answer] : answers) most = std::max(most, ++votes[answer]);
  const bool tied =
      std::ranges::count_if(votes, [&](const auto& vote) { return vote.second == most; }) > 1;

  std::set<std::string> outvoted;
  for (const auto& [approach, answer] : answers) {
    if (tied || votes[answer] < most) outvoted.insert(approach);
  }
  return outvoted;
}

}  // namespace ladder::bench
