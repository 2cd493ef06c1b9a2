// What the machine code of two programs has in common.

#ifndef BENCH_PROCESS_CODE_CODE_COMPARISON_H_
#define BENCH_PROCESS_CODE_CODE_COMPARISON_H_

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "bench/process/code/code_graph.h"

namespace ladder::bench {

// Nothing can be told for a script, without objdump, or for lack of time.
class CodeComparison {
 public:
  using Entries = std::array<std::optional<std::uint64_t>, 2>;

  // `seconds` is the most that it may spend on reading code, in all.
  CodeComparison(std::array<std::filesystem::path, 2> programs, double seconds)
      : programs_(std::move(programs)), seconds_left_(seconds) {}

  bool IsOneFile() const;

  // Whether all that can be reached from the entries is the same, or with none, the whole of both
  // programs. The libraries that they load must be the same too.
  bool IsIdentical(const Entries& entries);

  // Whether the paths that valgrind does not take are the same on both sides, so that counts speak
  // for them too. `files` are those in which each side was counted. Empty where it cannot be told.
  std::optional<bool> HiddenCodeAgrees(const Entries& entries,
                                       const std::array<std::set<std::string>, 2>& files);

 private:
  void CompareFiles();
  // Null for one that cannot be read.
  std::array<const CodeGraph*, 2> GraphsOf(const std::array<std::filesystem::path, 2>& files);
  std::optional<std::array<CodeGraph::Reach, 2>> ReachFrom(const Entries& entries);

  std::array<std::filesystem::path, 2> programs_;
  double seconds_left_;
  bool has_compared_files_ = false;
  bool same_libraries_ = false;
  bool same_image_ = false;
  bool can_follow_ = false;
  std::map<std::filesystem::path, std::optional<CodeGraph>> graphs_;
  std::map<std::array<std::filesystem::path, 2>, std::optional<bool>> hidden_code_agrees_;
};

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_CODE_CODE_COMPARISON_H_
