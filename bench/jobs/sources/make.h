// Runs a compiler or a linker, unless the cache has what it made of the very same files.

#ifndef BENCH_JOBS_SOURCES_MAKE_H_
#define BENCH_JOBS_SOURCES_MAKE_H_

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace ladder::bench {

struct BuildStep {
  std::vector<std::string> command;  // Without its output.
  std::filesystem::path output;      // In BuildsFolder(). Its name must stand for the command.
  std::string source{};              // That it compiles; empty if it links.

  // Once it has been made: every file that went into it.
  std::vector<std::filesystem::path> inputs{};
};

// Removes what was used longest ago, if the folder has grown large.
std::filesystem::path BuildsFolder();

// A name for the file of whatever these words stand for.
std::string NameFor(const std::vector<std::string>& words);

// Of its bytes.
std::string HashOfFile(const std::filesystem::path& file);

// Takes as many at once as the machine has room for, and calls `on_start` before the first that has
// to be run. What the compiler says goes to standard error. False if one fails.
bool MakeAll(const std::vector<BuildStep*>& steps, const std::function<void()>& on_start);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_SOURCES_MAKE_H_
