#include "bench/jobs/run/sweep.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/harness/harness.h"
#include "bench/jobs/run/answer_checker.h"
#include "bench/jobs/run/climb.h"
#include "bench/jobs/run/impossible_time.h"
#include "bench/jobs/run/retime.h"
#include "bench/measure/schedule.h"
#include "bench/process/interrupt.h"
#include "bench/results/formats/journal.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"

namespace ladder::bench {
namespace {

// Of the budget. A curve needs its sizes before its samples, so the shorter the calls that the
// climbs have got to, the longer they may go on.
constexpr double kMostShareForClimbing = 0.75;
constexpr double kShareForNamedSizes = 0.9;
double ShareForClimbingTo(double call_seconds) {
  if (call_seconds <= 0.001) return kMostShareForClimbing;
  return call_seconds <= 0.012 ? 0.36 : 0.25;
}

constexpr double kLeastLimitSeconds = 0.0005;
// A rival is left out at a size only if it would take so many times as long as the best there.
constexpr double kSureLoss = 3;

// To 1, 2 or 5 times a power of ten.
double RoundedDown(double seconds) {
  const double decade = std::pow(10, std::floor(std::log10(seconds)));
  return decade * (seconds >= 5 * decade ? 5 : (seconds >= 2 * decade ? 2 : 1));
}

class Sweeper {
 public:
  Sweeper(Harness& harness, const std::vector<SeriesPlan>& plans, const SweepSettings& settings,
          const Deadline& deadline, Progress& progress)
      : harness_(harness),
        settings_(settings),
        deadline_(deadline),
        progress_(progress),
        checker_(harness, settings.launch, 2 * settings.call_seconds) {
    for (const SeriesPlan& plan : plans) climbs_.emplace_back(plan, settings);
  }

  void Distrust(const CaseId& id) { checker_.StopAsking(id); }

  void Run() {
    const auto candidates = [](const Climb& climb) { return climb.queue().candidates(); };
    if (settings_.sizes_are_named) {
      TakeCheapestFirst(candidates, deadline_.Share(kShareForNamedSizes));
    } else {
      const Deadline all = deadline_.Share(1);
      TakeCheapestFirst(
          [&](const Climb& climb) {
            std::vector<NextCase> cases = candidates(climb);
            std::erase_if(cases, [&](const NextCase& next) {
              return all.ShareUsed() > ShareForClimbingTo(next.price);
            });
            return cases;
          },
          deadline_.Share(kMostShareForClimbing));
      CompleteFields();
    }
    CutAllShort(StopCause::kBudget);
  }

  void CutAllShort(StopCause cause) {
    for (Climb& climb : climbs_) climb.CutShort(cause);
  }

  std::deque<Climb>& climbs() { return climbs_; }

  void AddChecks(Series& series) const {
    for (Point& point : series.points) point = WithItsCheck(series.id, point);
  }

 private:
  // `cases_of` gives those that a climb may try next.
  void TakeCheapestFirst(const std::function<std::vector<NextCase>(const Climb&)>& cases_of,
                         const Deadline& deadline) {
    NextCase next;  // Of the latest bid, which is the one that is taken.
    std::vector<Task> tasks;
    for (Climb& climb : climbs_) {
      const auto bid = [&]() -> std::optional<Bid> {
        std::vector<NextCase> cases = cases_of(climb);
        std::erase_if(cases, [&](const NextCase& each) {
          return climb.SecondsFor(each) >= deadline.SecondsLeft();
        });
        if (cases.empty()) return std::nullopt;
        next = std::ranges::min(cases, {}, &NextCase::price);
        return Bid{next.price, climb.SecondsFor(next)};
      };
      tasks.push_back({bid, [&] { Step(climb, next); }});
    }
    ShareOut(tasks, deadline);
  }

  void Step(Climb& climb, const NextCase& next) {
    const CaseId id = climb.CaseAt(next.at).id;
    progress_.Show(deadline_.ShareUsed(), id.Name());
    const std::vector<Stop> earlier_stops = climb.series().stops;
    for (const auto& [approach, verdict] : climb.Step(next, harness_, checker_, deadline_))
      StopAsWrong({id.problem, approach, id.shape, id.size}, verdict);
    if (settings_.journal) Record(climb.series(), id.size, earlier_stops);
  }

  // Sets the limit of time that the budget has allowed. Then, wherever one approach was measured,
  // each rival is measured too or is known to pass that limit.
  void CompleteFields() {
    double cheapest_left = kForever;
    std::map<CaseId, double> best;  // By the input.
    for (const Climb& climb : climbs_) {
      for (const NextCase& next : climb.queue().candidates())
        cheapest_left = std::min(cheapest_left, next.Cost());
      for (const Point& point : climb.series().points) {
        double& seconds =
            best.try_emplace(climb.CaseAt(point.at).id.input(), kForever).first->second;
        seconds = std::min(seconds, point.time() / 1e9);
      }
    }
    if (cheapest_left == kForever) return;
    const double limit = RoundedDown(std::max(kLeastLimitSeconds, cheapest_left));
    for (Climb& climb : climbs_) {
      climb.queue().LowerLimits([&](const Arguments& at) {
        const auto rival = best.find(climb.CaseAt(at).id.input());
        return std::max(limit, rival == best.end() ? 0 : kSureLoss * rival->second);
      });
    }
    TakeCheapestFirst(
        [&](const Climb& climb) {
          std::vector<NextCase> cases = climb.queue().Left();
          std::erase_if(cases, [&](const NextCase& next) {
            return !best.contains(climb.CaseAt(next.at).id.input());
          });
          return cases;
        },
        deadline_.Share(kMostShareForClimbing));
  }

  // What a step on the case at `size` has added to the series.
  void Record(const Series& series, const Arguments& size, const std::vector<Stop>& earlier_stops) {
    const auto point = std::ranges::find(series.points, size, &Point::at);
    if (point != series.points.end())
      settings_.journal->Add(series.id, WithItsCheck(series.id, *point));
    for (const Stop& stop : series.stops) {
      if (!stop.IsCutShort() && std::ranges::count(earlier_stops, stop) == 0)
        settings_.journal->Add(series.id, stop);
    }
  }

  Point WithItsCheck(const SeriesId& id, Point point) const {
    if (point.checked_against.empty()) {
      point.checked_against =
          checker_.CheckedAgainst({id.problem, id.approach, id.shape, point.at});
    }
    return point;
  }

  void StopAsWrong(const CaseId& id, const std::string& verdict) {
    checker_.StopAsking(id);
    const auto climb =
        std::ranges::find(climbs_, id.series(), [](const Climb& each) { return each.series().id; });
    if (climb == climbs_.end()) return progress_.Note(NoteOnWitness(id.series(), verdict));
    const Stop stop{.at = id.size, .reason = StopReason::kWrong, .detail = verdict};
    if (settings_.journal) settings_.journal->Add(id.series(), stop);
    climb->Fail(stop);
  }

  Harness& harness_;
  const SweepSettings& settings_;
  const Deadline& deadline_;
  Progress& progress_;
  AnswerChecker checker_;
  std::deque<Climb> climbs_;
};

}  // namespace

std::string NoteOnWitness(const SeriesId& id, const std::string& fault) {
  return absl::StrCat(id.problem, "/", id.approach,
                      " was not chosen, and is no use as a witness: ", fault, ".");
}

SweepOutcome Sweep(Harness& harness, const std::vector<SeriesPlan>& plans,
                   const std::vector<CaseId>& distrusted, const SweepSettings& settings,
                   const Deadline& deadline, Progress& progress) {
  Sweeper sweeper(harness, plans, settings, deadline, progress);
  for (const CaseId& id : distrusted) sweeper.Distrust(id);
  Retimer retimer(harness, sweeper.climbs(), settings);
  SweepOutcome outcome;
  try {
    sweeper.Run();
    retimer.Run(deadline, progress);
  } catch (const Interrupted& interrupt) {
    outcome.interrupted_by = interrupt.signal;
    sweeper.CutAllShort(StopCause::kInterrupt);
  } catch (const OutOfTime& late) {
    progress.Note(absl::StrCat("Measuring ends here: ", late.what(), "."));
    sweeper.CutAllShort(StopCause::kBudget);
  }
  outcome.series = retimer.QuietSeries();
  for (std::size_t i = 0; i < outcome.series.size(); ++i) {
    sweeper.AddChecks(outcome.series[i]);
    DropImpossibleTimes(outcome.series[i], sweeper.climbs()[i], harness, settings.launch);
  }
  return outcome;
}

}  // namespace ladder::bench
