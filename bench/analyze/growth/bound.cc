#include "bench/analyze/growth/bound.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <set>
#include <span>

#include "bench/analyze/growth/claims.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kTellingCosts = 4;  // The largest.
// In factors of log n.
constexpr double kLogsToOutgrow = 0.25;
constexpr double kLogsWithinBound = 0.5;
// A table that doubles when it is full makes a cost rise and fall by this much.
constexpr double kMostSwing = 2;
constexpr double kUsualSwing = 1.5;
constexpr double kLeastShareOfWhole = 0.01;

using CostAt = std::function<double(const ProgramCost&)>;

// How far a quantity rises from one cost to another, on a log scale.
struct CostSpan {
  const ProgramCost& from;
  const ProgramCost& to;

  double Rise(const CostAt& value, double noise = 0) const {
    return std::log(std::max(1.0, value(to)) / std::max(1.0, value(from) + noise));
  }
  double Rise(const Growth& growth) const {
    return growth.LogAt(to.size) - growth.LogAt(from.size);
  }
  double RiseOfText() const { return Rise(&ProgramCost::text_bytes); }
  double RiseOfLog() const { return Rise(Growth{.log_power = 1}); }
  // Of any sum of a cost that is within the bound, and one that goes by the text.
  double AllowedRise(const Growth& bound) const { return std::max(Rise(bound), RiseOfText()); }
};

bool OutgrowsAtEachStep(std::span<const ProgramCost> costs, const CostAt& value,
                        const Growth& bound) {
  const auto keeps_within = [&](const ProgramCost& from, const ProgramCost& to) {
    const CostSpan step{from, to};
    return step.Rise(value) <= step.AllowedRise(bound) + kLogsToOutgrow * step.RiseOfLog();
  };
  return std::ranges::adjacent_find(costs, keeps_within) == costs.end();
}

double PartOf(const ProgramCost& cost, const std::string& part) {
  const auto found = cost.parts.find(part);
  return found == cost.parts.end() ? 0 : found->second;
}

CostAt WithoutReading(std::span<const ProgramCost> costs) {
  std::set<std::string> kept;
  for (const auto& entry : costs.back().parts) {
    const auto part = [&](const ProgramCost& cost) { return PartOf(cost, entry.first); };
    if (OutgrowsAtEachStep(costs, part, Growth())) kept.insert(entry.first);
  }
  return [kept](const ProgramCost& cost) {
    double sum = 0;
    for (const std::string& part : kept) sum += PartOf(cost, part);
    return sum;
  };
}

}  // namespace

double ProgramCost::Total() const {
  double total = 0;
  for (const auto& [name, cost] : parts) total += cost;
  return total;
}

bool IsNoDearer(const ClaimCheck& uneven, const ClaimCheck& kept) {
  if (uneven.measured.chances.empty() || kept.holds != true || kept.observations.empty() ||
      uneven.claimed != kept.claimed)
    return false;
  const auto per_step = [&](const ClaimCheck& check) {
    const auto& [size, value] = check.observations.back();
    return std::log(value) - check.claimed.growth.LogAt(size);
  };
  return per_step(uneven) <= per_step(kept) + std::log(kUsualSwing);
}

ClaimCheck CheckBound(const std::vector<ProgramCost>& costs, const Bound& bound) {
  const std::span telling = std::span(costs).last(std::min(costs.size(), kTellingCosts));
  const CostSpan all{telling.front(), telling.back()};
  const bool is_time = bound.metric == Metric::kTime;
  const double allowed = all.AllowedRise(bound.growth);
  const double whole_rise = all.Rise(&ProgramCost::Total, bound.noise);

  CostAt judged = &ProgramCost::Total;
  if (is_time && whole_rise < allowed + std::log(kMostSwing)) {
    const CostAt algorithm = WithoutReading(telling);
    if (algorithm(all.to) > kLeastShareOfWhole * all.to.Total() + bound.noise) judged = algorithm;
  }
  Trend trend = {.name = "", .metric = is_time ? Metric::kInstructions : Metric::kResident};
  for (const ProgramCost& cost : costs) {
    if (judged(cost) > bound.noise) trend.observations.push_back({cost.size, judged(cost)});
  }
  ClaimCheck check = CheckClaim(trend, {.growth = bound.growth, .upper_bound = true});
  check.metric = bound.metric;

  const double slack = is_time ? kLogsWithinBound * all.RiseOfLog() : std::log(kUsualSwing);
  const bool is_within = all.Rise(judged, bound.noise) <= allowed + slack;
  const double beyond_bound = all.Rise(bound.growth) + all.Rise(Growth{.power = 0.5});
  if (is_within && bound.covers_input && std::min(all.RiseOfText(), whole_rise) > beyond_bound) {
    check.holds.reset();
    check.hides_work = true;
    check.detail = is_time ? "merely reading the input passes the bound"
                           : "merely holding the input passes the bound";
  } else if (is_within) {
    check.holds = true;
    check.detail = "";
  } else if (check.holds == false && !OutgrowsAtEachStep(telling, judged, bound.growth)) {
    check.holds.reset();
    check.detail = "it rises unevenly";
  }
  return check;
}

}  // namespace ladder::bench
