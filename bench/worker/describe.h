#ifndef BENCH_WORKER_DESCRIBE_H_
#define BENCH_WORKER_DESCRIBE_H_

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "bench/results/results.h"
#include "bench/worker/vector_target.h"
#include "ladder/approach.h"

namespace ladder::bench {

// ladder_add_suite defines these for each suite.
extern const std::string_view kBuildCommit;
extern const std::string_view kBuildCompiler;
extern const std::string_view kBuildFlags;
extern const std::int64_t kBuildVectorTargets;  // HWY_TARGETS, under the suite's own flags.
extern const std::span<const std::array<std::string_view, 2>> kBuildSources;  // Name and text.

// The registry, as plain data.
Catalogue DescribeCatalogue();

Platform DescribePlatform(const VectorChoice& vectors);

// The address of the approach's function in this program's file. Empty if a library holds it, or it
// is a structure.
std::optional<std::uint64_t> EntryOf(const AnyApproach& approach);

}  // namespace ladder::bench

#endif  // BENCH_WORKER_DESCRIBE_H_
