// What the table and the page both say of growth, as plain text.

#ifndef BENCH_REPORT_TEXT_SCALING_H_
#define BENCH_REPORT_TEXT_SCALING_H_

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "bench/analyze/race.h"
#include "bench/report/text/grid.h"

namespace ladder::bench {

inline constexpr auto kScalingColumns = std::to_array<Column>({{"approach"},
                                                               {"time"},
                                                               {"seen"},
                                                               {"heap"},
                                                               {"seen"},
                                                               {"stack"},
                                                               {"seen"},
                                                               {"in 1 s", true},
                                                               {"256 MiB", true}});

inline constexpr std::string_view kScalingKey =
    "Beside each claim is the growth seen, for time in counted work: \"?\" where the run cannot "
    "tell, and \"!\" where it is at odds with the claim. `verify` looks more closely. Then come "
    "the largest size in a second and in 256 MiB; \"~\" marks an extrapolation, and \"+\" says "
    "at least that.";

struct Scaling {
  // One for each of the race's series, or none if there is a single size.
  std::vector<GridRow> rows;
  std::vector<std::string> forecasts;  // For those that stopped far short of the usual limit.
};

Scaling ScalingOf(const Race& race);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_SCALING_H_
