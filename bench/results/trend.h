// How one quantity changes with size: what a fit is given, and what it finds.

#ifndef BENCH_RESULTS_TREND_H_
#define BENCH_RESULTS_TREND_H_

#include <optional>
#include <string>
#include <vector>

#include "ladder/claim.h"

namespace ladder::bench {

struct Observation {
  double size = 0;
  double value = 0;
};

struct Trend {
  std::string name;
  std::string metric = "time";              // Or "heap", "stack", "work".
  std::vector<Observation> observations{};  // In any order. A size may repeat.
  bool has_unit = true;                     // Nanoseconds, bytes or steps. A CSV need not say.
  std::string unknown{};  // Why it cannot be fitted, if some of its values could not be measured.
};

struct Fit {
  std::optional<Growth> growth{};
  std::vector<Growth> also{};  // What the data cannot rule out.
  double constant = 0;   // The value is about this times the growth, until the caches slow it.
  std::string reason{};  // Why there is no growth.
};

// One claim, held against a trend.
struct ClaimCheck {
  std::string name;
  std::string metric;  // The one that is claimed: "time", "heap" or "stack".
  Claim claimed{};
  Fit measured{};
  std::optional<bool> holds{};  // Empty where the range cannot tell.
  std::string detail{};
  std::vector<Observation> observations{};
  bool hides_work = false;  // The clock shows work that was not counted.
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_TREND_H_
