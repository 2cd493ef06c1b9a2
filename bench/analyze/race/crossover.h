#ifndef BENCH_ANALYZE_RACE_CROSSOVER_H_
#define BENCH_ANALYZE_RACE_CROSSOVER_H_

#include <optional>

#include "bench/results/series.h"

namespace ladder::bench {

// About the size from which `winner` is faster than `loser` for good, having been slower below it.
// A lead counts only if it is clear, as ranking.h has it, and a tenth or more.
std::optional<double> OvertakingSize(const Series& winner, const Series& loser);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_RACE_CROSSOVER_H_
