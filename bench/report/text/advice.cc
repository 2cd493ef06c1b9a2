#include "bench/report/text/advice.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>

#include <absl/strings/str_cat.h>

#include "bench/analyze/race/crossover.h"
#include "bench/analyze/race/ranking.h"
#include "bench/report/printable.h"
#include "bench/results/metric.h"
#include "bench/results/series.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

// Nobody would change approach for less than these.
constexpr double kWorthwhileFactor = 1.25;
constexpr double kWorthwhileNanoseconds = 200;
constexpr double kWorthwhileBytes = 64 << 10;
constexpr std::size_t kMostNamed = 8;

double TimeAt(const Entrant& series, std::int64_t size) { return series.At(size)->time(); }

std::string About(const Race& race, double size) {
  return "about " + race.parameter().name + " = " + RoughCount(size);
}

bool IsAmong(const std::vector<const Entrant*>& winners, const Entrant& series) {
  return std::ranges::count(winners, &series) > 0;
}

bool GainsEnough(const Entrant& winner, const Entrant& loser, std::int64_t size) {
  return winner.At(size) && loser.At(size) &&
         TimeAt(loser, size) >= std::max(kWorthwhileFactor * TimeAt(winner, size),
                                         TimeAt(winner, size) + kWorthwhileNanoseconds);
}

std::string Reason(const Race& race, const Entrant& pick, const Ranking& ranking) {
  const std::int64_t size = ranking.size;
  const std::string time = FormatValue(TimeAt(pick, size), pick.UnitFor(Metric::kTime));
  std::vector<std::string> tied;
  const Entrant* next = nullptr;
  for (const Entrant& other : race.entrants) {
    if (&other == &pick || other.HasFault() || !other.At(size)) continue;
    if (IsAmong(ranking.fastest, other)) tied.push_back(other.Name());
    if (!next || TimeAt(other, size) < TimeAt(*next, size)) next = &other;
  }
  if (!next) return absl::StrCat("it alone was measured", race.At(size), ", where it takes ", time);
  const std::string lean = IsNoneLeaner(race, pick, size) ? ", and none is leaner" : "";
  if (TimeAt(pick, size) == 0) return "it is too quick for the clock" + race.At(size);
  if (tied.size() > kMostNamed) tied = {Counted(std::ssize(tied), "other")};
  if (!tied.empty())
    return absl::StrCat("it ties for fastest with ", Listed(tied), race.At(size), lean);
  const double factor = TimeAt(*next, size) / TimeAt(pick, size);
  return absl::StrCat("the fastest", race.At(size), ", ",
                      factor < 1.05 ? "just ahead of " : FormatFactor(factor) + " as fast as ",
                      next->Name(), lean);
}

// Well ahead at some size, and at most sizes ahead: else the lead is the machine's doing.
bool IsAheadBelow(const Entrant& rival, const Entrant& pick, double crossing) {
  int shared = 0;
  int ahead = 0;
  bool worthwhile = false;
  for (const Point& point : pick.points) {
    if (point.size() >= crossing || !rival.At(point.size())) continue;
    ++shared;
    ahead += TimeAt(rival, point.size()) < point.time() ? 1 : 0;
    worthwhile = worthwhile || GainsEnough(rival, pick, point.size());
  }
  return worthwhile && 4 * ahead >= 3 * shared;
}

// The last rival that `pick` overtakes below `size`, of those that were well ahead of it.
std::string ForSmallerInputs(const Race& race, const Entrant& pick, std::int64_t size) {
  const Entrant* rival = nullptr;
  double last = 4;  // Nobody would choose an approach for still smaller inputs.
  for (const Entrant& other : race.entrants) {
    const double crossing = other.HasFault() ? 0 : OvertakingSize(pick, other).value_or(0);
    if (crossing <= last || crossing >= size || !IsAheadBelow(other, pick, crossing)) continue;
    rival = &other;
    last = crossing;
  }
  return rival ? absl::StrCat("Below ", About(race, last), ", ", rival->Name(), " is faster") : "";
}

std::string ForLargerInputs(const Race& race, const Entrant& pick, std::int64_t size) {
  const std::int64_t largest = LargestSharedSize(race).value_or(0);
  if (largest <= size) return "";
  const std::vector<const Entrant*> fastest = RankAt(race, largest).fastest;
  const Entrant& leader = *fastest.front();
  if (!pick.At(largest)) {
    if (!pick.stop() || pick.stop()->IsCutShort() || pick.stop()->size() > largest) return "";
    return absl::StrCat("For larger inputs pick ", leader.Name(), ": the fastest", race.At(largest),
                        ", which ", pick.Name(), " does not reach");
  }
  if (IsAmong(fastest, pick) || !GainsEnough(leader, pick, largest)) return "";
  const double crossing = OvertakingSize(leader, pick).value_or(0);
  return absl::StrCat(crossing > size ? "Above " + About(race, crossing) : "For larger inputs",
                      " pick ", leader.Name(), ": ",
                      FormatFactor(TimeAt(pick, largest) / TimeAt(leader, largest)), " as fast",
                      race.At(largest));
}

std::string ForLessMemory(const Entrant& pick, const Ranking& ranking) {
  const std::int64_t size = ranking.size;
  const std::optional<double> own = pick.At(size)->values.Memory();
  if (!own || ranking.leanest.empty()) return "";
  const Entrant& lean = *std::ranges::min(
      ranking.leanest, {}, [&](const Entrant* series) { return TimeAt(*series, size); });
  const double bytes = *lean.At(size)->values.Memory();
  if (*own < std::max(2 * bytes, bytes + kWorthwhileBytes)) return "";
  return absl::StrCat("To save memory pick ", lean.Name(), ", the leanest: ", FormatBytes(bytes),
                      " against ", FormatBytes(*own), ", in ",
                      FormatFactor(TimeAt(lean, size) / TimeAt(pick, size)), " the time");
}

// Those that recover a solution do more than the others, so they have a pick of their own.
std::string ForSolution(const Race& race, const Entrant& pick, std::int64_t size) {
  Race own = race;
  std::erase_if(own.entrants, [](const Entrant& each) { return !each.approach->recovers; });
  const std::vector<const Entrant*> fastest = RankAt(own, size).fastest;
  if (pick.approach->recovers || fastest.empty()) return "";
  return absl::StrCat("For the solution too, pick ", fastest[0]->Name(), ": it takes ",
                      FormatFactor(TimeAt(*fastest[0], size) / TimeAt(pick, size)), " the time");
}

// It depends only if no approach is among the fastest under every compiler.
std::string AcrossCompilers(const Race& race, std::int64_t size) {
  std::vector<std::string> builds;
  for (const Entrant& each : race.entrants) {
    if (std::ranges::count(builds, each.approach->build) == 0)
      builds.push_back(each.approach->build);
  }
  std::erase(builds, "");
  if (builds.size() < 2) return "";
  std::vector<std::string> winners;
  std::map<std::string, std::size_t> wins;
  for (const std::string& build : builds) {
    Race own = race;
    std::erase_if(own.entrants, [&](const Entrant& each) { return each.approach->build != build; });
    if (own.entrants.size() < 2) return "";
    const std::vector<const Entrant*> fastest = RankAt(own, size).fastest;
    if (fastest.empty())
      return "It is unknown whether the best approach depends on the compiler: " + build +
             " has no time" + race.At(size);
    winners.push_back(fastest[0]->approach->NameInSource() + " under " + build);
    for (const Entrant* each : fastest) {
      const std::string name = each->approach->NameInSource();
      if (++wins[name] == builds.size()) {
        return absl::StrCat("The best approach does not depend on the compiler", race.At(size),
                            ": none beats ", name, " under any");
      }
    }
  }
  return absl::StrCat("The best approach depends on the compiler", race.At(size), ": ",
                      Listed(winners));
}

// Series from a file need not do the same job, so nothing is advised: these are only the facts.
std::vector<std::string> Standings(const Race& race, const Entrant& first, const Ranking& ranking) {
  constexpr std::size_t kMostCrossovers = 5;
  std::vector<std::string> facts = {first.Name() + ": " + Reason(race, first, ranking)};
  if (const std::int64_t largest = LargestSharedSize(race).value_or(0); largest > ranking.size) {
    const Ranking top = RankAt(race, largest);
    if (!IsAmong(top.fastest, first))
      facts.push_back(top.fastest[0]->Name() + ": " + Reason(race, *top.fastest[0], top));
  }
  std::multimap<double, std::string> crossovers;  // Those of the fastest come first.
  for (const Entrant& winner : race.entrants) {
    for (const Entrant& loser : race.entrants) {
      if (const std::optional<double> size = winner.HasFault() || loser.HasFault()
                                                 ? std::nullopt
                                                 : OvertakingSize(winner, loser)) {
        crossovers.emplace(
            winner.At(ranking.size) ? TimeAt(winner, ranking.size) : HUGE_VAL,
            absl::StrCat(winner.Name(), " overtakes ", loser.Name(), " at ", About(race, *size)));
      }
    }
  }
  for (std::size_t count = 0; const auto& [unused, sentence] : crossovers) {
    if (++count <= kMostCrossovers) facts.push_back(sentence);
  }
  if (crossovers.size() > kMostCrossovers)
    facts.push_back("And " + Counted(crossovers.size() - kMostCrossovers, "more crossover"));
  return facts;
}

}  // namespace

std::vector<std::string> AdviceOn(const Race& race) {
  const Entrant* const pick = Pick(race);
  if (race.entrants.size() < 2 || pick == nullptr) return {};
  const Ranking ranking = RankAt(race, *TellingSize(race));
  if (race.problem->is_inferred) return Standings(race, *pick, ranking);
  std::vector<std::string> advice = {"Pick " + pick->Name() + ": " + Reason(race, *pick, ranking),
                                     AcrossCompilers(race, ranking.size),
                                     ForSmallerInputs(race, *pick, ranking.size),
                                     ForLargerInputs(race, *pick, ranking.size),
                                     ForLessMemory(*pick, ranking),
                                     ForSolution(race, *pick, ranking.size)};
  std::erase(advice, "");
  return advice;
}

}  // namespace ladder::bench
