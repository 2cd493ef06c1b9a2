// Says in a few words what an input looks like. It reads the values, so what it says is true of
// them however they were found.

#ifndef BENCH_ANALYZE_WORST_NAME_PATTERN_H_
#define BENCH_ANALYZE_WORST_NAME_PATTERN_H_

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "ladder/flat.h"

namespace ladder::bench {

// "ascending in steps of 541", "all equal but for the last". Empty if it has no such name.
std::string NamePattern(std::span<const std::int64_t> values, bool are_whole = true);

// "string 1: all equal; string 2: ...", leaving out the parts that have no name.
std::string NamePattern(const FlatValue& input, const std::vector<FlatPart>& parts);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_WORST_NAME_PATTERN_H_
