// Shuts a process in, for good and with all that it starts. Landlock decides which files it may
// open, and a seccomp filter which calls it may make. Neither needs any privilege.

#ifndef BENCH_PROCESS_SANDBOX_H_
#define BENCH_PROCESS_SANDBOX_H_

#include <filesystem>
#include <string>
#include <vector>

namespace ladder::bench {

// All its paths are canonical.
struct Sandbox {
  std::vector<std::filesystem::path> readable{};  // Files, or folders with all that is below them.
  std::vector<std::filesystem::path> hidden{};    // Left out, where they are inside those.

  // The system's compilers, interpreters and libraries, but for ladder's own programs and sources.
  static Sandbox OfSystem();

  // Passes over a path that does not exist.
  void Allow(const std::filesystem::path& path);
  void Hide(const std::filesystem::path& path);

  // Our PATH, less the folders that could not be read.
  std::string SearchPath() const;
};

// Why this kernel or container offers no sandbox, or "".
std::string WhyNoSandbox();

// From now on this process may write only in its working folder. Throws JobError.
void EnterSandbox(const Sandbox& sandbox);

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_SANDBOX_H_
