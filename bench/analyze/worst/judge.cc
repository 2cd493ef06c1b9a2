#include "bench/analyze/worst/judge.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "bench/analyze/growth/claims.h"

namespace ladder::bench {
namespace {

// Less than this may be a constant factor that small inputs do not yet show in full.
constexpr double kTellingGain = 8;
constexpr std::size_t kRisingSteps = 3;

double GainAt(const SearchedSize& at) { return GainOver(at.usual, at.best); }

// The power of the size by which the gain rises between two of them.
double PaceOfGain(const SearchedSize& from, const SearchedSize& to) {
  return std::log(GainAt(to) / GainAt(from)) / std::log(to.size / from.size);
}

// If the gain rises to a peak and is then lost: how many sizes there are up to where it last kept
// its pace.
std::optional<std::size_t> SizesBeforeCollapse(const std::vector<SearchedSize>& sizes) {
  std::size_t top = std::ranges::max_element(sizes, {}, GainAt) - sizes.begin();
  if (top < kRisingSteps || GainAt(sizes.back()) > GainAt(sizes[top]) / 2) return std::nullopt;
  // It may be the usual cost that has leapt.
  const double pace = std::log(sizes[top].best / sizes[top - 1].best) /
                      std::log(sizes[top].size / sizes[top - 1].size);
  if (2 * sizes.back().best > sizes[top].best * std::pow(sizes.back().size / sizes[top].size, pace))
    return std::nullopt;
  const auto lags = [&](std::size_t i) {
    return PaceOfGain(sizes[i - 1], sizes[i]) < 0.75 * PaceOfGain(sizes[i - 3], sizes[i - 1]);
  };
  if (top > kRisingSteps && lags(top)) --top;
  if (GainAt(sizes[top]) < kTellingGain) return std::nullopt;
  for (std::size_t i = top + 1 - kRisingSteps; i <= top; ++i) {
    if (PaceOfGain(sizes[i - 1], sizes[i]) < 0.25) return std::nullopt;
  }
  return top + 1;
}

// Whether the size after the first `count` had tries enough to find what the one before it did.
bool WasSearchedInVain(const std::vector<SearchedSize>& sizes, std::size_t count) {
  constexpr std::int64_t kAmple = 32;
  return GainAt(sizes[count]) < GainAt(sizes[count - 1]) / 2 &&
         sizes[count].tries > kAmple * sizes[count - 1].tries_to_find;
}

}  // namespace

WorstGrowth JudgeWorst(const std::vector<SearchedSize>& sizes, Metric metric, const Fit& usual,
                       const std::optional<Claim>& claim) {
  if (sizes.empty())
    return {.fit = {.reason = "no input was counted"}, .doubt = "no input was counted"};
  const std::optional<std::size_t> before_collapse = SizesBeforeCollapse(sizes);
  WorstGrowth worst = {.sizes = before_collapse.value_or(sizes.size()),
                       .fell_behind = before_collapse.has_value()};
  const std::span range = std::span(sizes).first(worst.sizes);

  // Polish gains more at the small sizes, which have more tries, and would bend a pattern's curve.
  const bool by_polish = range.back().best > 2 * range.back().patterned;
  Trend trend = {.name = "", .metric = metric};
  for (const SearchedSize& at : range) {
    // Where a smaller input costs more, it is the search that has fallen short.
    const double value = by_polish ? at.best : at.patterned;
    if (trend.observations.empty() || !by_polish || value >= trend.observations.back().value)
      trend.observations.push_back({at.size, value});
  }
  const auto held_to = [&](const Growth& growth) {
    return CheckClaim(trend, {growth, /*upper_bound=*/true});
  };
  // No worst case is below the usual one.
  const ClaimCheck as_usual = held_to(usual.growth.value_or(Growth()));
  worst.is_worse = usual.growth && as_usual.holds == false;
  worst.fit = usual.growth && as_usual.holds == true ? usual : as_usual.measured;
  if (!claim) return worst;

  const ClaimCheck check = held_to(claim->growth);
  worst.holds = check.holds;
  if (!check.holds) worst.doubt = check.detail;
  if (worst.holds == false && before_collapse && WasSearchedInVain(sizes, worst.sizes)) {
    worst.holds.reset();
    worst.doubt =
        "what is costly at the smaller sizes is cheap at the next, so the code may change path "
        "there";
  }
  return worst;
}

}  // namespace ladder::bench
