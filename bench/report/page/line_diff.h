// Compares two texts line by line.

#ifndef BENCH_REPORT_PAGE_LINE_DIFF_H_
#define BENCH_REPORT_PAGE_LINE_DIFF_H_

#include <cstddef>
#include <string>
#include <vector>

namespace ladder::bench {

struct DiffLine {
  enum class Kind { kKept, kRemoved, kAdded, kFolded };

  Kind kind = Kind::kKept;
  std::string text{};        // For kFolded, "12 unchanged lines".
  std::ptrdiff_t lines = 1;  // That it stands for.

  bool operator==(const DiffLine&) const = default;
};

// Every line of both texts, in order, with removals before the additions that replace them. As many
// lines as possible are kept, unless the part that differs is thousands of lines long in both.
std::vector<DiffLine> DiffLines(const std::vector<std::string>& before,
                                const std::vector<std::string>& after);

// Replaces each run of two or more lines that are over `context` away from any change by one line.
std::vector<DiffLine> FoldUnchanged(const std::vector<DiffLine>& diff, int context);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_PAGE_LINE_DIFF_H_
