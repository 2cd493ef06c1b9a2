#include "bench/jobs/run/case_queue.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <utility>

#include "bench/jobs/run/predict.h"
#include "bench/results/line.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

// A prediction must pass the limit by these factors, for a size that was named or is the usual one.
constexpr double kFarOutOfReach = 100;
constexpr double kSurelyOutOfReach = 2;
// A call of this share of the limit is long enough to predict the usual size from.
constexpr double kTellingShare = 0.003;

std::vector<PlannedCase> WithNoneBelow(const std::vector<PlannedCase>& rising) {
  std::vector<PlannedCase> lowest;
  for (const PlannedCase& planned : rising) {
    const auto is_below = [&](const PlannedCase& other) { return IsWithin(other.at, planned.at); };
    if (std::ranges::none_of(lowest, is_below)) lowest.push_back(planned);
  }
  return lowest;
}

// Those with none below them, and those with only details below them.
std::vector<PlannedCase> Candidates(const std::vector<PlannedCase>& rising) {
  std::vector<PlannedCase> outline = rising;
  if (std::erase_if(outline,
                    [](const PlannedCase& each) { return each.purpose == Purpose::kDetail; }) == 0)
    return WithNoneBelow(rising);
  outline = WithNoneBelow(outline);
  std::ranges::copy_if(WithNoneBelow(rising), std::back_inserter(outline),
                       [](const PlannedCase& each) { return each.purpose == Purpose::kDetail; });
  return outline;
}

// Its time for what it tells. However short the call, launching it takes a while.
double Price(const NextCase& next) {
  constexpr double kLaunchSeconds = 1e-3;
  const double weight =
      next.purpose == Purpose::kDetail ? 20 : (next.purpose == Purpose::kMap ? 8 : 1);
  return weight * (kLaunchSeconds + next.predicted_seconds);
}

}  // namespace

CaseQueue::CaseQueue(const SeriesPlan& plan, const SweepSettings& settings)
    : plan_(plan), settings_(settings), left_(plan.cases) {
  for (const Point& point : plan.measured) Remove(point);
}

double CaseQueue::LimitOf(const PlannedCase& planned) const {
  const double seconds = planned.purpose == Purpose::kMap
                             ? std::min(settings_.dear_seconds, settings_.call_seconds)
                             : settings_.call_seconds;
  return seconds + plan_.approach->startup_ns.value_or(0) / 1e9;
}

bool CaseQueue::IsOutOfReach(const NextCase& next) const {
  const double doubt = next.at == plan_.problem->UsualSize(plan_.shape) ? kSurelyOutOfReach : 1;
  return next.predicted_seconds >
         LimitOf(next) * (settings_.sizes_are_named ? kFarOutOfReach : doubt);
}

std::optional<NextCase> CaseQueue::TowardsUsual(const Series& series) const {
  const auto usual =
      std::ranges::find(left_, plan_.problem->UsualSize(plan_.shape), &PlannedCase::at);
  if (!hurries_ || usual == left_.end() || usual->purpose != Purpose::kWayToUsual)
    return std::nullopt;
  const auto urgent = [&](const PlannedCase& planned) {
    return NextCase{planned, PredictCallSeconds(plan_, series.points, planned.at), true};
  };
  const NextCase step =
      urgent(*std::ranges::find(left_, Purpose::kWayToUsual, &PlannedCase::purpose));
  const auto is_telling = [&](const Point& point) {
    return point.time() / 1e9 >= kTellingShare * LimitOf(step) &&
           !plan_.approach->IsMostlyStartup(point.time());
  };
  const NextCase next = std::ranges::any_of(series.points, is_telling) ? urgent(*usual) : step;
  return IsOutOfReach(next) ? std::nullopt : std::optional(next);
}

std::optional<NextCase> CaseQueue::Next(Series& series) {
  std::optional<NextCase> cheapest = TowardsUsual(series);
  while (!cheapest && !left_.empty()) {
    for (const PlannedCase& planned : Candidates(left_)) {
      const NextCase next = {planned, PredictCallSeconds(plan_, series.points, planned.at)};
      if (IsOutOfReach(next)) {
        const double seconds = next.predicted_seconds;
        const std::string estimate =
            std::isfinite(seconds * 1e9) ? "about " + FormatSeconds(seconds) : "for ever";
        if (std::ranges::count(left_, next.at, &PlannedCase::at) == 0)
          continue;  // One below has stopped.
        StopAt(
            next,
            {.detail = "would take " + estimate + ", past the limit of " +
                       FormatSeconds(LimitOf(next) - plan_.approach->startup_ns.value_or(0) / 1e9)},
            series);
      } else if (!cheapest || Price(next) < Price(*cheapest)) {
        cheapest = next;
      }
    }
  }
  return cheapest;
}

void CaseQueue::Remove(const Point& measured) {
  std::erase_if(left_, [&](const PlannedCase& planned) { return planned.at == measured.at; });
  if (!settings_.sizes_are_named && plan_.approach->IsMostlyStartup(measured.time()))
    SkipSizesLostInStartup(measured.at);
}

// Small steps would spend a program's budget on starting it. They stay small only where an
// exponential would set in.
void CaseQueue::SkipSizesLostInStartup(const Arguments& latest) {
  for (std::size_t i = 0; i < latest.size(); ++i) {
    const Line line = {latest, i};
    const std::int64_t size = latest[i];
    std::int64_t next = 0;
    for (const PlannedCase& planned : left_) next = line.Has(planned.at) ? planned.at[i] : next;
    next = std::min(next, size < 32 ? std::min(3 * size, size + 6) : 10 * size);
    std::erase_if(left_, [&](const PlannedCase& planned) {
      return planned.purpose != Purpose::kMap && line.Has(planned.at) && planned.at[i] < next &&
             planned.at != plan_.problem->UsualSize(plan_.shape);
    });
  }
}

void CaseQueue::StopAt(const PlannedCase& failed, Stop stop, Series& series) {
  stop.at = failed.at;
  const bool is_slow = stop.reason == StopReason::kTime && stop.cause == StopCause::kApproach;
  if (is_slow) stop.limit_ns = LimitOf(failed) * 1e9;
  std::erase_if(left_, [&](const PlannedCase& planned) {
    return IsWithin(stop.at, planned.at) && (!is_slow || LimitOf(planned) <= LimitOf(failed));
  });
  series.stops.push_back(std::move(stop));
}

std::vector<Arguments> CaseQueue::Clear(const Series& series) {
  std::vector<PlannedCase> further = std::exchange(left_, {});
  std::erase_if(further, [&](const PlannedCase& planned) {
    const auto is_above = [&](const Point& point) { return IsWithin(planned.at, point.at); };
    return planned.purpose == Purpose::kMap || std::ranges::any_of(series.points, is_above);
  });
  std::vector<Arguments> firsts;
  for (const PlannedCase& planned : WithNoneBelow(further)) firsts.push_back(planned.at);
  return firsts;
}

}  // namespace ladder::bench
