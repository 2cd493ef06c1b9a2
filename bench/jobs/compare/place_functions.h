// Says where the functions that a comparison names are in the source.

#ifndef BENCH_JOBS_COMPARE_PLACE_FUNCTIONS_H_
#define BENCH_JOBS_COMPARE_PLACE_FUNCTIONS_H_

#include <filesystem>
#include <vector>

#include "bench/results/comparison.h"

namespace ladder::bench {

// A file under `root` gets its path from there. Any other gets only its name, since reports are
// published.
void PlaceFunctions(std::vector<Change>& changes, const std::filesystem::path& root);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_PLACE_FUNCTIONS_H_
