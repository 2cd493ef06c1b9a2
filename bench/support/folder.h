// The folder that a command writes to.

#ifndef BENCH_SUPPORT_FOLDER_H_
#define BENCH_SUPPORT_FOLDER_H_

#include <filesystem>
#include <map>
#include <string>

#include "bench/support/descriptor.h"

namespace ladder::bench {

// Creates the folder, and proves that it can be written to. Throws UsageError. A new folder called
// "out" tells git to ignore it, so that the default leaves any project's status clean.
void PrepareFolder(const std::filesystem::path& folder);

// Prepares the folder, and keeps other runs out of it while the result lives. Throws UsageError.
[[nodiscard]] Descriptor LockFolder(const std::filesystem::path& folder);

using Files = std::map<std::string, std::string>;  // Bytes, by name.

// Writes all of `files` or, on a full disk, none. Pictures that the same `writer` left there before
// are removed, so that they cannot pass for new ones. Throws JobError.
void ReplaceFiles(const std::filesystem::path& folder, const std::string& writer,
                  const Files& files);

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_FOLDER_H_
