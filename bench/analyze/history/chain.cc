#include "bench/analyze/history/chain.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace ladder::bench {
namespace {

// Weighted interval scheduling: cover the most commits, and then use the most links.
std::vector<Link> BestCover(std::vector<Link> links) {
  std::ranges::stable_sort(links, {}, [](const Link& link) { return link.span.last; });
  const auto ending_by_start_of = [&](const Link& link) {
    const auto end = std::ranges::partition_point(
        links, [&](const Link& other) { return other.span.last <= link.span.first; });
    return static_cast<std::size_t>(end - links.begin());
  };
  std::vector<std::pair<std::size_t, int>> best(links.size() + 1);  // With the first so many links.
  for (std::size_t i = 0; i < links.size(); ++i) {
    const auto [covered, count] = best[ending_by_start_of(links[i])];
    best[i + 1] = std::max(best[i], {covered + links[i].span.Length(), count + 1});
  }

  std::vector<Link> cover;
  for (std::size_t i = links.size(); i > 0;)
    i = best[i] == best[i - 1] ? i - 1 : ending_by_start_of(cover.emplace_back(links[i - 1]));
  std::ranges::reverse(cover);
  return cover;
}

std::vector<Chain> ChainsOf(const std::vector<Link>& cover) {
  std::vector<Chain> chains;
  for (const Link& link : cover) {
    if (chains.empty() || chains.back().back().span.last != link.span.first) chains.emplace_back();
    chains.back().push_back(link);
  }

  return chains;
}

}  // namespace

std::vector<Course> CoursesOf(const SpanResults& results) {
  std::map<std::pair<std::string, Metric>, std::vector<Link>> compared;

  for (const auto& [span, result] : results) {
    for (const Change& change : result.changes) {
      if (change.HasBothValues()) compared[{change.name, change.metric}].push_back({span, &change});
    }
  }

  std::vector<Course> courses;
  for (const auto& [key, links] : compared) {
    std::vector<Chain> chains = ChainsOf(BestCover(links));
    if (!chains.empty()) courses.push_back({key.first, key.second, links, std::move(chains)});
  }
  return courses;
}

bool Leans(const Change& change, double threshold) {
  constexpr int kLeastPairs = 3;
  if (change.verdict != Verdict::kUnsure || !change.ratio) return false;
  if (change.metric != Metric::kTime) return change.suspect;
  return (change.suspect || change.pairs >= kLeastPairs) && std::abs(*change.ratio - 1) > threshold;
}

}  // namespace ladder::bench
