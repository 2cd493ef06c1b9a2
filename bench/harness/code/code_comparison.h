// What the machine code of two programs has in common.

#ifndef BENCH_HARNESS_CODE_CODE_COMPARISON_H_
#define BENCH_HARNESS_CODE_CODE_COMPARISON_H_

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/harness/code/code_graph.h"
#include "bench/results/profile.h"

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
  // Whether all that the programs reach from their start is the same, though it may have moved.
  bool IsOnlyRelinked();

  // Of each side: the code that has run under valgrind.
  using CountedCode = std::array<FunctionsByFile, 2>;
  // Whether those functions are the same on both sides, with all that they can reach.
  bool FunctionsAgree(const CountedCode& counted);

  // Whether the paths that valgrind does not take are the same on both sides, so that counts speak
  // for them too. Empty where it cannot be told.
  std::optional<bool> HiddenCodeAgrees(const Entries& entries, const CountedCode& counted);

 private:
  using FilePair = std::array<std::filesystem::path, 2>;

  // Files that only one side uses take each other's place, in the order of their paths. Empty if
  // one side has more of them.
  static std::optional<std::vector<FilePair>> OwnFiles(const CountedCode& counted);
  void CompareFiles();
  // Null for one that cannot be read.
  std::array<const CodeGraph*, 2> GraphsOf(const FilePair& files);
  std::optional<std::array<CodeGraph::Reach, 2>> ReachFrom(const Entries& entries);

  FilePair programs_;
  double seconds_left_;
  bool has_compared_files_ = false;
  bool same_libraries_ = false;
  bool same_image_ = false;
  bool can_follow_ = false;
  std::map<std::filesystem::path, std::optional<CodeGraph>> graphs_;
  std::map<FilePair, std::optional<bool>> hidden_code_agrees_;
  std::map<std::pair<FilePair, std::string>, bool> function_agrees_;
  std::optional<bool> is_only_relinked_;
};

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_CODE_CODE_COMPARISON_H_
