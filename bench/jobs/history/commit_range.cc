#include "bench/jobs/history/commit_range.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include "bench/support/errors.h"
#include "bench/support/quoting.h"

namespace ladder::bench {

std::vector<HistoryCommit> CommitsOf(const Repository& repository, const std::string& range) {
  if (repository.root().empty())
    throw UsageError("git can open no repository here: " + repository.complaint());
  const std::vector<std::string> ends = absl::StrSplit(range, "..");
  if (ends.size() != 2 || ends[1].starts_with('.'))
    throw UsageError("write the range as FIRST..LAST, such as v1.0..HEAD, and not \"" +
                     OneLine(range, 80) + '"');
  const auto resolve = [&](const std::string& ref) {
    if (const std::optional<std::string> commit = repository.Resolve(ref.empty() ? "HEAD" : ref))
      return *commit;
    throw UsageError('"' + OneLine(ref, 80) + "\" is not a git ref" +
                     (repository.IsShallow()
                          ? ". This clone is shallow; git fetch --unshallow may bring it"
                          : ""));
  };
  const std::string first = resolve(ends[0]);
  const std::string last = resolve(ends[1]);
  if (first == last) throw UsageError("both ends of " + OneLine(range, 80) + " are one commit");
  const auto log = [&](const std::vector<std::string>& which) -> std::vector<std::string> {
    std::vector<std::string> arguments = {"rev-list", "--first-parent", "--reverse",
                                          "--no-commit-header", "--format=%H %P%x00%s"};
    arguments.insert(arguments.end(), which.begin(), which.end());
    return absl::StrSplit(Git(repository.root(), arguments), '\n', absl::SkipEmpty());
  };
  std::vector<std::string> lines = log({last, "^" + first});
  if (lines.empty())
    throw UsageError("the range is backwards: its last commit is an ancestor of its first");
  if (lines[0].compare(first.size() + 1, first.size(), first) != 0) {
    const bool is_merged =
        TryGit(repository.root(), {"merge-base", "--is-ancestor", first, last}).ok();
    throw UsageError(absl::StrCat(
        '"' + OneLine(ends[0], 80),
        is_merged ? "\" is on a branch that was merged, and not among the first parents of \""
                  : "\" is not an ancestor of \"",
        OneLine(ends[1].empty() ? "HEAD" : ends[1], 80), "\""));
  }
  lines.insert(lines.begin(), log({"--max-count=1", first}).at(0));
  std::vector<HistoryCommit> commits;
  commits.reserve(lines.size());
  for (const std::string& line : lines)
    commits.push_back({line.substr(0, first.size()), line.substr(line.find('\0') + 1)});
  return commits;
}

std::string CommitUrlOf(const std::string& origin) {
  const bool has_scheme = absl::StrContains(origin, "://");
  if (has_scheme ? !origin.starts_with("https://") && !origin.starts_with("ssh://")
                 : !absl::StrContains(origin, '@'))
    return "";
  std::string rest = has_scheme ? origin.substr(origin.find("://") + 3) : origin;
  // A name and a password may stand before the host.
  rest.erase(0, rest.substr(0, rest.find('/')).rfind('@') + 1);
  if (const std::size_t colon = rest.find(':');
      colon < rest.find('/') && !origin.starts_with("https://"))
    rest.replace(colon, has_scheme ? rest.find('/') - colon + 1 : 1, "/");
  if (rest.ends_with('/')) rest.pop_back();
  if (rest.ends_with(".git")) rest.resize(rest.size() - 4);
  const auto is_plain = [](char c) {
    return absl::ascii_isalnum(c) || std::string_view("-._/:~").find(c) != std::string_view::npos;
  };
  return absl::StrContains(rest, '/') && std::ranges::all_of(rest, is_plain)
             ? "https://" + rest + "/commit/"
             : "";
}

}  // namespace ladder::bench
