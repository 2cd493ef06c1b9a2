// One compiler, with the flags that the user has given it.

#ifndef BENCH_JOBS_SOURCES_COMPILER_H_
#define BENCH_JOBS_SOURCES_COMPILER_H_

#include <filesystem>
#include <string>
#include <vector>

namespace ladder::bench {

struct Compiler {
  // `typed` is as a shell would take it: "clang++ -O2". Empty stands for $CXX, or else the compiler
  // that built ladder. Throws UsageError.
  static Compiler Named(const std::string& typed);

  // Whether the file is the compiler's own, or an installed library's.
  bool IsSystemFile(const std::filesystem::path& file) const;

  std::vector<std::string> program;  // "ccache g++" is two words.
  std::vector<std::string> flags;
  std::string label;  // What a chart may call it.
  // All that it says of itself and of this CPU. It changes if its output could.
  std::string identity;
  bool is_clang = false;
};

// With one that is the default if `typed` is empty, and with labels that differ.
std::vector<Compiler> CompilersNamed(const std::vector<std::string>& typed);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_SOURCES_COMPILER_H_
