// From what a user typed for OLD and NEW to the two sides.

#ifndef BENCH_JOBS_COMPARE_OPEN_SIDES_H_
#define BENCH_JOBS_COMPARE_OPEN_SIDES_H_

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/jobs/compare/compare.h"
#include "bench/jobs/trees/build_tree.h"
#include "bench/results/formats/column_choice.h"
#include "bench/support/clock.h"

namespace ladder::bench {

// What is measured on each side, if it is not one program.
struct SideCommands {
  std::vector<std::string> timed{};  // As a whole.
  std::string timings{};             // One that prints its own.
  std::string prepare{};
  double seconds = kForever;  // The limit for one run.
  std::optional<int> pinned_cpu{};

  bool empty() const { return timed.empty() && timings.empty(); }
};

struct SideSettings {
  bool timed = true;  // If not, only the work of suites is counted.
  std::string vector_target{};
  SideCommands commands{};
  ColumnChoice columns{};  // For timings.
};

// Each is a git ref, a folder, an executable or a results file.
struct SideNames {
  std::string before;
  std::optional<std::string> after{};    // Or else the working tree.
  std::vector<std::string> arguments{};  // For Google Benchmark programs.
};

// Both are understood before either is built. Throws UsageError, or JobError if one does not build.
std::array<ComparedSide, 2> OpenSides(const SideNames& names, const Recipe& recipe,
                                      const SideSettings& settings, Progress& progress);

// Of trees that are built already. Throws UsageError.
std::array<ComparedSide, 2> OpenSides(const std::array<std::shared_ptr<const BuiltTree>, 2>& trees,
                                      const std::vector<std::string>& arguments,
                                      const SideSettings& settings);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_OPEN_SIDES_H_
