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

#include "bench/harness/benchmark/benchmark_harness.h"
#include "bench/harness/suite/suite.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/trees/git.h"
#include "bench/results/formats/timings_file.h"
#include "bench/results/metric.h"
#include "bench/results/results.h"
#include "bench/results/series.h"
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
  std::shared_ptr<const BuiltTree> built{};
};

// By its first bytes: a results file that has been on a Windows drive is marked executable too.
bool IsExecutable(const fs::path& path) {
  if (!fs::is_regular_file(path)) return false;
  std::string start(4, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start.starts_with("#!") || start == "\177ELF";
}

// A case is compared by its time, so one that has none, or none that the clock resolved, is lost.
Results ComparableResults(const std::string& file, const ColumnChoice& columns) {
  Results results = ParseTimings(ReadDataFile(file), file, columns);
  for (Series& series : results.series) {
    if (series.without_unit.contains(Metric::kTime))
      throw UsageError(file +
                       " does not say what unit its times are in. Give one in their heading, as in "
                       "\"time (ms)\"");
    std::erase_if(series.points, [&](const Point& point) {
      if (point.values.Of(Metric::kTime) > 0) return false;
      series.stops.push_back({point.at, StopReason::kDeclined, "it reports no time"});
      return true;
    });
  }
  return results;
}

Source Understand(const std::optional<std::string>& name, const ColumnChoice& columns,
                  const Repository& repository) {
  const bool in_repository = !repository.root().empty();
  if (!name) {
    if (!in_repository) {
      throw UsageError("NEW is missing, and there is no git working tree here to stand for it: " +
                       repository.complaint());
    }
    return {.label = "the working tree"};
  }
  std::error_code error;
  const bool is_file = fs::exists(*name, error) && !fs::is_directory(*name, error);
  const std::optional<std::string> commit = repository.Resolve(*name);
  if (is_file && commit) {
    throw UsageError("\"" + *name + "\" is both a file and a git ref. Write ./" + *name + " or " +
                     *name + "^0");
  }
  if (commit)
    return {.label = commit->starts_with(*name) ? commit->substr(0, 12)
                                                : *name + " (" + commit->substr(0, 12) + ")",
            .commit = *commit};
  if (!is_file && !in_repository) {
    throw UsageError("\"" + *name + "\" is not a file, and git can open no repository here: " +
                     repository.complaint());
  }
  if (!is_file) {
    throw UsageError(
        "\"" + *name + "\" is not a file or a git ref" +
        (repository.IsShallow() ? ". This clone is shallow; git fetch may bring it" : ""));
  }
  if (!IsExecutable(*name)) return {.label = *name, .results = ComparableResults(*name, columns)};
  if (access(name->c_str(), X_OK) != 0)
    throw UsageError(*name + " is a program, but may not be run. Try chmod +x");
  return {.label = *name, .executable = fs::absolute(*name)};
}

std::array<ComparedSide, 2> SidesOf(std::array<Source, 2> sources,
                                    const std::vector<std::string>& arguments,
                                    const SuiteSettings& settings) {
  // Against any other program, a suite is driven as the Google Benchmark program that it also is.
  const bool both_ours = std::ranges::all_of(sources, [](const Source& source) {
    return source.results ? !source.results->catalogue.empty() : IsSuite(source.executable);
  });
  if (!settings.vector_target.empty() && (!both_ours || (sources[0].results && sources[1].results)))
    throw UsageError("--vector-target needs suites of ladder on both sides, and one of them live");
  if (!arguments.empty() && (both_ours || (sources[0].results && sources[1].results)))
    throw UsageError(
        "the arguments after -- are for Google Benchmark programs, and neither side is one");
  if (!settings.timed && !both_ours)
    throw UsageError("--metric work needs suites of ladder, or their results, on both sides");
  std::array<ComparedSide, 2> sides;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    Source& source = sources[i];
    if (source.results) {
      sides[i] = ComparedSide::Saved(source.label, std::move(*source.results));
    } else if (both_ours) {
      const auto suite = std::make_shared<Suite>(source.executable);
      suite->UseVectorTarget(settings.vector_target);
      sides[i] = {source.label, suite, source.built};
    } else {
      sides[i] = {source.label, std::make_shared<BenchmarkHarness>(source.executable, arguments),
                  source.built};
    }
  }
  return sides;
}

}  // namespace

std::array<ComparedSide, 2> OpenSides(const SideNames& names, const Recipe& recipe,
                                      const SuiteSettings& settings, Progress& progress) {
  const Repository repository;
  std::array<Source, 2> sources = {Understand(names.before, names.columns, repository),
                                   Understand(names.after, names.columns, repository)};
  if (!names.columns.empty() && !sources[0].results && !sources[1].results)
    throw UsageError("--size, --value and --by are for files of timings, and neither side is one");
  for (std::size_t i = 0; i < sources.size(); ++i) {
    Source& source = sources[i];
    if (source.results || !source.executable.empty()) continue;
    if (i == 1 && !source.commit.empty() && source.commit == sources[0].commit) {
      source.executable = sources[0].executable;
      continue;
    }
    source.built = std::make_shared<BuiltTree>(
        source.commit.empty() ? BuildWorkingTree(repository, recipe, progress)
                              : BuildCommit(repository, source.commit, recipe, progress));
    source.executable = source.built->executable();
  }

  return SidesOf(std::move(sources), names.arguments, settings);
}

std::array<ComparedSide, 2> OpenSides(const std::array<std::shared_ptr<const BuiltTree>, 2>& trees,
                                      const std::vector<std::string>& arguments,
                                      const SuiteSettings& settings) {
  const auto source_of = [](const std::shared_ptr<const BuiltTree>& tree) {
    return Source{.label = tree->what, .executable = tree->executable(), .built = tree};
  };
  return SidesOf({source_of(trees[0]), source_of(trees[1])}, arguments, settings);
}

}  // namespace ladder::bench
