// The folders that commands write to.

#ifndef BENCH_SUPPORT_FOLDER_H_
#define BENCH_SUPPORT_FOLDER_H_

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "bench/support/descriptor.h"
#include "bench/support/ownership.h"

namespace ladder::bench {

// Creates the folder, and proves that it can be written to. Throws UsageError. A new folder called
// "out" tells git to ignore it, so that the default leaves any project's status clean.
void PrepareFolder(const std::filesystem::path& folder);

// A folder of the user's cache, which nobody else may read. Throws JobError.
std::filesystem::path CacheFolder(const std::string& name);

// A new folder among the temporary files, which goes with its owner. Throws JobError.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

using Files = std::map<std::string, std::string>;  // Bytes, by name.

// A command's --out. While this lives no other command writes there, and the only files that it
// replaces or removes are those that ladder wrote and nobody has changed since.
class OutFolder {
 public:
  // `names` are the files that the command always writes, and `inputs` those that it reads. Throws
  // UsageError if the folder is in use, or one of `names` may not be replaced.
  OutFolder(std::filesystem::path folder, std::set<std::string> names,
            const std::vector<std::string>& inputs = {});

  const std::filesystem::path& path() const { return folder_; }

  // Writes all of `files` or, on a full disk, none (JobError). Those beyond the usual names take
  // the place of the `group`'s earlier ones, which could else pass for new. If a file of the user's
  // is in the way of one, it writes the others and throws UsageError.
  void Replace(const Files& files, const std::string& group = "");

 private:
  bool IsInTheWay(const std::string& name) const;
  [[noreturn]] void Refuse(const std::string& name) const;

  std::filesystem::path folder_;
  std::set<std::string> names_;
  Descriptor lock_;
  OwnFiles own_;
  std::set<std::string> inputs_;  // Those of them that this command reads.
};

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_FOLDER_H_
