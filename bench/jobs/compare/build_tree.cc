#include "bench/jobs/compare/build_tree.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <iterator>
#include <set>
#include <system_error>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include "bench/process/child.h"
#include "bench/process/run_program.h"
#include "bench/support/container.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/quoting.h"
#include "ladder/hash.h"

namespace ladder::bench {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kKeptTrees = 8;

// Under a hook or `git bisect run`, these would point git back at the user's repository.
std::vector<std::string> WithoutGitContext(const std::vector<std::string>& argv) {
  std::vector<std::string> all = {"env",           "-u", "GIT_DIR",       "-u",
                                  "GIT_WORK_TREE", "-u", "GIT_INDEX_FILE"};
  all.insert(all.end(), argv.begin(), argv.end());
  return all;
}

Finished TryGit(const fs::path& directory, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"git", "--no-optional-locks"});
  return RunProgram({.argv = WithoutGitContext(arguments), .directory = directory});
}

std::string Git(const fs::path& directory, const std::vector<std::string>& arguments) {
  Finished git = TryGit(directory, arguments);
  if (!git.ok()) throw JobError("git " + arguments.front() + " failed: " + LastWords(git.err));
  return std::move(git.out);
}

fs::path CacheFolder() {
  const char* const cache = std::getenv("XDG_CACHE_HOME");
  const char* const home = std::getenv("HOME");
  if (cache && *cache) return fs::absolute(cache) / "ladder/trees";
  if (home && *home) return fs::path(home) / ".cache/ladder/trees";
  throw JobError("there is nowhere to build: set HOME or XDG_CACHE_HOME");
}

Descriptor OpenLock(const fs::path& slot) {
  return Descriptor(open((slot / "lock").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
}

// Removes the slots that were used longest ago, unless they are in use.
void Prune() {
  std::vector<fs::path> slots(fs::directory_iterator(CacheFolder()), {});
  std::error_code ignored;
  std::ranges::sort(slots, std::greater(),
                    [&](const fs::path& slot) { return fs::last_write_time(slot, ignored); });
  for (std::size_t i = kKeptTrees; i < slots.size(); ++i) {
    const Descriptor lock = OpenLock(slots[i]);
    if (flock(lock.get(), LOCK_EX | LOCK_NB) == 0) fs::remove_all(slots[i], ignored);
  }
}

// A folder of the cache, locked: it holds `tree/` and a few notes on it.
std::pair<fs::path, Descriptor> ClaimSlot(const std::string& key, const Recipe& recipe,
                                          Progress& progress) {
  const fs::path slot =
      CacheFolder() / absl::StrCat(absl::Hex(Hash(key + '\n' + recipe.command), absl::kZeroPad16));
  fs::create_directories(slot);
  Descriptor lock = OpenLock(slot);
  if (!lock.is_open()) ThrowErrno("cannot write to " + slot.string());
  if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
    progress.Note("Waiting for another comparison that uses " + slot.string());
    flock(lock.get(), LOCK_EX);
  }
  fs::last_write_time(slot, fs::file_time_type::clock::now());
  Prune();
  return {slot, std::move(lock)};
}

fs::path Build(const fs::path& tree, const std::string& what, const Recipe& recipe,
               Progress& progress) {
  progress.Note("Building " + what + " in " + tree.string());
  const char* const given_jobs = std::getenv("CMAKE_BUILD_PARALLEL_LEVEL");
  const std::string jobs =
      given_jobs ? given_jobs
                 : std::to_string(
                       BuildJobs(ReadContainerLimits(), std::ssize(AllowedCpus()), UsableMemory()));
  const ExitStatus status =
      RunInView({.argv = WithoutGitContext(
                     {"CMAKE_BUILD_PARALLEL_LEVEL=" + jobs, "sh", "-c", recipe.command}),
                 .directory = tree,
                 .supervised = true});
  if (!status.ok())
    throw JobError(what + " does not build: `" + recipe.command + "` " + status.Describe());
  if (!fs::is_regular_file(tree / recipe.binary)) {
    throw JobError(what + " builds, but makes no " + recipe.binary.string() +
                   ". Name the program with --binary");
  }
  return tree / recipe.binary;
}

std::string Contents(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

// A file that has not changed keeps its date, so that the build skips it.
void Mirror(const fs::path& from, const fs::path& to) {
  const fs::file_status status = fs::symlink_status(from);
  const fs::file_status copy = fs::symlink_status(to);
  if (fs::is_directory(status)) {  // A submodule.
    for (const fs::path& entry : fs::directory_iterator(from)) {
      if (entry.filename() != ".git") Mirror(entry, to / entry.filename());
    }
    return;
  }
  if (fs::is_regular_file(status) && fs::is_regular_file(copy) &&
      status.permissions() == copy.permissions() && Contents(from) == Contents(to))
    return;
  fs::remove_all(to);
  if (!fs::exists(status)) return;
  fs::create_directories(to.parent_path());
  fs::copy(from, to, fs::copy_options::copy_symlinks);
}

}  // namespace

Recipe PresetRecipe(const std::string& suite) {
  return {
      .command =
          "cmake --preset release --log-level=WARNING --no-warn-unused-cli -DLADDER_WERROR=OFF && "
          "cmake --build build/release --target " +
          ShellWord(suite),
      .binary = fs::path("build/release/bin") / suite};
}

std::optional<Repository> Repository::Find() {
  const Finished git = TryGit({}, {"rev-parse", "--show-toplevel"});
  if (!git.ok()) return std::nullopt;
  return Repository(git.out.substr(0, git.out.size() - 1));
}

std::optional<std::string> Repository::Resolve(const std::string& ref) const {
  const Finished git =
      TryGit(root_, {"rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}"});
  if (!git.ok()) return std::nullopt;
  return std::string(absl::StripAsciiWhitespace(git.out));
}

BuiltTree Repository::BuildCommit(const std::string& commit, const Recipe& recipe,
                                  Progress& progress) const {
  auto [slot, lock] = ClaimSlot(commit, recipe, progress);
  const fs::path tree = slot / "tree";
  if (!fs::exists(slot / "checked-out")) {
    fs::remove_all(tree);
    // Objects are borrowed from the user's repository, which also works for a shallow one.
    Git(slot, {"init", "--quiet", "tree"});
    WriteFile(tree / ".git/objects/info/alternates",
              Git(root_, {"rev-parse", "--path-format=absolute", "--git-path", "objects"}));
    WriteFile(tree / ".git/shallow", commit + '\n');
    Git(tree, {"checkout", "--quiet", "--detach", commit});
    WriteFile(slot / "checked-out", "");
  }
  return {Build(tree, "commit " + commit.substr(0, 12), recipe, progress), std::move(lock)};
}

BuiltTree Repository::BuildWorkingTree(const Recipe& recipe, Progress& progress) const {
  auto [slot, lock] = ClaimSlot(root_, recipe, progress);
  CopyWorkingTree(slot / "tree");
  return {Build(slot / "tree", "the working tree", recipe, progress), std::move(lock)};
}

void Repository::CopyWorkingTree(const fs::path& tree) const {
  const auto names = [](const std::string& list) -> std::set<std::string> {
    return absl::StrSplit(list, absl::ByChar('\0'), absl::SkipEmpty());
  };
  const fs::path manifest = tree.parent_path() / "copied";
  const std::string list =
      Git(root_, {"ls-files", "-z", "--cached", "--others", "--exclude-standard"});
  const std::set<std::string> files = names(list);
  for (const std::string& name : names(Contents(manifest))) {
    if (!files.contains(name)) fs::remove_all(tree / name);
  }
  WriteFile(manifest, list);
  fs::create_directories(tree);
  // The cache itself may lie in the working tree, as it does in some CI systems.
  const std::string cache = fs::weakly_canonical(CacheFolder()).string() + '/';
  for (const std::string& name : files) {
    if (!(root_ / name).string().starts_with(cache)) Mirror(root_ / name, tree / name);
  }
}

}  // namespace ladder::bench
