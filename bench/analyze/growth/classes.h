// Which classes of growth are tried on a curve, and how usual each is.

#ifndef BENCH_ANALYZE_GROWTH_CLASSES_H_
#define BENCH_ANALYZE_GROWTH_CLASSES_H_

#include <compare>
#include <optional>
#include <vector>

#include "bench/analyze/growth/growth_model.h"

namespace ladder::bench {

// A class with less chance than this may be given still less.
inline constexpr double kChanceLeftOut = 0.001;

// The likeliest first; a cost includes the class's rarity. Of classes that count as one, the
// plainest stands for all.
std::vector<Explanation> ExplainEachWay(const Curve& curve, const std::optional<Growth>& claimed);

// Which grows faster in the end. Bases within 3% of one another count as one, as do powers within
// 0.05.
std::weak_ordering CompareGrowth(const Growth& a, const Growth& b);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_GROWTH_CLASSES_H_
