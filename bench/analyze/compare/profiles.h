// Compares what two sides did in one call.

#ifndef BENCH_ANALYZE_COMPARE_PROFILES_H_
#define BENCH_ANALYZE_COMPARE_PROFILES_H_

#include "bench/results/comparison.h"
#include "bench/results/profile.h"

namespace ladder::bench {

// Whether instructions and simulated misses agree well within the threshold.
bool ProfilesAgree(const Profile& before, const Profile& after, double threshold);

// Addresses alone move the simulated time of identical code by less, on a log scale.
inline constexpr double kLuckOfAddresses = 0.1;

// Whether the instructions are the same, and the misses differ by no more than that.
bool MayDifferByAddresses(const Profile& before, const Profile& after);

// On a log scale, how much longer the simulated CPU takes.
double SimulatedSlowdown(const Profile& before, const Profile& after);

// Fills in the functions in which `event` changed most.
void NameFunctions(const Profile& before, const Profile& after, Event event, Change& change);

// The event whose growth costs most time, or else instructions.
Event CostliestGrowth(const Profile& before, const Profile& after);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_COMPARE_PROFILES_H_
