// Builds a commit, or the working tree, in a cached tree of its own.

#ifndef BENCH_JOBS_TREES_BUILD_TREE_H_
#define BENCH_JOBS_TREES_BUILD_TREE_H_

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "bench/jobs/progress.h"
#include "bench/jobs/trees/git.h"
#include "bench/support/clock.h"
#include "bench/support/descriptor.h"
#include "bench/support/errors.h"

namespace ladder::bench {

// The cache keeps this many trees, unless more are in use.
inline constexpr std::size_t kKeptTrees = 8;

struct Recipe {
  std::string command;           // For sh, at the root of the tree. It may be empty.
  std::filesystem::path binary;  // What it makes, from the same root. So may this.
  bool is_preset = false;        // The command is ladder's own.
};

// Builds the suite of that name by the `release` preset.
Recipe PresetRecipe(const std::string& suite);

struct BuiltTree {
  std::string what;  // "commit 1a2b3c" or "the working tree".
  std::filesystem::path tree;
  Recipe recipe;
  Descriptor lock;  // Keeps other comparisons from changing or removing the tree.

  std::filesystem::path executable() const { return tree / recipe.binary; }
  // Whether ladder may link it again, which it never does in a folder of the user's.
  bool CanRelink() const { return lock.is_open() && !recipe.binary.empty(); }

  // The recipe's command, with these "NAME=value" added to its environment.
  Program Command(const std::vector<std::string>& variables = {}) const;
};

// The recipe has failed, and nothing suggests that the machine is to blame.
class BuildError : public JobError {
 public:
  using JobError::JobError;
};

// All throw BuildError, or JobError if the checkout fails, the disk is full or time runs out.
BuiltTree BuildCommit(const Repository& repository, const std::string& commit, const Recipe& recipe,
                      Progress& progress, const Deadline& deadline = Deadline());
// In place, unlike the others.
BuiltTree BuildFolder(const std::filesystem::path& folder, const Recipe& recipe,
                      Progress& progress);
BuiltTree BuildWorkingTree(const Repository& repository, const Recipe& recipe, Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_TREES_BUILD_TREE_H_
