#include "bench/report/text/advice.h"

#include <algorithm>
#include <cstdint>
#include <optional>

#include <absl/strings/str_cat.h>

#include "bench/analyze/crossover.h"
#include "bench/analyze/ranking.h"
#include "bench/report/printable.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

// Nobody would change approach for less than these.
constexpr double kWorthwhileFactor = 1.25;
constexpr double kWorthwhileNanoseconds = 200;
constexpr double kWorthwhileBytes = 64 << 10;

double TimeAt(const Entrant& series, std::int64_t size) { return series.At(size)->time(); }

std::string AtSize(const Race& race, std::int64_t size) { return " at " + race.Phrase(size); }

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
  const std::string time = FormatNanoseconds(TimeAt(pick, size));
  std::vector<std::string> tied;
  const Entrant* next = nullptr;
  bool all_known = true;
  for (const Entrant& other : race.entrants) {
    if (&other == &pick || other.HasFault() || !other.At(size)) continue;
    if (IsAmong(ranking.fastest, other)) tied.push_back(other.Name());
    if (!next || TimeAt(other, size) < TimeAt(*next, size)) next = &other;
    all_known = all_known && other.At(size)->values.Memory();
  }
  if (!next)
    return absl::StrCat("it alone was measured", AtSize(race, size), ", where it takes ", time);
  const std::string lean =
      all_known && IsAmong(ranking.leanest, pick) ? ", and none is leaner" : "";
  if (!tied.empty())
    return absl::StrCat("it ties for fastest with ", Listed(tied), AtSize(race, size), lean);
  const double factor = TimeAt(*next, size) / TimeAt(pick, size);
  return absl::StrCat("the fastest", AtSize(race, size), ", ",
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
  double last = 0;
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
    return absl::StrCat("For larger inputs pick ", leader.Name(), ": the fastest",
                        AtSize(race, largest), ", which ", pick.Name(), " does not reach");
  }
  if (IsAmong(fastest, pick) || !GainsEnough(leader, pick, largest)) return "";
  const double crossing = OvertakingSize(leader, pick).value_or(0);
  return absl::StrCat(crossing > size ? "Above " + About(race, crossing) : "For larger inputs",
                      " pick ", leader.Name(), ": ",
                      FormatFactor(TimeAt(pick, largest) / TimeAt(leader, largest)), " as fast",
                      AtSize(race, largest));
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

}  // namespace

std::vector<std::string> AdviceOn(const Race& race) {
  const Entrant* const pick = Pick(race);
  if (race.entrants.size() < 2 || pick == nullptr) return {};
  const Ranking ranking = RankAt(race, *TellingSize(race));
  std::vector<std::string> advice = {"Pick " + pick->Name() + ": " + Reason(race, *pick, ranking),
                                     ForSmallerInputs(race, *pick, ranking.size),
                                     ForLargerInputs(race, *pick, ranking.size),
                                     ForLessMemory(*pick, ranking)};
  std::erase(advice, "");
  return advice;
}

}  // namespace ladder::bench
