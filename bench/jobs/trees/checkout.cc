#include "bench/jobs/trees/checkout.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <absl/strings/str_split.h>

#include "bench/jobs/trees/git.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

namespace fs = std::filesystem;

std::set<std::string> EntriesOf(const std::string& list) {
  return absl::StrSplit(list, absl::ByChar('\0'), absl::SkipEmpty());
}

fs::path GitFolderOf(const fs::path& root) {
  return Git(root, {"rev-parse", "--absolute-git-dir"});
}

// One of the user's repositories, set to work on our tree and our index. So it brings its own
// remotes and filters, and leaves its own files alone.
class Lender {
 public:
  Lender(fs::path git_folder, fs::path tree)
      : git_folder_(std::move(git_folder)), tree_(std::move(tree)) {
    fs::create_directories(tree_);
  }

  Finished Try(const std::vector<std::string>& arguments) const {
    return TryGit(tree_, WithSettings(arguments), Variables());
  }
  std::string Run(const std::vector<std::string>& arguments) const {
    return Git(tree_, WithSettings(arguments), Variables());
  }
  fs::path PathOf(const std::string& part) const {
    return Run({"rev-parse", "--path-format=absolute", "--git-path", part});
  }

  void LendHistory() const {
    const fs::path ours = tree_ / ".git";
    if (!fs::is_directory(ours)) {
      fs::remove(ours);
      Git(tree_, {"-c", "init.defaultRefFormat=files", "init", "--quiet",
                  "--template=", "--object-format=" + Run({"rev-parse", "--show-object-format"})});
    }
    fs::create_directories(ours / "objects/info");
    WriteFile(ours / "objects/info/alternates", PathOf("objects").string() + '\n');
    fs::remove(ours / "shallow");
    if (const fs::path shallow = PathOf("shallow"); fs::exists(shallow))
      fs::copy(shallow, ours / "shallow");
    const std::string refs = Run({"for-each-ref", "--format=%(objectname) %(refname)", "refs/tags",
                                  "refs/heads", "refs/remotes"});
    WriteFile(ours / "packed-refs", refs.empty() ? "" : refs + '\n');
    // A submodule's address may be relative to this one.
    if (Try({"remote", "get-url", "origin"}).ok())
      Git(tree_, {"config", "remote.origin.url", Run({"remote", "get-url", "origin"})});
  }

  void SetHead(const std::string& commit, bool with_files) const {
    WriteFile(tree_ / ".git/HEAD", commit + '\n');
    std::vector<std::string> arguments = {"read-tree", "--reset", "--no-recurse-submodules",
                                          commit};
    if (with_files) arguments.insert(arguments.begin() + 1, "-u");
    Run(arguments);
  }

 private:
  static std::vector<std::string> WithSettings(std::vector<std::string> arguments) {
    for (const char* setting : {"core.sparseCheckout=false", "core.splitIndex=false",
                                "core.fsmonitor=false", "core.hooksPath=/dev/null"})
      arguments.insert(arguments.begin(), {"-c", setting});
    return arguments;
  }
  std::vector<std::string> Variables() const {
    return {"GIT_DIR=" + git_folder_.string(), "GIT_WORK_TREE=" + tree_.string(),
            "GIT_INDEX_FILE=" + (tree_ / ".git/index").string()};
  }

  fs::path git_folder_;
  fs::path tree_;
};

// By their paths.
std::map<std::string, std::string> SubmoduleNames(const fs::path& tree) {
  const std::string start = "submodule.";
  std::map<std::string, std::string> names;
  for (const std::string& entry :
       EntriesOf(TryGit(tree, {"config", "-z", "--file", ".gitmodules", "--get-regexp",
                               R"(^submodule\..*\.path$)"})
                     .out)) {
    const std::size_t end = entry.find(".path\n");
    if (end != std::string::npos)
      names[entry.substr(entry.find('\n') + 1)] = entry.substr(start.size(), end - start.size());
  }
  return names;
}

// `root` is where the user has this repository's files, if anywhere.
void CheckOutFrom(const fs::path& git_folder, const fs::path& root, const std::string& commit,
                  const fs::path& tree, std::vector<std::string>& missing) {
  const Lender lender(git_folder, tree);
  lender.LendHistory();
  lender.SetHead(commit, /*with_files=*/true);
  // Git may report success with files that it could not read.
  if (const auto lost = EntriesOf(lender.Run({"ls-files", "-z", "--deleted"})); !lost.empty())
    throw JobError("git could not check out " + OneLine(*lost.begin(), 200) + " of " + commit);

  const fs::path shared = lender.Run({"rev-parse", "--path-format=absolute", "--git-common-dir"});
  for (const auto& [path, name] : SubmoduleNames(tree)) {
    // "160000 commit ID", if the commit has it.
    const std::string entry =
        lender.Try({"--literal-pathspecs", "ls-tree", commit, "--", path}).out;
    if (!entry.starts_with("160000 commit ")) continue;
    const std::string wanted = entry.substr(14, commit.size());
    std::vector<fs::path> clones = {git_folder / "modules" / name, shared / "modules" / name};
    if (fs::exists(root / path / ".git")) clones.insert(clones.begin(), GitFolderOf(root / path));
    const fs::path folder = tree / path;
    const auto clone = std::ranges::find_if(clones, [&](const fs::path& each) {
      return Lender(each, folder).Try({"cat-file", "-e", wanted + "^{commit}"}).ok();
    });
    if (clone != clones.end()) {
      CheckOutFrom(*clone, root / path, wanted, folder, missing);
      continue;
    }
    try {
      Git(tree, {"--literal-pathspecs", "submodule", "--quiet", "update", "--init", "--recursive",
                 "--", path});
    } catch (const JobError& error) {
      missing.push_back("The submodule " + OneLine(path, 200) + " is missing, since " +
                        error.what());
    }
  }
}

// Such a name leads out of the tree, perhaps to the user's own files.
bool IsBehindLink(const fs::path& tree, const fs::path& name) {
  fs::path folder = tree;
  return std::ranges::any_of(name.parent_path(),
                             [&](const fs::path& part) { return fs::is_symlink(folder /= part); });
}

void Mirror(const fs::path& from, const fs::path& to) {
  const fs::file_status status = fs::symlink_status(from);
  const fs::file_status copy = fs::symlink_status(to);
  if (fs::is_directory(status) && fs::is_directory(copy)) return;  // An empty submodule.
  if (fs::is_regular_file(status) && fs::is_regular_file(copy) &&
      status.permissions() == copy.permissions() && Contents(from) == Contents(to))
    return;
  fs::remove_all(to);
  if (!fs::exists(status)) return;
  fs::create_directories(to.parent_path());
  fs::copy(from, to, fs::copy_options::copy_symlinks | fs::copy_options::recursive);
}

}  // namespace

std::vector<std::string> CheckOut(const fs::path& root, const std::string& commit,
                                  const fs::path& tree) {
  fs::remove_all(tree);
  std::vector<std::string> missing;
  CheckOutFrom(GitFolderOf(root), root, commit, tree, missing);
  return missing;
}

void RefreshRefs(const fs::path& root, const fs::path& tree) {
  Lender(GitFolderOf(root), tree).LendHistory();
}

void CopyWorkingTree(const fs::path& root, const fs::path& tree, const fs::path& cache) {
  const Lender lender(GitFolderOf(root), tree);
  lender.LendHistory();
  const fs::path manifest = tree / ".git/ladder-copied";
  const std::string list =
      Git(root, {"ls-files", "-z", "--cached", "--others", "--exclude-standard"});
  const std::set<std::string> files = EntriesOf(list);
  for (const std::string& name : EntriesOf(Contents(manifest))) {
    if (!files.contains(name) && !IsBehindLink(tree, name)) fs::remove_all(tree / name);
  }
  WriteFile(manifest, list);
  for (const std::string& name : files) {
    const fs::path from = root / name;
    if (from.string().starts_with(cache.string() + '/') || IsBehindLink(tree, name)) continue;
    if (!fs::is_symlink(from) && fs::exists(from / ".git")) {
      CopyWorkingTree(from, tree / name, cache);
    } else {
      Mirror(from, tree / name);
    }
  }
  // A new repository has no commit yet.
  if (!TryGit(root, {"rev-parse", "--verify", "--quiet", "HEAD"}).ok()) return;
  lender.SetHead(Git(root, {"rev-parse", "HEAD"}), /*with_files=*/false);
  lender.Try({"update-index", "-q", "--refresh"});
}

}  // namespace ladder::bench
