#include "bench/jobs/run/sweep.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <string>
#include <tuple>
#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/jobs/run/answer_checker.h"
#include "bench/jobs/run/climb.h"
#include "bench/jobs/run/impossible_time.h"
#include "bench/jobs/run/retime.h"
#include "bench/process/interrupt.h"
#include "bench/process/subject.h"
#include "bench/results/formats/journal.h"
#include "bench/results/reading.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"

namespace ladder::bench {
namespace {

// Up to this share of the time for climbing, the usual sizes come before all others.
constexpr double kShareForUrgentCases = 0.8;
// Of the budget. A curve needs its sizes before its samples, so within these limits the climbs get
// so many seconds a series. The rest is for rounds, which also get what the climbs leave.
constexpr double kLeastShareForClimbing = 0.35;
constexpr double kMostShareForClimbing = 0.9;
constexpr double kSecondsForAClimb = 0.85;

class Sweeper {
 public:
  Sweeper(Subject& subject, const std::vector<SeriesPlan>& plans, const SweepSettings& settings,
          const Deadline& deadline)
      : subject_(subject),
        journal_(settings.journal),
        deadline_(deadline),
        checker_(subject, settings.launch, 2 * settings.call_seconds) {
    climbs_.reserve(plans.size());
    for (const SeriesPlan& plan : plans) climbs_.emplace_back(plan, settings);
  }

  void Distrust(const CaseId& id) { checker_.StopAsking(id); }

  void Run(Progress& progress) {
    while (Climb* const climb = Next()) {
      const CaseId id = climb->CurrentCase();
      if (climb->urgent() && (deadline_.ShareUsed() > kShareForUrgentCases || !CanAfford(*climb))) {
        climb->StopHurrying();
        continue;
      }
      if (!CanAfford(*climb)) {
        climb->CutShort(StopCause::kBudget);
        continue;
      }
      progress.Show(kLeastShareForClimbing * ShareDone(), id.Name());
      const std::vector<Stop> earlier_stops = climb->series().stops;
      for (const auto& [approach, verdict] : climb->Step(subject_, checker_, deadline_)) {
        StopAsWrong({id.problem, approach, id.shape, id.size}, verdict, progress);
      }
      if (journal_) Record(climb->series(), id.size, earlier_stops);
    }
  }

  void CutAllShort(StopCause cause) {
    while (Climb* const climb = Next()) climb->CutShort(cause);
  }

  std::vector<Climb>& climbs() { return climbs_; }

  void AddChecks(Series& series) const {
    for (Point& point : series.points) point = WithItsCheck(series.id, point);
  }

 private:
  // What a step on the case at `size` has added to the series.
  void Record(const Series& series, const Arguments& size, const std::vector<Stop>& earlier_stops) {
    const auto point = std::ranges::find(series.points, size, &Point::at);
    if (point != series.points.end()) journal_->Add(series.id, WithItsCheck(series.id, *point));
    for (const Stop& stop : series.stops) {
      if (!stop.IsCutShort() && std::ranges::count(earlier_stops, stop) == 0)
        journal_->Add(series.id, stop);
    }
  }

  Point WithItsCheck(const SeriesId& id, Point point) const {
    if (point.checked_against.empty()) {
      point.checked_against =
          checker_.CheckedAgainst({id.problem, id.approach, id.shape, point.at});
    }
    return point;
  }

  Climb* Next() {
    // A dear case counts in full and the past only in part, so that cheap cases are not left
    // undone.
    const auto share = [](const Climb& climb) {
      const double next_case = std::max(climb.SecondsForCase(), climb.GuessAtFirstCall());
      return std::pair(!climb.urgent(), climb.seconds_spent() / 2 + next_case);
    };
    Climb* next = nullptr;
    std::pair<bool, double> least;
    for (Climb& climb : climbs_) {
      if (climb.finished()) continue;
      const std::pair<bool, double> own = share(climb);
      if (!next || own < least) std::tie(next, least) = std::pair(&climb, own);
    }
    return next;
  }

  bool CanAfford(const Climb& next) const {
    return next.SecondsForCase() < deadline_.SecondsLeft();
  }

  double ShareDone() const {
    double steps = 0;
    for (const Climb& climb : climbs_) steps += climb.ShareDone();
    // The last sizes take most of the time, so the share of the sizes runs well ahead of it.
    return std::max(deadline_.ShareUsed(), std::pow(steps / climbs_.size(), 8));
  }

  void StopAsWrong(const CaseId& id, const std::string& verdict, Progress& progress) {
    checker_.StopAsking(id);
    const auto climb =
        std::ranges::find(climbs_, id.series(), [](const Climb& each) { return each.series().id; });
    if (climb == climbs_.end()) return progress.Note(NoteOnWitness(id.series(), verdict));
    const Stop stop{.at = id.size, .reason = StopReason::kWrong, .detail = verdict};
    if (journal_) journal_->Add(id.series(), stop);
    climb->Fail(stop);
  }

  Subject& subject_;
  Journal* journal_;
  const Deadline& deadline_;
  AnswerChecker checker_;
  std::vector<Climb> climbs_;
};

}  // namespace

std::string NoteOnWitness(const SeriesId& id, const std::string& fault) {
  return absl::StrCat(id.problem, "/", id.approach,
                      " was not chosen, and is no use as a witness: ", fault, ".");
}

SweepOutcome Sweep(Subject& subject, const std::vector<SeriesPlan>& plans,
                   const std::vector<CaseId>& distrusted, const SweepSettings& settings,
                   const Deadline& deadline, Progress& progress) {
  const double seconds = std::max(0.0, deadline.SecondsLeft());
  const Deadline climbing(
      std::clamp(settings.sizes_are_named ? seconds : kSecondsForAClimb * plans.size(),
                 kLeastShareForClimbing * seconds, kMostShareForClimbing * seconds));
  Sweeper sweeper(subject, plans, settings, climbing);
  for (const CaseId& id : distrusted) sweeper.Distrust(id);
  Retimer retimer(subject, sweeper.climbs(), settings, deadline);
  SweepOutcome outcome;
  try {
    sweeper.Run(progress);
    retimer.Run(progress);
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
    DropImpossibleTimes(outcome.series[i], sweeper.climbs()[i], subject, settings.launch);
  }
  return outcome;
}

}  // namespace ladder::bench
