#ifndef BENCH_HARNESS_CODE_LIBRARIES_H_
#define BENCH_HARNESS_CODE_LIBRARIES_H_

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

namespace ladder::bench {

// A hash of each library that a program loads at its start. Empty if one cannot be read.
std::optional<std::vector<std::uint64_t>> LibrariesOf(const std::filesystem::path& program);

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_CODE_LIBRARIES_H_
