#include "bench/support/folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <csignal>
#include <fstream>
#include <list>
#include <system_error>
#include <vector>

#include "bench/support/errors.h"
#include "bench/support/files.h"

namespace ladder::bench {
namespace {

bool IsPicture(const std::filesystem::path& name) {
  return !name.has_parent_path() &&
         (name.extension() == ".svg" || name.extension() == ".png" || name.extension() == ".pdf");
}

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

Descriptor LockFolder(const std::filesystem::path& folder) {
  PrepareFolder(folder);
  Descriptor lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  // Some network file systems have no locks, which is no reason to refuse.
  if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw UsageError("another run is writing to " + folder.string() +
                     ". Wait for it, or choose another --out");
  }
  return lock;
}

void ReplaceFiles(const std::filesystem::path& folder, const std::string& writer,
                  const Files& files) {
  const std::string list_name = ".ladder-" + writer;
  std::vector<std::string> stale;
  std::ifstream earlier(folder / list_name);
  for (std::string name; std::getline(earlier, name);) {
    if (IsPicture(name) && !files.contains(name)) stale.push_back(name);
  }

  std::list<Draft> drafts;
  std::string list;
  for (const auto& [name, bytes] : files) {
    drafts.emplace_back(folder / name, bytes);
    if (IsPicture(name)) list += name + '\n';
  }
  drafts.emplace_back(folder / list_name, list);
  for (Draft& draft : drafts) draft.Commit();
  std::error_code ignored;
  for (const std::string& name : stale) std::filesystem::remove(folder / name, ignored);
}

}  // namespace ladder::bench
