// Who wins a race. An approach that crashed or answered wrongly, at any size, wins nothing.

#ifndef BENCH_ANALYZE_RANKING_H_
#define BENCH_ANALYZE_RANKING_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "bench/analyze/series.h"

namespace ladder::bench {

// The winners among the approaches measured at one size. Several winners are a tie.
struct Ranking {
  std::int64_t size = 0;
  int entrants = 0;
  // The least median time first, then all whose interquartile range overlaps that one's.
  std::vector<const Series*> fastest{};
  // Of those whose memory is known, the least first, then all within 256 bytes or 1% of it.
  std::vector<const Series*> leanest{};
};

// With no entrant, there are no winners.
Ranking RankAt(const Race& race, std::int64_t size);

// The size to compare at: the problem's usual limit if it was measured, else the size nearest to
// it, for choice one that two approaches reach. Empty if nothing was measured.
std::optional<std::int64_t> TellingSize(const Race& race);

std::optional<std::int64_t> LargestSharedSize(const Race& race);

// The fastest at the telling size; in a tie the leaner, then the lower rung, as the plainer code.
// Null if nothing can win.
const Series* Pick(const Race& race);

// How many times faster one approach is than another.
struct Speedup {
  std::int64_t size = 0;  // The largest that both were measured at.
  double factor = 1;
};

std::optional<Speedup> SpeedupOver(const Series& baseline, const Series& contender);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_RANKING_H_
