// Fills a folder with a commit, or with the working tree, and their submodules. The folder is a
// repository that borrows the user's objects and has their refs, so `git describe` works in it.

#ifndef BENCH_JOBS_TREES_CHECKOUT_H_
#define BENCH_JOBS_TREES_CHECKOUT_H_

#include <filesystem>
#include <string>
#include <vector>

namespace ladder::bench {

// The user's repository at `root` is only read, except that a partial clone fetches what it lacks.
// Throws JobError unless the commit's own files are whole. Returns a sentence for each submodule
// that could not be had: the build may not need it.
std::vector<std::string> CheckOut(const std::filesystem::path& root, const std::string& commit,
                                  const std::filesystem::path& tree);

// Brings the refs of an earlier checkout up to date.
void RefreshRefs(const std::filesystem::path& root, const std::filesystem::path& tree);

// The working tree is the tracked files and those that git does not ignore, but for any under
// `cache`. Its hash changes with any of them, and with its commit.
std::string HashOfWorkingTree(const std::filesystem::path& root,
                              const std::filesystem::path& cache);
void CopyWorkingTree(const std::filesystem::path& root, const std::filesystem::path& tree,
                     const std::filesystem::path& cache);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_TREES_CHECKOUT_H_
