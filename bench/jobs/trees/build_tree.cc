#include "bench/jobs/trees/build_tree.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <iterator>
#include <system_error>
#include <utility>
#include <vector>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include "bench/jobs/trees/checkout.h"
#include "bench/jobs/trees/links.h"
#include "bench/jobs/trees/toolchain.h"
#include "bench/process/child.h"
#include "bench/process/run_program.h"
#include "bench/support/container.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/folder.h"
#include "bench/support/quoting.h"
#include "ladder/hash.h"

namespace ladder::bench {
namespace {

namespace fs = std::filesystem;

// Says what the tree was made from. It is there only while the tree is whole, and holds a finished
// build of just that.
constexpr const char* kBuiltFrom = "built-from";
constexpr std::uintmax_t kNearlyFullBytes = 32 << 20;

fs::path TreesFolder() { return CacheFolder("trees"); }

Descriptor OpenLock(const fs::path& slot) {
  return Descriptor(open((slot / "lock").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
}

// Removes the slots that were used longest ago, unless they are in use.
void Prune() {
  std::vector<fs::path> slots(fs::directory_iterator(TreesFolder()), {});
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

// A folder of the cache, locked: it holds `tree/` and a few notes on it. If another comparison has
// the usual one, this takes the next, since two that waited for each other's would wait for ever.
std::pair<fs::path, Descriptor> ClaimSlot(const std::string& key, const Recipe& recipe) {
  // A build that is taken up again would keep what another compiler has made.
  const std::uint64_t name =
      Hash(absl::StrCat(key, "\n", recipe.command, "\n", DescribeToolchain(recipe.command)));
  for (int copy = 0;; ++copy) {
    const fs::path slot = TreesFolder() / absl::StrCat(absl::Hex(name + copy, absl::kZeroPad16));
    fs::create_directories(slot);
    Descriptor lock = OpenLock(slot);
    if (!lock.is_open() && errno != ENOENT) ThrowErrno("cannot write to " + slot.string());
    const bool is_taken = flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (is_taken || !IsSameFile(lock.Path(), slot / "lock")) continue;  // Or it was just pruned.
    fs::last_write_time(slot, fs::file_time_type::clock::now());
    Prune();
    return {slot, std::move(lock)};
  }
}

// A program that came with the files must not pass for the build's. One that is tracked may be a
// script, and so is only made to look old.
void DiscountProgram(const BuiltTree& built) {
  std::error_code missing;
  if (built.recipe.binary.empty() || !fs::exists(built.executable())) return;
  if (TryGit(built.executable().parent_path(),
             {"--literal-pathspecs", "ls-files", "--", built.executable().filename()})
          .out.empty()) {
    fs::remove(built.executable(), missing);
  } else {
    fs::last_write_time(built.executable(),
                        std::chrono::file_clock::from_sys(std::chrono::sys_seconds()), missing);
  }
}

void RunRecipe(const BuiltTree& built, Progress& progress, const Deadline& deadline) {
  if (!built.recipe.command.empty())
    progress.Note("Building " + built.what + " in " + built.tree.string());
  std::string error;
  const ExitStatus status = RunInView(built.Command(), deadline, [&](const std::string& line) {
    for (const char* sign :
         {": error: ", ": fatal error: ", ": undefined reference to ", "error[E"}) {
      if (error.empty() && absl::StrContains(line, sign)) error = ", after " + OneLine(line, 300);
    }
  });
  if (!status.ok()) {
    const std::string failure = built.what + " does not build: the command " + status.Describe();
    if (fs::space(built.tree).available < kNearlyFullBytes)
      throw JobError(failure + ", and the disk is full");
    if (deadline.Passed() || status.WasKilledForMemory()) throw JobError(failure);
    throw BuildError(failure + error);
  }
  if (!built.recipe.binary.empty() && !fs::is_regular_file(built.executable())) {
    throw BuildError(
        built.what + (built.recipe.command.empty() ? " has no " : " builds, but makes no ") +
        built.recipe.binary.string() + ". Name the program with --binary, or give a --command");
  }
}

// Fills the tree, and returns a sentence for each part that is missing from it.
using FillTree = std::function<std::vector<std::string>(const fs::path& tree)>;

// An earlier build is taken up only if it was of the very same `files`. Else it starts from
// nothing, since builds keep what they should not: a cached option, an object whose flags have
// changed.
BuiltTree Build(BuiltTree built, const fs::path& root, const std::string& files,
                const FillTree& fill, Progress& progress, const Deadline& deadline = Deadline()) {
  const fs::path note = built.tree.parent_path() / kBuiltFrom;
  // The tree borrows that repository's objects.
  const std::string origin =
      absl::StrCat(root.string(), "\n", files, "\n", built.recipe.binary.string());
  bool may_be_kept = Contents(note) == origin;
  fs::remove(note);
  if (may_be_kept) {
    RefreshRefs(root, built.tree);
  } else {
    fs::remove_all(built.tree);
    const std::vector<std::string> missing = fill(built.tree);
    const ReplacedLinks links = ReplaceOutsideLinks(root, built.tree, built.recipe.binary);
    for (const auto* sentences : {&missing, &links.notes}) {
      for (const std::string& sentence : *sentences) progress.Note(sentence);
    }
    may_be_kept = missing.empty() && !links.any;
    DiscountProgram(built);
  }

  RunRecipe(built, progress, deadline);
  if (may_be_kept) WriteFile(note, origin);
  return built;
}

}  // namespace

Recipe PresetRecipe(const std::string& suite) {
  return {
      .command =
          "cmake --preset release --log-level=WARNING --no-warn-unused-cli -DLADDER_WERROR=OFF && "
          "cmake --build build/release --target " +
          ShellWord(suite),
      .binary = fs::path("build/release/bin") / suite,
      .is_preset = true};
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
  auto [slot, lock] = ClaimSlot(commit, recipe);
  const auto check_out = [&](const fs::path& tree) {
    return CheckOut(repository.root(), commit, tree);
  };
  return Build({"commit " + commit.substr(0, 12), slot / "tree", recipe, std::move(lock)},
               repository.root(), commit, check_out, progress, deadline);
}

BuiltTree BuildFolder(const fs::path& folder, const Recipe& recipe, Progress& progress) {
  BuiltTree built = {folder, fs::canonical(folder), recipe, Descriptor()};
  RunRecipe(built, progress, Deadline());
  return built;
}

BuiltTree BuildWorkingTree(const Repository& repository, const Recipe& recipe, Progress& progress) {
  const fs::path& root = repository.root();
  auto [slot, lock] = ClaimSlot(root, recipe);
  // The cache itself may lie in the working tree, as it does in some CI systems.
  const fs::path cache = fs::canonical(TreesFolder()).parent_path();
  const auto copy = [&](const fs::path& tree) {
    CopyWorkingTree(root, tree, cache);
    return std::vector<std::string>();
  };
  return Build({"the working tree", slot / "tree", recipe, std::move(lock)}, root,
               HashOfWorkingTree(root, cache), copy, progress);
}

}  // namespace ladder::bench
