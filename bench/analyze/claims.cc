#include "bench/analyze/claims.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "bench/analyze/fit.h"
#include "bench/analyze/observations.h"

namespace ladder::bench {
namespace {

// For growth too jagged to be named: whether, as a share of `bound`, the last third of the
// observations stays below the most that came before.
bool StaysUnder(const std::vector<Observation>& points, const Growth& bound) {
  constexpr std::size_t kFewest = 9;
  if (points.size() < kFewest) return false;
  std::vector<double> shares;
  shares.reserve(points.size());
  for (const auto& [size, value] : points) shares.push_back(std::log(value) - bound.LogAt(size));
  const auto first = shares.begin() + shares.size() / 3;  // Overhead inflates those before it.
  const auto last = shares.end() - shares.size() / 3;
  return *std::max_element(last, shares.end()) <= *std::max_element(first, last);
}

}  // namespace

ClaimCheck CheckClaim(const Trend& trend, const Claim& claim) {
  ClaimCheck check{.name = trend.name,
                   .metric = trend.metric == "work" ? "time" : trend.metric,
                   .claimed = claim,
                   .measured = FitGrowth(trend, claim.growth),
                   .observations = BySize(trend.observations)};
  const Fit& fit = check.measured;
  std::vector<Growth> fitting = fit.also;
  if (fit.growth) fitting.push_back(*fit.growth);
  const auto agreeing = std::ranges::count_if(fitting, [&](const Growth& growth) {
    const std::weak_ordering order = CompareGrowth(growth, claim.growth);
    return claim.upper_bound ? std::is_lteq(order) : std::is_eq(order);
  });

  if (agreeing == 0 && fit.growth) {
    check.holds = false;
    check.detail = std::is_gt(CompareGrowth(*fit.growth, claim.growth))
                       ? "it grows faster than claimed"
                       : "it grows more slowly than claimed";
  } else if ((agreeing > 0 && agreeing == std::ssize(fitting)) ||
             (claim.upper_bound && StaysUnder(check.observations, claim.growth))) {
    check.holds = true;
  } else {
    check.detail = fit.growth ? "the range cannot tell these apart" : fit.reason;
  }
  return check;
}

std::array<ClaimCheck, 3> CheckClaims(const std::vector<Trend>& trends, const Claims& claims) {
  const auto trend = [&](const char* metric) {
    return std::ranges::find(trends, metric, &Trend::metric);
  };
  return {CheckClaim(*trend(trend("work") == trends.end() ? "time" : "work"), claims.time),
          CheckClaim(*trend("heap"), claims.heap), CheckClaim(*trend("stack"), claims.stack)};
}

}  // namespace ladder::bench
