// Quantities as people read them. Nothing here depends on the locale.

#ifndef BENCH_SUPPORT_UNITS_H_
#define BENCH_SUPPORT_UNITS_H_

#include <cstdint>
#include <string>

namespace ladder::bench {

// Three significant digits: "4.20 ns", "315 µs", "12.0 s", "3.10 h".
std::string FormatNanoseconds(double ns);
std::string FormatSeconds(double seconds);

// "0 B", "96 B", "1.50 KiB", "256 MiB".
std::string FormatBytes(double bytes);

// "50,000"
std::string FormatCount(std::int64_t count);

// To two digits, for what is known no better: "34", "4.2k", "120M".
std::string RoughCount(double count);

// Likewise: "3.4×", "57×", "120,000×".
std::string FormatFactor(double factor);

// "1 case", "1,595 cases". `plural` is needed only where it is not `noun` + "s".
std::string Counted(std::int64_t count, const std::string& noun, const std::string& plural = "");

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_UNITS_H_
