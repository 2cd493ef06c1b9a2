#include "bench/analyze/majority.h"

#include <algorithm>

namespace ladder::bench {

std::set<std::string> OutsideMajority(const std::map<std::string, std::string>& answers) {
  std::map<std::string, int> counts;
  int most = 0;
  for (const auto& [approach, answer] : answers) most = std::max(most, ++counts[answer]);
  const bool tied =
      std::ranges::count_if(counts, [&](const auto& count) { return count.second == most; }) > 1;

  std::set<std::string> outside;
  for (const auto& [approach, answer] : answers) {
    if (tied || counts[answer] < most) outside.insert(approach);
  }
  return outside;
}

}  // namespace ladder::bench
