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
#include "bench/harness/commands/command_harness.h"
#include "bench/harness/commands/timings_harness.h"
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

// If it has no results, executable, commit or folder, it is the working tree.
struct Source {
  std::string label;
  std::optional<Results> results{};
  fs::path executable{};
  std::string commit{};
  fs::path folder{};
  std::shared_ptr<const BuiltTree> built{};
};

// By its first bytes: a results file that has been on a Windows drive is marked executable too.
bool IsExecutable(const fs::path& path) {
  if (!fs::is_regular_file(path)) return false;
  std::string start(4, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start.starts_with("#!") || start == "\177ELF";
}

Source Understand(const std::optional<std::string>& name, const SideSettings& settings,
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
  const bool is_folder = fs::is_directory(*name, error);
  if (commit && (is_file || (is_folder && !settings.commands.empty()))) {
    throw UsageError("\"" + *name + "\" is both a " + (is_file ? "file" : "folder") +
                     " and a git ref. Write ./" + *name + " or " + *name + "^0");
  }
  if (commit)
    return {.label = commit->starts_with(*name) ? commit->substr(0, 12)
                                                : *name + " (" + commit->substr(0, 12) + ")",
            .commit = *commit};
  if (is_folder) return {.label = *name, .folder = *name};
  if (!is_file && !in_repository) {
    throw UsageError("\"" + *name + "\" is not a file, and git can open no repository here: " +
                     repository.complaint());
  }
  if (!is_file) {
    throw UsageError(
        "\"" + *name + "\" is not a file or a git ref" +
        (repository.IsShallow() ? ". This clone is shallow; git fetch may bring it" : ""));
  }
  if (!settings.commands.timed.empty() || (!settings.commands.empty() && IsExecutable(*name)))
    throw UsageError(*name +
                     " is a file. A command runs in a folder, a git ref or the working tree");
  if (!IsExecutable(*name))
    return {.label = *name,
            .results = ParseComparableTimings(ReadDataFile(*name), *name, settings.columns)};
  if (access(name->c_str(), X_OK) != 0)
    throw UsageError(*name + " is a program, but may not be run. Try chmod +x");
  return {.label = *name, .executable = fs::absolute(*name)};
}

// A first run of timings that takes so much longer than the old side's has hung.
constexpr double kPatienceWithTimings = 30;

std::array<ComparedSide, 2> SidesOfCommands(std::array<Source, 2> sources,
                                            const SideSettings& settings) {
  const SideCommands& commands = settings.commands;
  std::array<ComparedSide, 2> sides;
  double patience = kForever;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    Source& source = sources[i];
    const auto in_folder = [&](const std::string& text) {
      return ShellCommand{text, commands.prepare, source.built->tree, commands.seconds};
    };
    if (source.results) {
      sides[i] = ComparedSide::Saved(source.label, std::move(*source.results));
    } else if (commands.timings.empty()) {
      std::vector<NamedCommand> named;
      named.reserve(commands.timed.size());
      for (const std::string& text : commands.timed)
        named.push_back({NameOfCommand(text), in_folder(text)});
      sides[i] = {source.label, std::make_shared<CommandHarness>(named), source.built};
    } else {
      const auto harness = std::make_shared<TimingsHarness>(
          in_folder(commands.timings), settings.columns, commands.pinned_cpu, Deadline(patience));
      if (i == 0 && !harness->WhyEmpty().empty())
        throw JobError("in " + source.label + ", the command of --timings " + harness->WhyEmpty());
      patience = kPatienceWithTimings * std::max(1.0, harness->first_seconds());
      sides[i] = {source.label, harness, source.built};
    }
  }
  return sides;
}

std::array<ComparedSide, 2> SidesOf(std::array<Source, 2> sources,
                                    const std::vector<std::string>& arguments,
                                    const SideSettings& settings) {
  if (!settings.commands.empty()) return SidesOfCommands(std::move(sources), settings);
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
                                      const SideSettings& settings, Progress& progress) {
  const Repository repository;
  std::array<Source, 2> sources = {Understand(names.before, settings, repository),
                                   Understand(names.after, settings, repository)};
  if (!settings.columns.empty() && settings.commands.timings.empty() && !sources[0].results &&
      !sources[1].results)
    throw UsageError("--size, --value and --by are for files of timings, and neither side is one");
  for (std::size_t i = 0; i < sources.size(); ++i) {
    Source& source = sources[i];
    if (source.results || !source.executable.empty()) continue;
    if (i == 1 && !source.commit.empty() && source.commit == sources[0].commit) {
      source.executable = sources[0].executable;
      if (!settings.commands.empty()) source.built = sources[0].built;
      continue;
    }
    if (!source.folder.empty()) {
      // Only the user's own command may build in the user's own folder.
      source.built = std::make_shared<BuiltTree>(BuildFolder(
          source.folder, {recipe.is_preset ? "" : recipe.command, recipe.binary}, progress));
    } else {
      source.built = std::make_shared<BuiltTree>(
          source.commit.empty() ? BuildWorkingTree(repository, recipe, progress)
                                : BuildCommit(repository, source.commit, recipe, progress));
    }
    source.executable = source.built->executable();
  }

  return SidesOf(std::move(sources), names.arguments, settings);
}

std::array<ComparedSide, 2> OpenSides(const std::array<std::shared_ptr<const BuiltTree>, 2>& trees,
                                      const std::vector<std::string>& arguments,
                                      const SideSettings& settings) {
  const auto source_of = [](const std::shared_ptr<const BuiltTree>& tree) {
    return Source{.label = tree->what, .executable = tree->executable(), .built = tree};
  };
  return SidesOf({source_of(trees[0]), source_of(trees[1])}, arguments, settings);
}

}  // namespace ladder::bench
