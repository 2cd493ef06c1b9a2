// Links a built program again, with its code at other addresses.

#ifndef BENCH_JOBS_TREES_RELINK_H_
#define BENCH_JOBS_TREES_RELINK_H_

#include <filesystem>
#include <vector>

#include "bench/jobs/trees/build_tree.h"
#include "bench/support/clock.h"

namespace ladder::bench {

// The copies stand beside the program, which is left as it was. The build is run again without it,
// and the compiler finds a linker of ours. Empty if the build fails then, makes the same
// program, or meets the deadline.
std::vector<std::filesystem::path> Relink(const BuiltTree& built, int layouts,
                                          const Deadline& deadline);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_TREES_RELINK_H_
