#include "bench/jobs/trees/build_tree.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <system_error>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/jobs/trees/checkout.h"
#include "bench/jobs/trees/toolchain.h"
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

constexpr const char* kUnderWay = "building";
constexpr std::uintmax_t kNearlyFullBytes = 32 << 20;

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
  std::ranges::sort(slots, {},
                    [&](const fs::path& slot) { return fs::last_write_time(slot, ignored); });
  std::size_t left = slots.size();
  for (const fs::path& slot : slots) {
    if (left <= kKeptTrees) return;
    const Descriptor lock = OpenLock(slot);
    if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0) continue;
    fs::remove_all(slot, ignored);
    --left;
  }
}

// A folder of the cache, locked: it holds `tree/` and a few notes on it.
std::pair<fs::path, Descriptor> ClaimSlot(const std::string& key, const Recipe& recipe,
                                          Progress& progress) {
  // A build that is taken up again would keep what another compiler has made.
  const std::string name =
      absl::StrCat(key, "\n", recipe.command, "\n", DescribeToolchain(recipe.command));
  const fs::path slot = CacheFolder() / absl::StrCat(absl::Hex(Hash(name), absl::kZeroPad16));
  fs::create_directories(slot);
  Descriptor lock = OpenLock(slot);
  if (!lock.is_open()) ThrowErrno("cannot write to " + slot.string());
  if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
    progress.Note("Waiting for another comparison that uses " + slot.string());
    flock(lock.get(), LOCK_EX);
  }
  fs::last_write_time(slot, fs::file_time_type::clock::now());
  if (fs::exists(slot / kUnderWay)) {
    for (const char* const part : {"whole", "tree"}) fs::remove_all(slot / part);
  }
  Prune();
  return {slot, std::move(lock)};
}

BuiltTree Build(BuiltTree built, Progress& progress, const Deadline& deadline = Deadline()) {
  progress.Note("Building " + built.what + " in " + built.tree.string());
  // A build that is cut off may leave half a file, which the next would take for a whole one.
  const fs::path under_way = built.tree.parent_path() / kUnderWay;
  WriteFile(under_way, "");
  const ExitStatus status = RunInView(built.Command(), deadline);
  if (!status.ok()) {
    const std::string failure =
        built.what + " does not build: `" + built.recipe.command + "` " + status.Describe();
    if (fs::space(built.tree).available < kNearlyFullBytes)
      throw JobError(failure + ", and the disk is full");
    if (deadline.Passed() || status.WasKilledForMemory()) throw JobError(failure);
    fs::remove(under_way);
    throw BuildError(failure);
  }
  fs::remove(under_way);
  if (!fs::is_regular_file(built.executable())) {
    throw BuildError(built.what + " builds, but makes no " + built.recipe.binary.string() +
                     ". Name the program with --binary");
  }
  return built;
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

Program BuiltTree::Command(const std::vector<std::string>& variables) const {
  const char* const given_jobs = std::getenv("CMAKE_BUILD_PARALLEL_LEVEL");
  const std::string jobs =
      given_jobs ? given_jobs
                 : std::to_string(
                       BuildJobs(ReadContainerLimits(), std::ssize(AllowedCpus()), UsableMemory()));
  std::vector<std::string> argv = {"env", "CMAKE_BUILD_PARALLEL_LEVEL=" + jobs};
  argv.insert(argv.end(), variables.begin(), variables.end());
  argv.insert(argv.end(), {"sh", "-c", recipe.command});
  return {.argv = argv,
          .directory = tree,
          .hidden_variables = GitContextVariables(),
          .supervised = true};
}

BuiltTree BuildCommit(const Repository& repository, const std::string& commit, const Recipe& recipe,
                      Progress& progress, const Deadline& deadline) {
  auto [slot, lock] = ClaimSlot(commit, recipe, progress);
  // It says whose objects the tree borrows, and is written only once all its files are there.
  const fs::path note = slot / "whole";
  const std::string lender = repository.root().string() + '\n';
  if (Contents(note) == lender) {
    RefreshRefs(repository.root(), slot / "tree");
  } else {
    fs::remove(note);
    const std::vector<std::string> missing = CheckOut(repository.root(), commit, slot / "tree");
    for (const std::string& sentence : missing) progress.Note(sentence);
    if (missing.empty()) WriteFile(note, lender);
  }
  return Build({"commit " + commit.substr(0, 12), slot / "tree", recipe, std::move(lock)}, progress,
               deadline);
}

BuiltTree BuildWorkingTree(const Repository& repository, const Recipe& recipe, Progress& progress) {
  auto [slot, lock] = ClaimSlot(repository.root(), recipe, progress);
  // A copy with no repository in it has no list of its files, and may hold some that are gone.
  if (!fs::exists(slot / "tree/.git")) fs::remove_all(slot / "tree");
  // The cache itself may lie in the working tree, as it does in some CI systems.
  CopyWorkingTree(repository.root(), slot / "tree", fs::weakly_canonical(CacheFolder()));
  return Build({"the working tree", slot / "tree", recipe, std::move(lock)}, progress);
}

}  // namespace ladder::bench
