#ifndef BENCH_ANALYZE_MAJORITY_H_
#define BENCH_ANALYZE_MAJORITY_H_

#include <map>
#include <set>
#include <string>

namespace ladder::bench {

// Given each approach's answer, those that are not to be trusted: all but the largest group that
// agrees. If no group is the largest, nothing shows who is right, and all are suspect.
std::set<std::string> OutsideMajority(const std::map<std::string, std::string>& answers);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_MAJORITY_H_
