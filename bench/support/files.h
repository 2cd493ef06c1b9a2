#ifndef BENCH_SUPPORT_FILES_H_
#define BENCH_SUPPORT_FILES_H_

#include <filesystem>
#include <string>
#include <string_view>

namespace ladder::bench {

// The text of a user's file, or of standard input for "-", through DecodeText. Throws UsageError.
std::string ReadTextFile(const std::filesystem::path& path);

// The same for JSON or CSV, which has a lower limit: parsed, it takes ten times the room.
std::string ReadDataFile(const std::filesystem::path& path);

// The bytes of a file as they are; empty if it cannot be read.
std::string Contents(const std::filesystem::path& path);

// False if either is missing.
bool IsSameFile(const std::filesystem::path& one, const std::filesystem::path& other);

// What a message calls `path`.
std::string DisplayName(const std::filesystem::path& path);

// The bytes of a file, written beside it and removed again unless committed. Throws JobError.
class Draft {
 public:
  Draft(std::filesystem::path path, std::string_view bytes);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  // Followed by the id of the process.
  static constexpr std::string_view kPrefix = ".ladder-draft-";

  void Commit();

 private:
  std::filesystem::path path_;
  std::filesystem::path draft_;
};

// Replaces the file in one step, so that a failure leaves the old one whole.
inline void WriteFile(const std::filesystem::path& path, std::string_view bytes) {
  Draft(path, bytes).Commit();
}

std::filesystem::path ThisExecutable();

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_FILES_H_
