#include "bench/jobs/trees/git.h"

#include "bench/support/errors.h"
#include "bench/support/privacy.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

std::string ComplaintOf(const Finished& git) {
  return git.err.empty() ? "it " + git.status.Describe()
                         : OneLine(WithoutCredentials(git.err), 800);
}

std::string WithoutLastLineEnd(std::string text) {
  if (text.ends_with('\n')) text.pop_back();
  return text;
}

}  // namespace

std::vector<std::string> GitContextVariables() {
  return {"GIT_DIR=", "GIT_COMMON_DIR=", "GIT_WORK_TREE=", "GIT_INDEX_FILE="};
}

Finished TryGit(const std::filesystem::path& directory, const std::vector<std::string>& arguments,
                const std::vector<std::string>& variables) {
  // It runs outside the terminal's foreground, where it could never be given a password.
  Program git{.argv = {"env", "GIT_TERMINAL_PROMPT=0", "git", "--no-optional-locks"},
              .directory = directory,
              .hidden_variables = GitContextVariables(),
              .variables = variables};
  for (const std::string& variable : variables)
    git.hidden_variables.push_back(variable.substr(0, variable.find('=') + 1));
  git.argv.insert(git.argv.end(), arguments.begin(), arguments.end());
  return RunProgram(git);
}

std::string Git(const std::filesystem::path& directory, const std::vector<std::string>& arguments,
                const std::vector<std::string>& variables) {
  const Finished git = TryGit(directory, arguments, variables);
  if (!git.ok()) throw JobError("git failed: " + ComplaintOf(git));
  return WithoutLastLineEnd(git.out);
}

Repository::Repository() {
  const Finished git = TryGit({}, {"rev-parse", "--show-toplevel"});
  if (git.ok()) {
    root_ = WithoutLastLineEnd(git.out);
  } else {
    complaint_ = ComplaintOf(git);
  }
}

std::optional<std::string> Repository::Resolve(const std::string& ref) const {
  if (root_.empty()) return std::nullopt;
  const Finished git =
      TryGit(root_, {"rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}"});
  return git.ok() ? std::optional(WithoutLastLineEnd(git.out)) : std::nullopt;
}

bool Repository::IsShallow() const {
  return Git(root_, {"rev-parse", "--is-shallow-repository"}) == "true";
}

}  // namespace ladder::bench
