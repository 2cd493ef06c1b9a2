// Runs git.

#ifndef BENCH_JOBS_TREES_GIT_H_
#define BENCH_JOBS_TREES_GIT_H_

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "bench/process/run_program.h"

namespace ladder::bench {

// Under a hook or `git bisect run`, these variables would point git back at the user's repository.
std::vector<std::string> GitContextVariables();

// `variables` are "NAME=value".
Finished TryGit(const std::filesystem::path& directory, const std::vector<std::string>& arguments,
                const std::vector<std::string>& variables = {});

// What it prints, without the last line's end. Throws JobError, with git's own complaint.
std::string Git(const std::filesystem::path& directory, const std::vector<std::string>& arguments,
                const std::vector<std::string>& variables = {});

// The git repository around the current directory.
class Repository {
 public:
  Repository();

  // Empty if there is none that git will open, and then complaint() says why.
  const std::filesystem::path& root() const { return root_; }
  const std::string& complaint() const { return complaint_; }

  // The full name of the commit, if `ref` names one.
  std::optional<std::string> Resolve(const std::string& ref) const;
  bool IsShallow() const;

 private:
  std::filesystem::path root_;
  std::string complaint_;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_TREES_GIT_H_
