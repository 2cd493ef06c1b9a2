// Builds source files into a suite or a Google Benchmark program, in the cache and with no CMake.

#ifndef BENCH_JOBS_SOURCES_BUILD_SOURCES_H_
#define BENCH_JOBS_SOURCES_BUILD_SOURCES_H_

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/jobs/progress.h"
#include "bench/results/catalogue.h"

namespace ladder::bench {

bool IsSourceFile(const std::string& name);

bool MayAskForAvx512(const std::string& flags);

// The folder with a problem's sources, if they have come with this program.
std::optional<std::filesystem::path> SourcesOf(const ProblemInfo& problem);

struct SourceOrder {
  std::vector<std::string> files{};
  // Of the catalogue. One whose header a file includes need not be named.
  std::vector<std::filesystem::path> folders{};
  std::vector<std::string> compilers{};  // As they were typed. One build for each.
  std::vector<std::string> flags{};      // For all of them.
  bool is_for_valgrind = false;          // It then needs no probe, and must do without AVX-512.
};

struct SourceBuild {
  std::string label;
  std::filesystem::path executable;  // Its name changes with its code.
  bool is_suite = true;
  // The sources and headers that are no library's, with what to call them.
  std::map<std::filesystem::path, std::string> own_files{};
};

// Throws UsageError, after the compiler's own words if it has any.
std::vector<SourceBuild> BuildSources(const SourceOrder& order, Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_SOURCES_BUILD_SOURCES_H_
