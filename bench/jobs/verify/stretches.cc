#include "bench/jobs/verify/stretches.h"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "bench/results/protocol.h"
#include "bench/support/clock.h"

namespace ladder::bench {
namespace {

std::int64_t HeldValue(const SeriesPlan& plan, std::size_t i) {
  constexpr std::int64_t kUsualHeld = 64;
  constexpr std::int64_t kHeldExponent = 6;  // A large constant would hide a bound.

  constexpr std::int64_t kHeldUnderBound = 4;
  constexpr std::int64_t kHeldQueries = 1024;  // Enough for their mean to be steady.
  const ParameterInfo& parameter = plan.problem->parameters[i];
  std::int64_t held = plan.approach->is_structure && i == 1 ? kHeldQueries : kUsualHeld;
  if (const auto claim = plan.approach->ClaimOn(plan.shape, Metric::kTime)) {
    for (const Formula::Product& term : claim->terms)
      held = term[i].IsExponential() ? kHeldExponent : held;
  }
  return std::min(parameter.at_most ? kHeldUnderBound : held, parameter.max);
}

}  // namespace

std::vector<Stretch> StretchesToVerify(const SeriesPlan& plan) {
  constexpr std::int64_t kPartOfBound = 8;
  const std::vector<ParameterInfo>& parameters = plan.problem->parameters;
  Arguments held(plan.problem->ParametersOn(plan.shape));
  for (std::size_t i = 0; i < held.size(); ++i) held[i] = HeldValue(plan, i);

  std::vector<Stretch> stretches;
  Stretch together = {.line = {Arguments(held.size(), kPartOfBound), std::nullopt},
                      .last = parameters[0].max};
  for (std::size_t i = 0; i < held.size(); ++i) {
    Stretch& alone = stretches.emplace_back(Stretch{.line = {held, i}, .last = parameters[i].max});
    if (const std::optional<std::size_t> bound = parameters[i].at_most) {
      alone.is_bounded = true;
      alone.first = held[i];
      stretches[*bound].first = std::max(stretches[*bound].first, held[i]);
      together.line.through[i] = 1;
      together.first = kPartOfBound;
    } else {
      together.last = std::min(together.last, parameters[i].max);
    }
  }
  while (!plan.problem->WhyNot(plan.shape, together.line.At(together.last)).empty())
    together.last /= 2;
  if (held.size() > 1) stretches.push_back(together);
  return stretches;
}

std::optional<Stretch> WithRoomUnderBound(Harness& harness, const SeriesPlan& plan, Stretch stretch,
                                          const VerifyOptions& options) {
  // Nearer to its bound than this part, a parameter's cost starts to level off.
  constexpr std::int64_t kPartOfBound = 16;
  constexpr std::int64_t kShortest = 16;
  constexpr std::int64_t kLongest = 4096;
  const std::size_t bound = *plan.problem->parameters[stretch.line.lead()].at_most;
  std::optional<Stretch> found;
  for (stretch.last = kShortest; stretch.last <= kLongest; stretch.last *= 2) {
    stretch.line.through[bound] = stretch.last * kPartOfBound;
    const Case top = {
        .id = {plan.problem->name, plan.approach->name, plan.shape, stretch.line.At(stretch.last)},
        .seed = options.seed};
    if (!plan.problem->WhyNot(plan.shape, top.id.size).empty()) break;
    try {
      const std::optional<WorkCount> count =
          harness.CountWork(top, options.max_work, {}, Deadline(kHangSeconds));
      if (!count && !(plan.approach->StepsOn(plan.shape, top.id.size) <= options.max_work)) break;
      found = stretch;
      // Every size on the line may cost as much, and the next bound four times that.
      if (count && 16 * std::max(count->work, count->items) > options.max_work) break;
    } catch (const CaseStopped&) {
      break;  // If that is a fault, another line will meet it.
    }
  }
  return found;
}

}  // namespace ladder::bench
