#include "bench/jobs/compare/try_case.h"

#include "bench/harness/benchmark/benchmark_harness.h"

namespace ladder::bench {

namespace {

void NoteStop(const CaseStopped& stop, TriedCase& tried) {
  tried.trial.reading.outcome = OutcomeOf(stop.reason());
  tried.trial.reading.trouble = stop.what();
  tried.timed_out = stop.reason() == StopReason::kTime;
}

}  // namespace

std::optional<TriedCase> TryCase(const ComparisonSetup& setup, std::size_t side,
                                 const std::string& name, const Deadline& deadline) {
  const ComparedSide& own = *setup.sides[side];
  if (own.saved) {
    if (!own.readings.contains(name)) return std::nullopt;
    return TriedCase{{own.readings.at(name)}};
  }
  Case c = setup.CaseOn(side, name);
  c.is_timed = setup.metric != Metric::kWork;
  c.wants_printed = own.IsLiveSuite() && FindNamed(own.catalogue(), c.id.problem)->judged;
  const int samples = setup.has_time_for_each ? 3 : 1;
  TriedCase tried = {{{name}}};
  try {
    tried.trial = own.harness->Try(c, {.samples = c.is_timed ? samples : 0}, deadline);
  } catch (const CaseStopped& stop) {
    if (stop.what() == std::string(kReportsNothing)) return std::nullopt;
    NoteStop(stop, tried);
  }
  return tried;
}

void Meter(const ComparisonSetup& setup, std::size_t side, TriedCase& tried,
           const Deadline& deadline) {
  Reading& reading = tried.trial.reading;
  if (!setup.sides[side]->IsLiveSuite() || reading.outcome != Outcome::kMeasured) return;
  Harness& suite = *setup.sides[side]->harness;
  Case c = setup.CaseOn(side, reading.name);
  c.is_timed = setup.metric != Metric::kWork;
  try {
    if (c.is_timed)
      reading.point.values.Add(
          suite.Try(c, {.meters_memory = true}, deadline).reading.point.values);
    if (const std::optional<WorkCount> count = suite.CountWork(c, kAnyWork, {}, deadline)) {
      tried.steady_work = count->steady_work.value_or(count->work);
      reading.point.values.Add(Metric::kWork, count->work);
    }
  } catch (const CaseStopped& stop) {
    NoteStop(stop, tried);
  }
}

std::optional<Reading> CountAgain(ComparisonSetup& setup, std::size_t side, const std::string& name,
                                  const Deadline& deadline) {
  if (setup.sides[side]->saved) return std::nullopt;
  Harness& harness = *setup.sides[side]->harness;
  Case c = setup.CaseOn(side, name);
  c.layout = setup.random.Next();
  try {
    Reading reading = {name};
    if (setup.metric != Metric::kWork)
      reading = harness.Try(c, {.launch = {}, .meters_memory = true}, deadline).reading;
    if (const auto count = harness.CountWork(c, kAnyWork, {.scatter_counts = true}, deadline))
      reading.point.values.Add(Metric::kWork, count->work);
    return reading;
  } catch (const CaseStopped&) {
    return std::nullopt;
  }
}

}  // namespace ladder::bench
