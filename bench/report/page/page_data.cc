#include "bench/report/page/page_data.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "bench/analyze/ranking.h"
#include "bench/analyze/spread.h"
#include "bench/report/chart/theme.h"
#include "bench/report/page/approach_card.h"
#include "bench/report/printable.h"
#include "bench/report/text/summary.h"
#include "bench/results/formats/json.h"

namespace ladder::bench {
namespace {

// The share by which a point can be worse than another and look level with it.
constexpr double kLevelShare = 0.01;

// No worse in time or memory, and in one of them better by more than the verdicts call a tie.
bool Outclasses(const Entrant& winner, const Entrant& loser, std::int64_t size) {
  const Point* const one = winner.At(size);
  const Point& other = *loser.At(size);
  if (!one || winner.HasFault() || loser.HasFault()) return false;
  return one->values.Memory() && other.values.Memory() &&
         *one->values.Memory() <= (1 + kLevelShare) * *other.values.Memory() &&
         one->time() <= (1 + kLevelShare) * other.time() &&
         (IsClearlyFaster(winner, loser, size) || IsClearlyLeaner(winner, loser, size));
}

// An input that is just a number or two stands for n positions, and those are its items.
std::int64_t ItemsToDivideBy(const Point& point) {
  return std::max<std::int64_t>({1, point.items, point.size()});
}

Json CaseData(const Race& race, const Entrant& series, const Point& point) {
  const Spread time = TimeSpread(point);
  Json data = {{"size", point.size()},
               {"items", ItemsToDivideBy(point)},
               {"time", time.median},
               {"quartiles", {time.low, time.high}},
               {"beatenBy", Json::array()}};
  for (const Metric metric : {Metric::kHeap, Metric::kStack, Metric::kWork}) {
    if (const auto value = point.values.Of(metric)) data[NameOf(metric)] = *value;
  }
  if (point.values.Memory()) data["memory"] = *point.values.Memory();
  for (const Entrant& rival : race.entrants) {
    if (Outclasses(rival, series, point.size())) {
      data["beatenBy"].push_back(ApproachIndex(*race.problem, *rival.approach));
    }
  }
  return data;
}

Json ExponentialMetrics(const Entrant& series) {
  Json metrics = Json::array();
  for (const auto& [metric, claim] : series.approach->ClaimsOn(series.id.shape)) {
    if (!claim.growth.IsExponential()) continue;
    metrics.push_back(NameOf(metric));
    if (metric == Metric::kTime) metrics.push_back("work");
  }
  return metrics;
}

Json SeriesData(const Race& race, const Entrant& series) {
  const ApproachInfo& approach = *series.approach;
  Json data = {{"approach", ApproachIndex(*race.problem, approach)},
               {"name", Printable(approach.name)},
               {"style", RungStyle(approach.rung)},
               {"dashes", PenFor(*race.problem, approach).dashes},
               {"exponential", ExponentialMetrics(series)},
               {"fault", series.HasFault()},
               {"cases", Json::array()}};
  for (const Point& point : series.points) {
    data["cases"].push_back(CaseData(race, series, point));
  }
  if (const Stop* stop = series.stop()) {
    data["stop"] = {{"reason", ReasonName(stop->reason)},
                    {"phrase", ReasonPhrase(*stop)},
                    {"size", stop->size()}};
  }
  return data;
}

Json ReadingData(const Race& race) {
  std::map<std::int64_t, const Point*> by_size;
  for (const Entrant& series : race.entrants) {
    for (const Point& point : series.points) {
      if (point.values.Has(Metric::kReadTime)) by_size.emplace(point.size(), &point);
    }
  }
  Json data = Json::array();
  for (const auto& [size, point] : by_size) {
    data.push_back({{"size", size},
                    {"items", ItemsToDivideBy(*point)},
                    {"time", *point->values.Of(Metric::kReadTime)}});
  }
  return data;
}

Json RaceData(const Race& race) {
  const ShapeInfo* shape = FindNamed(race.problem->shapes, race.shape);
  Json data = {{"shape", Printable(race.shape)},
               {"summary", shape == nullptr ? "your own input" : Printable(shape->summary)},
               {"sizes", race.Sizes()},
               {"tellingSize", TellingSize(race).value_or(0)},
               {"reading", ReadingData(race)},
               {"series", Json::array()}};
  for (const Entrant& series : race.entrants) data["series"].push_back(SeriesData(race, series));
  return data;
}

}  // namespace

std::string ProblemData(std::span<const Race> races) {
  Json data = {{"sizeMeans", Printable(races.front().problem->size_means)},
               {"races", Json::array()}};
  for (const Race& race : races) data["races"].push_back(RaceData(race));
  return Dump(data);
}

}  // namespace ladder::bench
