// From what a user typed for OLD and NEW to the two sides.

#ifndef BENCH_JOBS_COMPARE_OPEN_SIDES_H_
#define BENCH_JOBS_COMPARE_OPEN_SIDES_H_

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "bench/jobs/compare/build_tree.h"
#include "bench/jobs/compare/compare.h"
#include "bench/process/suite_side.h"

namespace ladder::bench {

struct OpenSides {
  std::array<LabelledSide, 2> sides;
  std::vector<Descriptor> locks{};  // On the trees that they were built in.
};

// Each name is a git ref, an executable or a results file; with no new name, the working tree. Both
// are understood before either is built. Throws UsageError, or JobError if one does not build.
OpenSides Open(const std::string& old_name, const std::optional<std::string>& new_name,
               const Recipe& recipe, SuiteSettings settings, Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_OPEN_SIDES_H_
