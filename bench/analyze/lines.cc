#include "bench/analyze/lines.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace ladder::bench {
namespace {

// Where functions call one another, only a part of their cost leaves the circle in each pass.
constexpr int kMostPasses = 10'000;
constexpr double kNegligibleCount = 1e-3;

struct Caller {
  const CodeSite* site;
  const SourceLine* line;  // Null if it is no line of the user's.
  const EventCounts* counts;
};

}  // namespace

std::vector<LineCost> CostsByLine(const Profile& profile, const std::string& program,
                                  const std::map<std::uint64_t, SourceLine>& own_lines) {
  std::map<SourceLine, LineCost> costs;
  std::map<std::string, EventCounts> homeless;  // By the function.
  std::map<std::string, std::vector<Caller>> callers;
  for (const auto& [site, counts] : profile.sites) {
    const auto found = site.file == program ? own_lines.find(site.address) : own_lines.end();
    const SourceLine* const line = found == own_lines.end() ? nullptr : &found->second;
    if (!site.callee.empty()) {
      if (line || site.callee != site.function)
        callers[site.callee].push_back({&site, line, &counts});
    } else if (line) {
      costs[*line].counts.Add(counts);
      costs[*line].instructions[site.address] += counts[Event::kInstructions];
    } else {
      homeless[site.function].Add(counts);
    }
  }

  for (int pass = 0; pass < kMostPasses && !homeless.empty(); ++pass) {
    for (const auto& [function, counts] : std::exchange(homeless, {})) {
      if (counts[Event::kInstructions] < kNegligibleCount) continue;
      EventCounts all_calls;
      for (const Caller& caller : callers[function]) all_calls.Add(*caller.counts);
      for (const auto& [site, line, own] : callers[function]) {
        EventCounts share;
        for (const Event event : kEvents)
          share[event] =
              all_calls[event] > 0 ? counts[event] * (*own)[event] / all_calls[event] : 0;
        (line ? costs[*line].counts : homeless[site->function]).Add(share);
        if (line) costs[*line].calls[function] += share[Event::kInstructions];
      }
    }
  }

  std::vector<LineCost> lines;
  for (const auto& [at, cost] : costs) {
    if (cost.counts[Event::kInstructions] >= 0.5) lines.emplace_back(cost).at = at;
  }
  std::ranges::stable_sort(lines, std::greater(),
                           [](const LineCost& line) { return line.counts[Event::kInstructions]; });
  return lines;
}

}  // namespace ladder::bench
