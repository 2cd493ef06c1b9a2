#include "bench/analyze/growth/fit.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/analyze/growth/classes.h"
#include "bench/analyze/growth/observations.h"
#include "bench/support/units.h"
#include "ladder/claim.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kFewestForSlope = 3;
constexpr std::size_t kEnoughSizes = 8;
// Sizes must span this factor, unless the values span its cube.
constexpr double kNarrowestRange = 3;
constexpr double kLeastChanceToName = 0.25;
// For each point. So much would a class cost that missed them all by a factor of two.
constexpr double kMostCost = 0.8;

Fit Choose(const Curve& curve, const std::optional<Growth>& claimed) {
  const Observation& middle = curve.points[(curve.points.size() - 1) / 2];
  if (curve.is_time && curve.points.back().value < middle.value / 4)
    return {.reason = "no class fits: it falls as the size grows"};
  const std::vector<Explanation> all = ExplainEachWay(curve, claimed);
  if (all.empty() || !std::isfinite(all[0].cost)) return {.reason = "no class fits"};
  double total = 0;
  for (const Explanation& each : all) total += std::exp(all[0].cost - each.cost);
  Fit fit;
  for (double left = 1; const Explanation& each : all) {
    if (left > kChanceLeftOut) fit.also.push_back(each.growth);
    fit.chances.push_back({each.growth, std::exp(all[0].cost - each.cost) / total});
    left -= fit.chances.back().chance;
  }
  if (all[0].cost > kMostCost * curve.points.size()) {
    fit.reason = "no class fits: it changes its pace";
    fit.also.clear();
  } else if (fit.chances[0].chance < kLeastChanceToName) {
    fit.reason = "too narrow a range for its noise: many classes fit";
  } else {
    fit.growth = all[0].growth;
    fit.constant = all[0].constant;
    fit.also.erase(fit.also.begin());
  }
  return fit;
}

std::string TooLittle(const std::vector<Observation>& points, const std::string& which) {
  if (points.size() < kFewestSizes) {
    return absl::StrCat("too few points: ", Counted(points.size(), "size"), which,
                        ", and a fit needs ", kFewestSizes);
  }
  const bool is_wide = points.back().size >= kNarrowestRange * points.front().size ||
                       points.back().value > std::pow(kNarrowestRange, 3) * points.front().value;
  return is_wide ? "" : "too narrow a range: the sizes should span a factor of 3 or more";
}

// Why the values show too little above a fixed cost to be judged by, or "". Without that, the one
// that has risen would decide the class alone.
std::string TooFewAboveFloor(const std::vector<Observation>& points, bool has_startup) {
  constexpr double kLevel = 1.25;
  const double floor = std::ranges::min(points, {}, &Observation::value).value;
  if (has_startup) {
    const std::size_t above = AboveStartup(points).size();
    return above >= kFewestForSlope
               ? ""
               : absl::StrCat("too few points: ", above,
                              " well above the program's start-up, and a fit needs ",
                              kFewestForSlope);
  }
  const double rest =
      std::ranges::max(std::span(points).first(points.size() - 1), {}, &Observation::value).value;
  const bool is_alone = rest < kLevel * kLevel * floor && points.back().value > kLevel * rest;
  return is_alone ? "only the largest size rises above a fixed cost, such as a program's start-up"
                  : "";
}

// Over the larger half of the sizes that are clear of the clock and the start-up.
std::optional<double> HintOf(const Trend& trend) {
  std::vector<Observation> points = BySize(trend.observations);
  std::erase_if(points, [](const Observation& point) { return point.value <= 0; });
  if (points.size() < kFewestForSlope) return std::nullopt;
  // A program that takes much longer at its second size has left its start-up behind already.
  const bool starts_level = trend.has_startup && points[1].value < 1.5 * points[0].value;
  if (!TooFewAboveFloor(points, starts_level).empty()) return std::nullopt;
  if (starts_level) points = AboveStartup(points);
  std::vector<double> sizes;
  std::vector<double> values;
  for (const auto& [size, value] :
       std::span(points).last(std::max(kFewestForSlope, points.size() / 2))) {
    sizes.push_back(std::log(size));
    values.push_back(std::log(value));
  }
  return sizes.back() - sizes.front() >= std::log(1.2) ? std::optional(SlopeOf(sizes, values).value)
                                                       : std::nullopt;
}

Fit FitClass(const Trend& trend, const std::optional<Growth>& claimed) {
  Curve curve = CurveOf(trend);
  std::vector<Observation>& points = curve.points;
  const bool has_fractions = std::ranges::any_of(
      trend.observations, [](const Observation& each) { return each.size < 1; });
  if (std::string reason = TooLittle(points, has_fractions ? " from 1 up" : ""); !reason.empty())
    return {.reason = std::move(reason)};
  if (curve.is_time && curve.tick > 0) {
    std::set<double> readings;
    for (const Observation& point : points) readings.insert(point.value);
    readings.erase(0);
    if (readings.size() < kFewestSizes) {
      return {.reason = absl::StrCat("the clock is too coarse: it resolves ", readings.size(),
                                     " of the sizes, and a fit needs ", kFewestSizes)};
    }
  }
  if (curve.is_time || trend.has_startup) {
    if (std::string reason = TooFewAboveFloor(points, trend.has_startup); !reason.empty())
      return {.reason = std::move(reason)};
  }

  // Small sizes are mostly special cases and lower terms, which an exact count shows in full.
  const std::size_t kept = std::max(kEnoughSizes, points.size() / 2 + 1);
  const auto can_spare_first = [&] {
    return curve.is_time ? points[0].size < 8
                         : 4 * points[1].size <= points.back().size ||
                               64 * points[1].value <= points.back().value;
  };
  while (points.size() > kept && can_spare_first()) points.erase(points.begin());
  const auto differs = [&](const Observation& point) { return point.value != points.back().value; };
  if (!curve.is_time &&
      std::none_of(points.begin() + (points.size() - 1) / 2, points.end(), differs))
    return {.growth = Growth(), .constant = points.back().value, .chances = {{Growth(), 1}}};
  // A floor, such as a buffer of fixed size, hides what grows under it.
  while (!curve.is_time && points.size() > kFewestSizes && points[0].value == points[2].value)
    points.erase(points.begin());
  std::erase_if(points, [](const Observation& point) { return point.value <= 0; });
  if (std::string reason = TooLittle(points, " above zero"); !reason.empty())
    return {.reason = std::move(reason)};
  return Choose(curve, claimed);
}

}  // namespace

Fit FitGrowth(const Trend& trend, const std::optional<Growth>& claimed) {
  if (!trend.unknown.empty()) return {.reason = trend.unknown};
  Fit fit = FitClass(trend, claimed);
  if (!fit.growth) fit.slope = HintOf(trend);
  return fit;
}

}  // namespace ladder::bench
