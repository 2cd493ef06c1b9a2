#include "bench/jobs/history/commit_builds.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/jobs/compare/open_sides.h"
#include "bench/jobs/history/search.h"
#include "bench/process/code/program_hash.h"
#include "bench/support/errors.h"

namespace ladder::bench {

const StoredBuild& CommitBuilds::OutcomeOf(const std::string& commit) {
  if (unstored_failures_.contains(commit)) return unstored_failures_[commit];
  if (const StoredBuild* const stored = store_.BuildOf(commit)) {
    if (stored->program.empty()) last_failure_ = stored->failure;
    return *stored;
  }
  const StoredBuild build = TryBuild(commit);
  if (build.program.empty()) progress_.Note(last_failure_ = build.failure);
  has_built_ |= !build.program.empty();
  if (!has_built_) return unstored_failures_[commit] = build;
  for (const auto& [earlier, failure] : std::exchange(unstored_failures_, {}))
    store_.AddBuild(earlier, failure);
  store_.AddBuild(commit, build);
  return *store_.BuildOf(commit);
}

StoredBuild CommitBuilds::TryBuild(const std::string& commit) {
  std::shared_ptr<const BuiltTree> built;
  try {
    built = TreeOf(commit);
    const std::shared_ptr<Side> side =
        OpenSides({built, built}, options_.arguments, options_.suite)[0].side;
    if (!side->catalogue()) side->Names();
  } catch (const BuildError& error) {
    return {.failure = error.what()};
  } catch (const JobError& error) {
    if (!built) throw;
    return {.failure = built->what + " cannot be measured: " + error.what()};
  }
  const std::optional<std::uint64_t> hash = HashOfProgram(built->executable(), built->tree, commit);
  return {.program = hash ? absl::StrCat(absl::Hex(*hash, absl::kZeroPad16)) : commit};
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
