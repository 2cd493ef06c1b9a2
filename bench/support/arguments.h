// The size of a case: a number for each parameter.

#ifndef BENCH_SUPPORT_ARGUMENTS_H_
#define BENCH_SUPPORT_ARGUMENTS_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ladder::bench {

using Arguments = std::vector<std::int64_t>;

// "100x5000", as in the name of a case; and the other way.
std::string SizeName(const Arguments& at);
std::optional<Arguments> SizeNamed(const std::string& name);

// Whether `inner` is nowhere larger than `outer`. Where one is shorter, its last number repeats.
bool IsWithin(const Arguments& inner, const Arguments& outer);

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_ARGUMENTS_H_
