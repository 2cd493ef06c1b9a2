// What `new` writes. Nothing that is there is lost. Each function throws UsageError.

#ifndef BENCH_JOBS_NEW_SCAFFOLD_H_
#define BENCH_JOBS_NEW_SCAFFOLD_H_

#include <filesystem>
#include <string>
#include <string_view>

#include "bench/results/catalogue.h"

namespace ladder::bench {

// A project that builds and passes as it is. Its problem bears the folder's name.
void StartProject(const std::filesystem::path& folder);

// A copy of the approach `from` under a new name. If that is empty, it is one that suits the name.
// It goes beside the original if that is found from the current directory up, and else into that
// directory.
struct NewRung {
  std::filesystem::path file;
  bool is_in_suite;
};
NewRung StartRung(const ProblemInfo& problem, const std::string& name, const std::string& from);

// The same inside the one source file of a project that StartProject made.
void StartRungIn(const std::filesystem::path& source, const std::string& name,
                 const std::string& from);

// The templates in this folder, embedded at build time.
extern const std::string_view kNewCMakeLists;
extern const std::string_view kNewPresets;
extern const std::string_view kNewSource;
extern const std::string_view kNewReadme;

}  // namespace ladder::bench

#endif  // BENCH_JOBS_NEW_SCAFFOLD_H_
