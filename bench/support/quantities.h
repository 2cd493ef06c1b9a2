// Quantities as people type them. Each function throws UsageError, with an example of what it
// takes.

#ifndef BENCH_SUPPORT_QUANTITIES_H_
#define BENCH_SUPPORT_QUANTITIES_H_

#include <cstdint>
#include <string>

#include "bench/support/arguments.h"

namespace ladder::bench {

// "50000", "1e6", "10k", "1_000", from `least` up.
std::int64_t ParseCount(const std::string& text, std::int64_t least);
inline std::int64_t ParseSize(const std::string& text) { return ParseCount(text, 1); }

// One such size, or one for each parameter: "100x5k".
Arguments ParseArguments(const std::string& text);

// "90s", "2m", "250ms", or a bare number of seconds. Above zero.
double ParseSeconds(const std::string& text);

// "2%" as 0.02, from 0 to below 100%. A bare number is refused, since "0.5" could mean either.
double ParsePercent(const std::string& text);

// "512MiB", "2G", "64k", or a bare number of bytes. Above zero. "MB" is 10^6, and "M" 2^20.
std::int64_t ParseBytes(const std::string& text);

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_QUANTITIES_H_
