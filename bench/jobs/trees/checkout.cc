#include "bench/jobs/trees/checkout.h"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "bench/jobs/trees/git.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/privacy.h"
#include "bench/support/quoting.h"
#include "ladder/hash.h"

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
    if (const std::string origin = Origin(); !origin.empty())
      Git(tree_, {"config", "remote.origin.url", WithoutCredentials(origin)});
  }

  // Variables by which git has the name and password in origin's address, so that no file need.
  std::vector<std::string> Credentials() const {
    const std::string origin = Origin();
    if (origin == WithoutCredentials(origin)) return {};
    const std::string site = origin.substr(0, origin.find('/', origin.find("://") + 3)) + '/';
    const char* const earlier = std::getenv("GIT_CONFIG_PARAMETERS");
    return {absl::StrCat("GIT_CONFIG_PARAMETERS=", earlier ? earlier : "", earlier ? " " : "", "'",
                         absl::StrReplaceAll("url." + site + ".insteadOf", {{"'", R"('\'')"}}),
                         "'='", WithoutCredentials(site), "'")};
  }

  void SetHead(const std::string& commit, bool with_files) const {
    WriteFile(tree_ / ".git/HEAD", commit + '\n');
    std::vector<std::string> arguments = {"read-tree", "--reset", "--no-recurse-submodules",
                                          commit};
    if (with_files) arguments.insert(arguments.begin() + 1, "-u");
    Run(arguments);
  }

 private:
  std::string Origin() const {
    return std::string(absl::StripAsciiWhitespace(Try({"remote", "get-url", "origin"}).out));
  }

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
      Git(tree,
          {"--literal-pathspecs", "submodule", "--quiet", "update", "--init", "--recursive", "--",
           path},
          lender.Credentials());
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

std::vector<fs::path> FilesOf(const fs::path& root, const fs::path& cache,
                              std::vector<std::string> which) {
  which.insert(which.begin(), {"ls-files", "-z", "--exclude-standard"});
  std::vector<fs::path> files;
  for (const std::string& name : EntriesOf(Git(root, which))) {
    if (!(root / name).string().starts_with(cache.string() + '/') && !IsBehindLink(root, name))
      files.emplace_back(name);
  }
  return files;
}

bool IsRepository(const fs::path& path) {
  return !fs::is_symlink(path) && fs::exists(path / ".git");
}

// Empty in a new repository.
std::string HeadOf(const fs::path& root) {
  return std::string(
      absl::StripAsciiWhitespace(TryGit(root, {"rev-parse", "--verify", "--quiet", "HEAD"}).out));
}

}  // namespace

std::vector<std::string> CheckOut(const fs::path& root, const std::string& commit,
                                  const fs::path& tree) {
  std::vector<std::string> missing;
  CheckOutFrom(GitFolderOf(root), root, commit, tree, missing);
  return missing;
}

void RefreshRefs(const fs::path& root, const fs::path& tree) {
  Lender(GitFolderOf(root), tree).LendHistory();
}

std::string HashOfWorkingTree(const fs::path& root, const fs::path& cache) {
  std::uint64_t hash = Hash(HeadOf(root));
  for (const fs::path& name : FilesOf(root, cache, {"--cached", "--others"})) {
    const fs::path path = root / name;
    const fs::file_status status = fs::symlink_status(path);
    hash = Mix(hash + Hash(name.string())) + Hash(status.permissions());
    if (IsRepository(path)) hash += Hash(HashOfWorkingTree(path, cache));
    if (fs::is_symlink(status)) hash += Hash(fs::read_symlink(path).string());
    if (fs::is_regular_file(status)) hash += Hash(Contents(path));
  }
  return absl::StrCat(absl::Hex(hash));
}

// Among the untracked files may be what an earlier build made. They keep their own dates and the
// tracked ones get the present, so that a build takes none of that for fresh.
void CopyWorkingTree(const fs::path& root, const fs::path& tree, const fs::path& cache) {
  const Lender lender(GitFolderOf(root), tree);
  lender.LendHistory();
  const auto now = fs::file_time_type::clock::now();
  for (const bool is_tracked : {true, false}) {
    for (const fs::path& name : FilesOf(root, cache, {is_tracked ? "--cached" : "--others"})) {
      const fs::path from = root / name;
      const fs::path to = tree / name;
      const fs::file_status status = fs::symlink_status(from);
      if (!fs::exists(status)) continue;
      fs::create_directories(fs::is_directory(status) ? to : to.parent_path());
      if (IsRepository(from)) CopyWorkingTree(from, to, cache);
      if (fs::is_symlink(status)) fs::copy_symlink(from, to);
      if (!fs::is_regular_file(status)) continue;
      fs::copy_file(from, to);
      fs::last_write_time(
          to,
          is_tracked ? now : std::min(fs::last_write_time(from), now - std::chrono::seconds(1)));
    }
  }
  if (const std::string head = HeadOf(root); !head.empty()) {
    lender.SetHead(head, /*with_files=*/false);
    lender.Try({"update-index", "-q", "--refresh"});
  }
}

}  // namespace ladder::bench
