#ifndef BENCH_WORKER_DESCRIBE_H_
#define BENCH_WORKER_DESCRIBE_H_

#include <string_view>

#include <array>
#include <span>
#include "bench/results/results.h"

namespace ladder::bench {

// ladder_add_suite defines these for each suite.
extern const std::string_view kBuildCommit;
extern const std::string_view kBuildCompiler;
extern const std::string_view kBuildFlags;
extern const std::span<const std::array<std::string_view, 2>> kBuildSources;  // Name and text.

// The registry, as plain data.
Catalogue DescribeCatalogue();

Platform DescribePlatform();

}  // namespace ladder::bench

#endif  // BENCH_WORKER_DESCRIBE_H_
