#include "bench/support/folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <list>
#include <optional>
#include <system_error>
#include <utility>
#include <vector>

#include "bench/support/errors.h"
#include "bench/support/files.h"

namespace ladder::bench {
namespace {

// A draft bears the id of its process, and only one that was killed leaves any.
void RemoveDeadDrafts(const std::filesystem::path& folder) {
  std::error_code ignored;
  for (const std::filesystem::path& path : std::filesystem::directory_iterator(folder, ignored)) {
    const std::string name = path.filename();
    pid_t writer = 0;
    if (name.starts_with(Draft::kPrefix))
      std::from_chars(name.data() + Draft::kPrefix.size(), name.data() + name.size(), writer);
    if (writer > 0 && kill(writer, 0) != 0 && errno == ESRCH)
      std::filesystem::remove(path, ignored);
  }
}

}  // namespace

void PrepareFolder(const std::filesystem::path& folder) {
  std::error_code error;
  const bool is_new = std::filesystem::create_directories(folder, error);
  if (!error) {
    std::string trial = folder / ".ladder-trial-XXXXXX";
    const Descriptor file(mkstemp(trial.data()));
    if (!file.is_open() || !WriteAll(file.get(), "\n"))
      error.assign(errno, std::generic_category());
    if (file.is_open()) unlink(trial.c_str());
  }
  if (error) throw UsageError("cannot write to " + folder.string() + ": " + error.message());
  if (is_new && folder == "out") WriteFile(folder / ".gitignore", "*\n");
  RemoveDeadDrafts(folder);
}

std::filesystem::path CacheFolder(const std::string& name) {
  namespace fs = std::filesystem;
  const char* const cache = std::getenv("XDG_CACHE_HOME");
  const char* const home = std::getenv("HOME");
  if (!(cache && *cache) && !(home && *home))
    throw JobError("there is nowhere to keep a cache: set HOME or XDG_CACHE_HOME");
  const fs::path folder =
      (cache && *cache ? fs::absolute(cache) : fs::path(home) / ".cache") / "ladder" / name;
  std::error_code error;
  fs::create_directories(folder, error);
  if (!error) fs::permissions(folder, fs::perms::owner_all, error);
  if (error) throw JobError("cannot write to " + folder.string() + ": " + error.message());
  return folder;
}

TemporaryFolder::TemporaryFolder() {
  std::string name = std::filesystem::temp_directory_path() / "ladder-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) ThrowErrno("cannot make a temporary folder");
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

OutFolder::OutFolder(std::filesystem::path folder, std::set<std::string> names,
                     const std::vector<std::string>& inputs)
    : folder_(std::move(folder)), names_(std::move(names)) {
  PrepareFolder(folder_);
  lock_ = Descriptor(open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  // Some network file systems have no locks, which is no reason to refuse.
  if (flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw UsageError("another run is writing to " + folder_.string() +
                     ". Wait for it, or choose another --out");
  }
  own_ = ReadOwnFiles(folder_);
  for (const OwnFile& file : own_) {
    const auto is_it = [&](const std::string& input) {
      return IsSameFile(input, folder_ / file.name);
    };
    if (std::ranges::any_of(inputs, is_it)) inputs_.insert(file.name);
  }
  for (const std::string& name : names_) {
    if (IsInTheWay(name)) Refuse(name);
  }
}

bool OutFolder::IsInTheWay(const std::string& name) const {
  return std::filesystem::exists(std::filesystem::symlink_status(folder_ / name)) &&
         (inputs_.contains(name) || std::ranges::count(own_, name, &OwnFile::name) == 0);
}

void OutFolder::Refuse(const std::string& name) const {
  throw UsageError((folder_ / name).string() +
                   " is not ladder's to replace: it is an input, or was written or changed by "
                   "something else. Move it, or choose another --out");
}

void OutFolder::Replace(const Files& files, const std::string& group) {
  own_ = StillOwn(folder_, std::move(own_));
  // The record goes first and keeps the earlier entries, so that it holds however far this gets.
  OwnFiles record = own_;
  std::list<Draft> drafts;
  std::optional<std::string> blocked;
  for (const auto& [name, bytes] : files) {
    if (IsInTheWay(name)) {
      blocked = name;
      continue;
    }
    drafts.emplace_back(folder_ / name, bytes);
    record.push_back(OwnFile::Of(name, bytes, names_.contains(name) ? "" : group));
  }
  WriteOwnFiles(folder_, record);
  for (Draft& draft : drafts) draft.Commit();

  std::error_code ignored;
  for (const OwnFile& earlier : std::exchange(own_, std::move(record))) {
    if (!group.empty() && earlier.group == group && !files.contains(earlier.name) &&
        !inputs_.contains(earlier.name))
      std::filesystem::remove(folder_ / earlier.name, ignored);
  }
  if (blocked) Refuse(*blocked);
}

}  // namespace ladder::bench
