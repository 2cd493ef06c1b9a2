// Builds a commit, or the working tree, in a cached tree of its own. The user's checkout and its
// repository are only read.

#ifndef BENCH_JOBS_COMPARE_BUILD_TREE_H_
#define BENCH_JOBS_COMPARE_BUILD_TREE_H_

#include <filesystem>
#include <optional>
#include <string>

#include "bench/jobs/progress.h"
#include "bench/support/descriptor.h"

namespace ladder::bench {

struct Recipe {
  std::string command;           // For sh, at the root of the tree.
  std::filesystem::path binary;  // What it makes, from the same root.
};

// Builds the suite of that name by the `release` preset.
Recipe PresetRecipe(const std::string& suite);

struct BuiltTree {
  std::filesystem::path executable;
  Descriptor lock;  // Keeps other comparisons from changing or removing the tree.
};

// The git repository around the current directory.
class Repository {
 public:
  static std::optional<Repository> Find();

  // The full name of the commit, if `ref` names one.
  std::optional<std::string> Resolve(const std::string& ref) const;

  // Both throw JobError if the build fails. The working tree is its tracked files and those that
  // git does not ignore.
  BuiltTree BuildCommit(const std::string& commit, const Recipe& recipe, Progress& progress) const;
  BuiltTree BuildWorkingTree(const Recipe& recipe, Progress& progress) const;

 private:
  explicit Repository(std::filesystem::path root) : root_(std::move(root)) {}

  void CopyWorkingTree(const std::filesystem::path& tree) const;

  std::filesystem::path root_;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_BUILD_TREE_H_
