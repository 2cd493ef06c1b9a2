// Who wins a race. An approach that crashed or answered wrongly, at any size, wins nothing.

#ifndef BENCH_ANALYZE_RACE_RANKING_H_
#define BENCH_ANALYZE_RACE_RANKING_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "bench/analyze/race/race.h"

namespace ladder::bench {

// The one rule for a lead: the intervals are apart. Otherwise it is a tie.
bool IsAhead(const Point& one, const Point& other);

// Of a series that has no point `at`: whether it has met a limit by then, or is slower already.
bool IsKnownToLose(const Series& series, const Arguments& at, double nanoseconds);

// Both are of series that were measured at `size`.

// Quartiles, which stand in where there is no interval, do not show a slow spell of the machine. So
// there a lone size at which the order is the reverse of that on both sides is no lead.
bool IsClearlyFaster(const Series& one, const Series& other, std::int64_t size);

// By more than 256 bytes and 1%. False if the memory of either is unknown.
bool IsClearlyLeaner(const Series& one, const Series& other, std::int64_t size);

// Whether every rival is known to need as much at that size: at its peak, and as a structure once
// it is built. One that did not get there must have needed as much on a smaller input.
bool IsNoneLeaner(const Race& race, const Entrant& pick, std::int64_t size);

// No worse in time or memory, and clearly better in one of them. A fault neither wins nor loses.
bool Outclasses(const Series& one, const Series& other, std::int64_t size);

// The winners among the approaches measured at one size. Several winners are a tie.
struct Ranking {
  std::int64_t size = 0;
  int entrants = 0;
  // The least median time first, then all that it is not clearly faster than.
  std::vector<const Entrant*> fastest{};
  // Of those whose memory is known, the least first, then all that it is not clearly leaner than.
  std::vector<const Entrant*> leanest{};
};

// With no entrant, there are no winners.
Ranking RankAt(const Race& race, std::int64_t size);

// The size to compare at: the problem's usual limit if it was measured, else the size nearest to
// it, for choice one that two approaches reach, and at which no rival is unknown. Empty if nothing
// was measured.
std::optional<std::int64_t> TellingSize(const Race& race);

std::optional<std::int64_t> LargestSharedSize(const Race& race);

// The one with the least time at the telling size; of equals, the leaner.
// Null if nothing can win.
const Entrant* Pick(const Race& race);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_RACE_RANKING_H_
