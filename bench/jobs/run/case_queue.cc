#include "bench/jobs/run/case_queue.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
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
constexpr double kLeastSecondsToGiveUp = 0.15;
constexpr double kPatienceWithAGuess = 6;
// A smaller input shows only what a launch costs.
constexpr std::int64_t kTellingItems = 1000;

// As prices. Outlines get so far ahead of details and maps, which shows only on a short budget.
constexpr double kLeadOfOutlines = 0.002;
// The usual size is worth this many others. It waits for calls that are long enough to predict it.
constexpr double kWorthOfUsualSize = 50;
constexpr double kTellingCallSeconds = 0.0002;

template <class Planned>
std::vector<Planned> WithNoneBelow(const std::vector<Planned>& rising) {
  std::vector<Planned> lowest;
  for (const Planned& planned : rising) {
    const auto is_below = [&](const Planned& other) { return IsWithin(other.at, planned.at); };
    if (std::ranges::none_of(lowest, is_below)) lowest.push_back(planned);
  }
  return lowest;
}

bool HasSize(const std::vector<PlannedCase>& cases, const Arguments& at) {
  return std::ranges::count(cases, at, &PlannedCase::at) > 0;
}

Stop TooSlow(const NextCase& next, const std::string& limit) {
  const double seconds = next.call_seconds;
  const std::string estimate =
      std::isfinite(seconds * 1e9) ? "about " + FormatSeconds(seconds) : "for ever";
  return {.at = next.at, .detail = "would take " + estimate + ", past the limit of " + limit};
}

}  // namespace

CaseQueue::CaseQueue(const SeriesPlan& plan, const SweepSettings& settings, Series& series)
    : plan_(plan), settings_(settings), series_(series), left_(plan.cases) {
  std::erase_if(left_, [&](const PlannedCase& planned) {
    return std::ranges::count(series.points, planned.at, &Point::at) > 0;
  });
  FindCandidates();
}

// Only a tight claim foretells a time. Without one the call may never end, so on a short budget it
// is given up once it has far outrun the guess.
double CaseQueue::LimitOf(const PlannedCase& planned) const {
  const std::optional<Formula> claim = plan_.approach->ClaimOn(plan_.shape, Metric::kTime);
  double seconds = kForever;
  if (planned.purpose == Purpose::kMap) {
    seconds = settings_.dear_seconds;
  } else if (!claim || claim->upper_bound) {
    seconds = kPatienceWithAGuess * std::max(settings_.dear_seconds,
                                             PredictCallSeconds(plan_, series_.points, planned.at));
  }
  return std::min(settings_.call_seconds, std::max(kLeastSecondsToGiveUp, seconds));
}

NextCase CaseQueue::Foresee(const PlannedCase& planned) const {
  constexpr double kSecondsPerStep = 1e-9;
  const double start = plan_.approach->startup_ns.value_or(0) / 1e9;
  NextCase next = {planned,
                   std::max(0.0, PredictCallSeconds(plan_, series_.points, planned.at) - start),
                   PredictItems(series_.points, planned.at) * seconds_to_make_an_item_.value_or(0)};
  next.price = next.Cost();
  if (planned.purpose == Purpose::kDetail || planned.purpose == Purpose::kMap)
    next.price += kLeadOfOutlines;
  if (planned.purpose == Purpose::kUsual)
    next.price = std::max(kTellingCallSeconds, next.price / kWorthOfUsualSize);
  // With nothing but the claim to go by, the likely slow ones go last. Of two with one claim, the
  // higher rung is the quicker.
  if (settings_.sizes_are_named && series_.points.empty()) {
    next.price = plan_.approach->StepsOn(plan_.shape, planned.at).value_or(0) * kSecondsPerStep /
                 (1 + plan_.problem->IndexOf(*plan_.approach));
  }
  return next;
}

std::vector<NextCase> CaseQueue::Left() const {
  std::vector<NextCase> left;
  left.reserve(left_.size());
  for (const PlannedCase& planned : left_) left.push_back(Foresee(planned));
  return left;
}

void CaseQueue::FindCandidates() {
  candidates_.clear();
  std::vector<PlannedCase> outline = left_;
  std::erase_if(outline, [](const PlannedCase& each) {
    return each.purpose == Purpose::kDetail || each.purpose == Purpose::kMap;
  });
  outline = WithNoneBelow(outline);
  const std::vector<PlannedCase> lowest = WithNoneBelow(left_);
  for (const PlannedCase& planned : left_) {
    const bool is_lowest = HasSize(lowest, planned.at);
    const bool is_usual = planned.purpose == Purpose::kUsual;
    if (!is_lowest && !HasSize(outline, planned.at) && (!is_usual || series_.points.empty()))
      continue;
    NextCase next = Foresee(planned);
    if (is_usual && is_lowest) next.price = std::min(next.price, next.Cost());
    const double limit = LimitOf(planned);
    const double doubt =
        settings_.sizes_are_named ? kFarOutOfReach : (is_usual ? kSurelyOutOfReach : 1);
    if (next.call_seconds <= doubt * limit) {
      candidates_.push_back(next);
    } else if (is_lowest) {
      return StopAt(next, TooSlow(next, FormatSeconds(limit)));
    }
  }
}

void CaseQueue::Remove(const Point& point, double making_seconds) {
  std::erase_if(left_, [&](const PlannedCase& planned) { return planned.at == point.at; });
  if (point.items >= kTellingItems) {
    seconds_to_make_an_item_ =
        std::min(seconds_to_make_an_item_.value_or(kForever), making_seconds / point.items);
  }
  if (!settings_.sizes_are_named && plan_.approach->IsMostlyStartup(point.time()))
    SkipSizesLostInStartup(point.at);
  FindCandidates();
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

// A case that has a longer limit may still be within it.
void CaseQueue::AddStop(Stop stop, double limit,
                        const std::function<double(const PlannedCase&)>& limit_of) {
  const bool is_slow = stop.reason == StopReason::kTime && stop.cause == StopCause::kApproach;
  if (is_slow) stop.limit_ns = limit * 1e9 + plan_.approach->startup_ns.value_or(0);
  std::erase_if(left_, [&](const PlannedCase& planned) {
    return IsWithin(stop.at, planned.at) && (!is_slow || limit_of(planned) <= limit);
  });
  std::erase_if(series_.stops, [&](const Stop& later) {
    return IsWithin(stop.at, later.at) && later.reason == stop.reason &&
           later.limit_ns <= stop.limit_ns;
  });
  const auto place = std::ranges::upper_bound(series_.stops, stop.at, {}, &Stop::at);
  series_.stops.insert(place, std::move(stop));
}

void CaseQueue::StopAt(const PlannedCase& failed, Stop stop) {
  stop.at = failed.at;
  AddStop(std::move(stop), LimitOf(failed), [&](const PlannedCase& each) { return LimitOf(each); });
  FindCandidates();
}

void CaseQueue::LowerLimits(const std::function<double(const Arguments&)>& limit_of) {
  const auto lowered = [&](const PlannedCase& each) {
    return std::min(LimitOf(each), limit_of(each.at));
  };
  for (const NextCase& next : Left()) {
    const double limit = lowered(next);
    if (next.call_seconds >= limit && HasSize(left_, next.at))
      AddStop(TooSlow(next, FormatSeconds(limit) + " that the budget allows"), limit, lowered);
  }
  FindCandidates();
}

std::vector<NextCase> CaseQueue::Clear() {
  std::vector<NextCase> further = Left();
  left_.clear();
  candidates_.clear();
  std::erase_if(further, [&](const NextCase& next) {
    const auto is_above = [&](const Point& point) { return IsWithin(next.at, point.at); };
    return next.purpose == Purpose::kMap || std::ranges::any_of(series_.points, is_above);
  });
  return WithNoneBelow(further);
}

}  // namespace ladder::bench
