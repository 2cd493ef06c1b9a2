#include "bench/report/text/advice.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/analyze/crossover.h"
#include "bench/analyze/ranking.h"
#include "bench/analyze/series.h"
#include "bench/report/printable.h"
#include "bench/support/quantile.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

// Nobody would change approach for less than these.
constexpr double kWorthwhileFactor = 1.25;
constexpr double kWorthwhileNanoseconds = 200;
constexpr double kWorthwhileBytes = 64 << 10;

double TimeAt(const Series& series, std::int64_t size) { return Median(series.At(size)->samples); }

std::string AtSize(std::int64_t size) { return " at n = " + FormatCount(size); }

bool IsAmong(const std::vector<const Series*>& winners, const Series& series) {
  return std::ranges::count(winners, &series) > 0;
}

bool GainsEnough(const Series& winner, const Series& loser, std::int64_t size) {
  return winner.At(size) && loser.At(size) &&
         TimeAt(loser, size) >= std::max(kWorthwhileFactor * TimeAt(winner, size),
                                         TimeAt(winner, size) + kWorthwhileNanoseconds);
}

std::string Reason(const Race& race, const Series& pick, const Ranking& ranking) {
  const std::int64_t size = ranking.size;
  const std::string time = FormatNanoseconds(TimeAt(pick, size));
  std::vector<std::string> tied;
  const Series* next = nullptr;
  bool all_known = true;
  for (const Series& other : race.series) {
    if (&other == &pick || other.HasFault() || !other.At(size)) continue;
    if (IsAmong(ranking.fastest, other)) tied.push_back(other.Name());
    if (!next || TimeAt(other, size) < TimeAt(*next, size)) next = &other;
    all_known = all_known && other.At(size)->memory.Total();
  }
  if (!next) return absl::StrCat("it alone was measured", AtSize(size), ", where it takes ", time);
  const std::string lean =
      all_known && IsAmong(ranking.leanest, pick) ? ", and none is leaner" : "";
  if (!tied.empty())
    return absl::StrCat("it ties for fastest with ", Listed(tied), AtSize(size), lean);
  const double factor = TimeAt(*next, size) / TimeAt(pick, size);
  return absl::StrCat("the fastest", AtSize(size), ", ",
                      factor < 1.05 ? "just ahead of " : FormatFactor(factor) + " as fast as ",
                      next->Name(), lean);
}

// The last rival that `pick` overtakes below `size`, of those that were well ahead of it.
std::string ForSmallerInputs(const Race& race, const Series& pick, std::int64_t size) {
  const Series* rival = nullptr;
  double last = 0;
  for (const Series& other : race.series) {
    const double crossing = other.HasFault() ? 0 : OvertakingSize(pick, other).value_or(0);
    const auto was_ahead = [&](const Measurement* mine) {
      return mine->id.size < crossing && GainsEnough(other, pick, mine->id.size);
    };
    if (crossing <= last || crossing >= size || std::ranges::none_of(pick.measurements, was_ahead))
      continue;
    rival = &other;
    last = crossing;
  }
  return rival
             ? absl::StrCat("Below about n = ", RoughCount(last), ", ", rival->Name(), " is faster")
             : "";
}

std::string ForLargerInputs(const Race& race, const Series& pick, std::int64_t size) {
  const std::int64_t largest = LargestSharedSize(race).value_or(0);
  if (largest <= size) return "";
  const std::vector<const Series*> fastest = RankAt(race, largest).fastest;
  const Series& leader = *fastest.front();
  if (!pick.At(largest)) {
    if (!pick.stop || pick.stop->detail == kBudgetRanOut || pick.stop->id.size > largest) return "";
    return absl::StrCat("For larger inputs pick ", leader.Name(), ": the fastest", AtSize(largest),
                        ", which ", pick.Name(), " does not reach");
  }
  if (IsAmong(fastest, pick) || !GainsEnough(leader, pick, largest)) return "";
  const double crossing = OvertakingSize(leader, pick).value_or(0);
  return absl::StrCat(
      crossing > size ? "Above about n = " + RoughCount(crossing) : "For larger inputs", " pick ",
      leader.Name(), ": ", FormatFactor(TimeAt(pick, largest) / TimeAt(leader, largest)),
      " as fast", AtSize(largest));
}

std::string ForLessMemory(const Series& pick, const Ranking& ranking) {
  const std::int64_t size = ranking.size;
  const std::optional<double> own = pick.At(size)->memory.Total();
  if (!own || ranking.leanest.empty()) return "";
  const Series& lean = *std::ranges::min(
      ranking.leanest, {}, [&](const Series* series) { return TimeAt(*series, size); });
  const double bytes = *lean.At(size)->memory.Total();
  if (*own < std::max(2 * bytes, bytes + kWorthwhileBytes)) return "";
  return absl::StrCat("To save memory pick ", lean.Name(), ", the leanest: ", FormatBytes(bytes),
                      " against ", FormatBytes(*own), ", in ",
                      FormatFactor(TimeAt(lean, size) / TimeAt(pick, size)), " the time");
}

}  // namespace

std::vector<std::string> AdviceOn(const Race& race) {
  const Series* const pick = Pick(race);
  if (race.series.size() < 2 || pick == nullptr) return {};
  const Ranking ranking = RankAt(race, *TellingSize(race));
  std::vector<std::string> advice = {"Pick " + pick->Name() + ": " + Reason(race, *pick, ranking),
                                     ForSmallerInputs(race, *pick, ranking.size),
                                     ForLargerInputs(race, *pick, ranking.size),
                                     ForLessMemory(*pick, ranking)};
  std::erase(advice, "");
  return advice;
}

}  // namespace ladder::bench
