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

bool IsNoWorse(const Measurement& one, const Measurement& other) {
  return one.memory.Total() && other.memory.Total() &&
         *one.memory.Total() <= (1 + kLevelShare) * *other.memory.Total() &&
         SpreadOf(one.samples).median <= (1 + kLevelShare) * SpreadOf(other.samples).median;
}

// No worse in time or memory, and in one of them better by more than the verdicts call a tie.
bool Outclasses(const Race& race, const Series& winner, const Series& loser, std::int64_t size) {
  const Race pair = {.problem = race.problem, .shape = race.shape, .series = {winner, loser}};
  const Ranking ranking = RankAt(pair, size);
  const auto titles = [&](const Series& series) {
    return std::ranges::count(ranking.fastest, &series) +
           std::ranges::count(ranking.leanest, &series);
  };
  return ranking.entrants == 2 && titles(pair.series[0]) == 2 && titles(pair.series[1]) < 2 &&
         IsNoWorse(*winner.At(size), *loser.At(size));
}

// An input that is just a number or two stands for n positions, and those are its items.
std::int64_t ItemsToDivideBy(const Measurement& measurement) {
  return std::max<std::int64_t>({1, measurement.items, measurement.id.size});
}

Json CaseData(const Race& race, const Series& series, const Measurement& measurement) {
  const Spread time = SpreadOf(measurement.samples);
  Json data = {{"size", measurement.id.size},
               {"items", ItemsToDivideBy(measurement)},
               {"time", time.median},
               {"quartiles", {time.low, time.high}},
               {"heap", measurement.memory.heap_bytes},
               {"beatenBy", Json::array()}};
  const MemoryUse& memory = measurement.memory;
  if (memory.stack_bytes && !series.approach->IsProgram()) data["stack"] = *memory.stack_bytes;
  if (memory.Total()) data["memory"] = std::llround(std::min(*memory.Total(), 1e18));
  if (measurement.work) data["work"] = *measurement.work;
  for (const Series& rival : race.series) {
    if (Outclasses(race, rival, series, measurement.id.size)) {
      data["beatenBy"].push_back(ApproachIndex(*race.problem, *rival.approach));
    }
  }
  return data;
}

Json ExponentialMetrics(const Series& series) {
  Json metrics = Json::array();
  if (series.approach->IsProgram()) return metrics;
  if (series.claims.time.growth.IsExponential()) metrics = Json::array({"time", "work"});
  if (series.claims.heap.growth.IsExponential()) metrics.push_back("heap");
  if (series.claims.stack.growth.IsExponential()) metrics.push_back("stack");
  return metrics;
}

Json SeriesData(const Race& race, const Series& series) {
  const ApproachInfo& approach = *series.approach;
  Json data = {{"approach", ApproachIndex(*race.problem, approach)},
               {"name", Printable(approach.name)},
               {"style", RungStyle(approach.rung)},
               {"dashes", PenFor(*race.problem, approach).dashes},
               {"exponential", ExponentialMetrics(series)},
               {"fault", series.HasFault()},
               {"cases", Json::array()}};
  for (const Measurement* measurement : series.measurements) {
    data["cases"].push_back(CaseData(race, series, *measurement));
  }
  if (const Stop* stop = series.stop) {
    data["stop"] = {{"reason", ReasonName(stop->reason)},
                    {"phrase", ReasonPhrase(*stop)},
                    {"size", stop->id.size}};
  }
  return data;
}

Json ReadingData(const Race& race) {
  std::map<std::int64_t, const Measurement*> by_size;
  for (const Series& series : race.series) {
    for (const Measurement* measurement : series.measurements) {
      if (measurement->read_ns) by_size.emplace(measurement->id.size, measurement);
    }
  }
  Json data = Json::array();
  for (const auto& [size, measurement] : by_size) {
    data.push_back({{"size", size},
                    {"items", ItemsToDivideBy(*measurement)},
                    {"time", *measurement->read_ns}});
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
  for (const Series& series : race.series) data["series"].push_back(SeriesData(race, series));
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
