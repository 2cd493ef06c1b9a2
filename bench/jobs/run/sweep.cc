#include "bench/jobs/run/sweep.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

#include "bench/jobs/progress.h"
#include "bench/jobs/run/answer_checker.h"
#include "bench/jobs/run/climb.h"
#include "bench/jobs/sweep_plan.h"
#include "bench/process/interrupt.h"
#include "bench/process/subject.h"
#include "bench/results/formats/journal.h"
#include "bench/results/reading.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"

namespace ladder::bench {
namespace {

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
      if (!CanAfford(*climb)) {
        climb->StopAt(id.size, StopReason::kTime, kBudgetRanOut);
        continue;
      }
      progress.Show(ShareDone(), id.Name());
      const std::size_t finished = climb->measurements().size();
      for (const auto& [approach, verdict] : climb->Step(subject_, checker_, deadline_)) {
        StopAsWrong({id.problem, approach, id.shape, id.size}, verdict);
      }
      if (!journal_) continue;
      if (climb->measurements().size() > finished)
        journal_->Add(WithItsCheck(climb->measurements().back()));
      if (climb->stop() && climb->stop()->detail != kBudgetRanOut) journal_->Add(*climb->stop());
    }
  }

  void StopAll(const std::string& detail) {
    while (Climb* const climb = Next())
      climb->StopAt(climb->CurrentCase().size, StopReason::kTime, detail);
  }

  SweepOutcome Outcome() const {
    SweepOutcome outcome;
    for (const Climb& climb : climbs_) {
      for (const Measurement& measurement : climb.measurements()) {
        outcome.measurements.push_back(WithItsCheck(measurement));
      }
      if (climb.stop()) outcome.stops.push_back(*climb.stop());
    }
    outcome.stops.insert(outcome.stops.end(), wrong_unmeasured_.begin(), wrong_unmeasured_.end());
    return outcome;
  }

 private:
  Measurement WithItsCheck(Measurement measurement) const {
    if (measurement.checked_against.empty())
      measurement.checked_against = checker_.CheckedAgainst(measurement.id);
    return measurement;
  }

  Climb* Next() {
    // A dear case counts in full and the past only in part, so that cheap cases are not left
    // undone.
    const auto share = [](const Climb& climb) {
      return climb.seconds_spent() / 2 + (climb.in_mid_case() ? 0 : climb.SecondsToFinishCase());
    };
    Climb* next = nullptr;
    for (Climb& climb : climbs_) {
      if (!climb.finished() && (!next || share(climb) < share(*next))) next = &climb;
    }
    return next;
  }

  // A new case is begun only if it and all those under way can be finished.
  bool CanAfford(const Climb& next) const {
    if (next.in_mid_case()) return !deadline_.Passed();
    double seconds = next.SecondsToFinishCase();
    for (const Climb& climb : climbs_) {
      if (climb.in_mid_case()) seconds += climb.SecondsToFinishCase();
    }
    return seconds < deadline_.SecondsLeft();
  }

  double ShareDone() const {
    double steps = 0;
    for (const Climb& climb : climbs_) {
      steps += climb.finished()
                   ? 1
                   : static_cast<double>(climb.measurements().size()) / climb.plan().sizes.size();
    }
    // The last sizes take most of the time, so the share of the sizes runs well ahead of it.
    return std::max(deadline_.ShareUsed(), std::pow(steps / climbs_.size(), 8));
  }

  void StopAsWrong(const CaseId& id, const std::string& verdict) {
    checker_.StopAsking(id);
    if (journal_) journal_->Add(Stop{id, StopReason::kWrong, verdict});
    for (Climb& climb : climbs_) {
      const SeriesPlan& plan = climb.plan();
      if (plan.problem->name == id.problem && plan.approach->name == id.approach &&
          plan.shape == id.shape) {
        climb.StopAt(id.size, StopReason::kWrong, verdict);
        return;
      }
    }
    wrong_unmeasured_.push_back({id, StopReason::kWrong, verdict});
  }

  Subject& subject_;
  Journal* journal_;
  const Deadline& deadline_;
  AnswerChecker checker_;
  std::vector<Climb> climbs_;
  std::vector<Stop> wrong_unmeasured_;  // Approaches that were not being measured.
};

}  // namespace

SweepOutcome Sweep(Subject& subject, const std::vector<SeriesPlan>& plans,
                   const std::vector<CaseId>& distrusted, const SweepSettings& settings,
                   const Deadline& deadline, Progress& progress) {
  Sweeper sweeper(subject, plans, settings, deadline);
  for (const CaseId& id : distrusted) sweeper.Distrust(id);
  int signal = 0;
  try {
    sweeper.Run(progress);
  } catch (const Interrupted& interrupt) {
    signal = interrupt.signal;
    sweeper.StopAll("the run was interrupted");
  }
  SweepOutcome outcome = sweeper.Outcome();
  outcome.interrupted_by = signal;
  return outcome;
}

}  // namespace ladder::bench
