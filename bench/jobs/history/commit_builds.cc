#include "bench/jobs/history/commit_builds.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_split.h>

#include "bench/jobs/compare/open_sides.h"
#include "bench/jobs/history/search.h"
#include "bench/support/errors.h"
#include "bench/support/privacy.h"

namespace ladder::bench {

std::string CommitBuilds::ProgramOf(const std::string& commit) {
  if (store_.ProgramOf(commit).empty() && !failed_.contains(commit)) {
    if (const std::optional<std::string> failure = TryBuild(commit)) {
      progress_.Note(last_failure_ = *failure);
      failed_[commit] = *failure;
    } else {
      store_.AddBuild(commit);
    }
  }
  return store_.ProgramOf(commit);
}

std::string CommitBuilds::FailureOf(const std::string& commit) const {
  if (!failed_.contains(commit)) return "";
  // A compiler may quote a macro that the command has set.
  std::vector<std::string> secrets =
      absl::StrSplit(options_.recipe.command, absl::ByAnyChar(" '\""));
  std::erase_if(secrets, [](const std::string& word) { return !absl::StrContains(word, '='); });
  secrets.insert(secrets.end(), options_.arguments.begin(), options_.arguments.end());
  return PublicWords(PublicDetail(failed_.at(commit)), secrets);
}

std::optional<std::string> CommitBuilds::TryBuild(const std::string& commit) {
  std::shared_ptr<const BuiltTree> built;
  try {
    built = TreeOf(commit);
    OpenSides({built, built}, options_.arguments, options_.suite)[0].harness->Describe();
  } catch (const BuildError& error) {
    return error.what();
  } catch (const JobError& error) {
    if (!built) throw;
    return built->what + " cannot be measured: " + error.what();
  }
  return std::nullopt;
}

std::shared_ptr<const BuiltTree> CommitBuilds::TreeOf(const std::string& commit) {
  if (const auto open = std::ranges::find(trees_, commit, &OpenTree::first); open != trees_.end()) {
    if (open == trees_.begin()) return open->second;
    std::rotate(open, open + 1, trees_.end());
    return trees_.back().second;
  }
  if (deadline_.Passed()) throw OutOfTime();
  // The very first stays, since a drift is measured from there.
  if (trees_.size() + 1 >= kKeptTrees) trees_.erase(trees_.begin() + 1);
  const Stopwatch watch;
  try {
    trees_.emplace_back(commit, std::make_shared<BuiltTree>(BuildCommit(
                                    repository_, commit, options_.recipe, progress_, deadline_)));
  } catch (const JobError&) {
    if (deadline_.Passed()) throw OutOfTime();
    throw;
  }
  build_seconds_ = watch.Seconds();
  return trees_.back().second;
}

}  // namespace ladder::bench
