#ifndef BENCH_SUPPORT_FILES_H_
#define BENCH_SUPPORT_FILES_H_

#include <filesystem>
#include <string>
#include <string_view>

namespace ladder::bench {

// The text of a user's file, or of standard input for "-", through DecodeText. Throws UsageError.
std::string ReadTextFile(const std::filesystem::path& path);

// What a message calls `path`.
std::string DisplayName(const std::filesystem::path& path);

// Replaces the file in one step, so that a failure leaves the old one whole. Throws JobError.
void WriteFile(const std::filesystem::path& path, std::string_view bytes);

// Creates the folder, and proves that it can be written to. Throws UsageError. A new folder called
// "out" tells git to ignore it, so that the default leaves any project's status clean.
void PrepareFolder(const std::filesystem::path& folder);

std::filesystem::path ThisExecutable();

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_FILES_H_
