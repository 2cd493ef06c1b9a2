// What `history` is asked to do.

#ifndef BENCH_JOBS_HISTORY_OPTIONS_H_
#define BENCH_JOBS_HISTORY_OPTIONS_H_

#include <filesystem>
#include <string>
#include <vector>

#include "bench/jobs/compare/compare.h"
#include "bench/jobs/compare/match_cases.h"
#include "bench/jobs/compare/open_sides.h"
#include "bench/jobs/trees/build_tree.h"

namespace ladder::bench {

struct HistoryOptions {
  std::string range;
  Recipe recipe;
  std::vector<std::string> arguments{};  // For a Google Benchmark program.
  CaseChoice choice{};
  CompareOptions compare{};
  SideSettings suite{};
  double budget = 0;  // Builds count towards it.
  std::filesystem::path out{};
  std::string public_command{};
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_HISTORY_OPTIONS_H_
