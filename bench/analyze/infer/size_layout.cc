#include "bench/analyze/infer/size_layout.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>

namespace ladder::bench {
namespace {

std::int64_t CountOn(const Line& line, const std::set<Arguments>& sizes) {
  return std::ranges::count_if(sizes, [&](const Arguments& at) { return line.Has(at); });
}

Line BestAlong(std::size_t parameter, const std::set<Arguments>& sizes, const Arguments& usual) {
  std::map<Arguments, int> counts;
  for (Arguments at : sizes) {
    at[parameter] = usual[parameter];
    ++counts[at];
  }
  const auto merit = [&](const auto& entry) {
    double distance = 0;
    for (std::size_t i = 0; i < usual.size(); ++i)
      distance += std::abs(std::log1p(entry.first[i]) - std::log1p(usual[i]));
    return std::pair(entry.first == usual && entry.second > 1 ? HUGE_VAL : entry.second, -distance);
  };
  return {std::ranges::max_element(counts, {}, merit)->first, parameter};
}

// Those that share each of their two values with another of those.
std::set<Arguments> GridAmong(std::set<Arguments> sizes) {
  std::erase_if(sizes, [](const Arguments& at) { return at.size() != 2; });
  for (bool shrank = true; shrank;) {
    std::array<std::map<std::int64_t, int>, 2> counts;
    for (const Arguments& at : sizes) {
      for (const std::size_t i : {0, 1}) ++counts[i][at[i]];
    }
    shrank = std::erase_if(sizes, [&](const Arguments& at) {
               return counts[0][at[0]] < 2 || counts[1][at[1]] < 2;
             }) > 0;
  }
  return sizes;
}

}  // namespace

SizeLayout LayoutOf(const std::set<Arguments>& sizes, const Arguments& usual) {
  std::set<Arguments> left = sizes;
  SizeLayout layout = {.lines = {}, .mapped = GridAmong(sizes)};
  const auto add = [&](const Line& line) {
    layout.lines.push_back(line);
    std::erase_if(left, [&](const Arguments& at) { return line.Has(at); });
  };
  for (std::size_t i = 0; i < usual.size() && !sizes.empty(); ++i) {
    if (const Line line = BestAlong(i, sizes, usual); CountOn(line, sizes) > 1) add(line);
  }
  if (!layout.mapped.empty()) layout.mapped.merge(std::exchange(left, {}));
  while (!left.empty()) {
    const Arguments& last = *left.rbegin();
    std::vector<Line> ways;
    ways.reserve(last.size() + 1);
    for (std::size_t i = 0; i < last.size(); ++i) ways.push_back({last, i});
    if (last[0] > 0) ways.push_back({last, std::nullopt});
    add(std::ranges::max(ways, {}, [&](const Line& way) { return CountOn(way, sizes); }));
  }
  return layout;
}

}  // namespace ladder::bench
