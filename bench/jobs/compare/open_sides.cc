#include "bench/jobs/compare/open_sides.h"

#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <memory>
#include <system_error>
#include <utility>

#include "bench/jobs/progress.h"
#include "bench/process/program_side.h"
#include "bench/process/saved_side.h"
#include "bench/results/formats/benchmark_json.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"

namespace ladder::bench {
namespace {

namespace fs = std::filesystem;

// If none of the three is set, it is the working tree.
struct Source {
  std::string label;
  std::optional<Results> results{};
  fs::path executable{};
  std::string commit{};
};

// By its first bytes: a results file that has been on a Windows drive is marked executable too.
bool IsExecutable(const fs::path& path) {
  if (!fs::is_regular_file(path)) return false;
  std::string start(4, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start.starts_with("#!") || start == "\177ELF";
}

Source Understand(const std::optional<std::string>& name,
                  const std::optional<Repository>& repository) {
  if (!name) {
    if (!repository)
      throw UsageError("NEW is missing, and there is no git working tree here to stand for it");
    return {.label = "the working tree"};
  }
  std::error_code error;
  const bool is_file = fs::exists(*name, error) && !fs::is_directory(*name, error);
  const std::optional<std::string> commit = repository ? repository->Resolve(*name) : std::nullopt;
  if (is_file && commit) {
    throw UsageError("\"" + *name + "\" is both a file and a git ref. Write ./" + *name + " or " +
                     *name + "^0");
  }
  if (commit)
    return {.label = commit->starts_with(*name) ? commit->substr(0, 12)
                                                : *name + " (" + commit->substr(0, 12) + ")",
            .commit = *commit};
  if (!is_file) {
    throw UsageError("\"" + *name + "\" is not a file" +
                     (repository ? " or a git ref" : ", and there is no git repository here"));
  }
  if (!IsExecutable(*name))
    return {.label = *name, .results = ParseBenchmarkJson(ReadDataFile(*name), *name)};
  if (access(name->c_str(), X_OK) != 0)
    throw UsageError(*name + " is a program, but may not be run. Try chmod +x");
  return {.label = *name, .executable = fs::absolute(*name)};
}

}  // namespace

OpenSides Open(const std::string& old_name, const std::optional<std::string>& new_name,
               const Recipe& recipe, SuiteSettings settings, Progress& progress) {
  const std::optional<Repository> repository = Repository::Find();
  std::array<Source, 2> sources = {Understand(old_name, repository),
                                   Understand(new_name, repository)};

  OpenSides open;
  for (Source& source : sources) {
    if (source.results && !source.results->catalogue.empty())
      settings.seed = source.results->context.seed;
    if (source.results || !source.executable.empty()) continue;
    if (&source == &sources[1] && !source.commit.empty() && source.commit == sources[0].commit) {
      source.executable = sources[0].executable;
      continue;
    }
    BuiltTree built = source.commit.empty()
                          ? repository->BuildWorkingTree(recipe, progress)
                          : repository->BuildCommit(source.commit, recipe, progress);
    source.executable = built.executable;
    open.locks.push_back(std::move(built.lock));
  }

  // Against any other program, a suite is driven as the Google Benchmark program that it also is.
  const bool both_ours = std::ranges::all_of(sources, [](const Source& source) {
    return source.results ? !source.results->catalogue.empty() : IsSuite(source.executable);
  });
  if (!settings.vector_target.empty() && (!both_ours || (sources[0].results && sources[1].results)))
    throw UsageError("--vector-target needs suites of ladder on both sides, and one of them live");
  if (!settings.timed && !both_ours)
    throw UsageError("--metric work needs suites of ladder, or their results, on both sides");
  for (std::size_t i = 0; i < sources.size(); ++i) {
    Source& source = sources[i];
    open.sides[i].label = source.label;
    if (source.results) {
      open.sides[i].side = std::make_shared<SavedSide>(std::move(*source.results));
    } else if (both_ours) {
      open.sides[i].side = std::make_shared<SuiteSide>(source.executable, settings);
    } else {
      open.sides[i].side = std::make_shared<ProgramSide>(source.executable);
    }
  }
  return open;
}

}  // namespace ladder::bench
