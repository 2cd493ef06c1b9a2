// How one quantity changes with size: what a fit is given, and what it finds.

#ifndef BENCH_ANALYZE_GROWTH_TREND_H_
#define BENCH_ANALYZE_GROWTH_TREND_H_

#include <optional>
#include <string>
#include <vector>

#include "bench/results/metric.h"
#include "bench/results/results.h"
#include "bench/results/series.h"
#include "ladder/claim.h"

namespace ladder::bench {

struct Observation {
  double size = 0;
  double value = 0;
};

struct Trend {
  std::string name;
  Metric metric = Metric::kTime;
  std::vector<Observation> observations{};  // In any order. A size may repeat.
  bool has_unit = true;                     // Nanoseconds, bytes or steps. A CSV need not say.
  std::string unknown{};  // Why it cannot be fitted, if some of its values could not be measured.
  bool has_startup = false;  // Each value includes that of starting a program.
};

// Of a series with one parameter.
Trend TrendOf(const Series& series, Metric metric);

Trend TrendOfCounter(const Series& series, const std::string& counter);
// A rate, or a share, has no growth to be named. A mean of counts may well have a fraction.
bool CountsThings(const std::string& counter, const Trend& trend);

// Time, heap, stack, work, a structure's own and counts, as far as each slice has them.
std::vector<Trend> TrendsOf(const std::vector<Series>& slices);
std::vector<Trend> TrendsOf(const Results& results);

struct ClassChance {
  Growth growth;
  double chance = 0;
};

struct Fit {
  std::optional<Growth> growth{};
  std::vector<Growth> also{};  // What the data cannot rule out.
  double constant = 0;   // The value is about this times the growth, until the caches slow it.
  std::string reason{};  // Why there is no growth.
  // If there is none: the slope of the larger sizes on a log-log scale, which is only a hint.
  std::optional<double> slope{};
  std::vector<ClassChance> chances{};  // They sum to 1, the greatest first; or there are none.

  // The growth, if all its rivals together are unlikely.
  std::optional<Growth> IfSure() const {
    return growth && chances[0].chance >= 0.95 ? growth : std::nullopt;
  }
};

// One claim, held against a trend.
struct ClaimCheck {
  std::string name;
  Metric metric;  // The one that is claimed.
  Claim claimed{};
  Fit measured{};
  std::optional<bool> holds{};  // Empty where the range cannot tell.
  std::string detail{};
  std::vector<Observation> observations{};
  bool hides_work = false;  // There may be work that the counts do not show.
};

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_GROWTH_TREND_H_
