#include "bench/report/page/line_diff.h"

#include <algorithm>
#include <cstddef>
#include <span>

#include "bench/support/units.h"

namespace ladder::bench {
namespace {

using DiffSide = std::span<const std::string>;

constexpr std::size_t kMaxLinePairs = 4'000'000;

void AppendAs(DiffLine::Kind kind, DiffSide lines, std::vector<DiffLine>& diff) {
  for (const std::string& line : lines) diff.push_back({kind, line});
}

// Keeps a longest common subsequence.
void AppendAligned(DiffSide before, DiffSide after, std::vector<DiffLine>& diff) {
  std::size_t i = 0;
  std::size_t j = 0;
  if (before.size() * after.size() <= kMaxLinePairs) {
    // common[b][a] is the most lines that can be kept from before[b] and after[a] on.
    std::vector common(before.size() + 1, std::vector<int>(after.size() + 1));
    for (std::size_t b = before.size(); b-- > 0;) {
      for (std::size_t a = after.size(); a-- > 0;) {
        common[b][a] = before[b] == after[a] ? common[b + 1][a + 1] + 1
                                             : std::max(common[b + 1][a], common[b][a + 1]);
      }
    }
    while (i < before.size() && j < after.size()) {
      if (before[i] == after[j]) {
        diff.push_back({DiffLine::Kind::kKept, before[i++]});
        ++j;
      } else if (common[i + 1][j] >= common[i][j + 1]) {
        diff.push_back({DiffLine::Kind::kRemoved, before[i++]});
      } else {
        diff.push_back({DiffLine::Kind::kAdded, after[j++]});
      }
    }
  }
  AppendAs(DiffLine::Kind::kRemoved, before.subspan(i), diff);
  AppendAs(DiffLine::Kind::kAdded, after.subspan(j), diff);
}

}  // namespace

std::vector<DiffLine> DiffLines(const std::vector<std::string>& before,
                                const std::vector<std::string>& after) {
  const std::size_t head = std::ranges::mismatch(before, after).in1 - before.begin();
  const DiffSide old_rest = DiffSide(before).subspan(head);
  const DiffSide new_rest = DiffSide(after).subspan(head);
  const std::size_t tail =
      std::mismatch(old_rest.rbegin(), old_rest.rend(), new_rest.rbegin(), new_rest.rend()).first -
      old_rest.rbegin();

  std::vector<DiffLine> diff;
  AppendAs(DiffLine::Kind::kKept, DiffSide(before).first(head), diff);
  AppendAligned(old_rest.first(old_rest.size() - tail), new_rest.first(new_rest.size() - tail),
                diff);
  AppendAs(DiffLine::Kind::kKept, old_rest.last(tail), diff);
  return diff;
}

std::vector<DiffLine> FoldUnchanged(const std::vector<DiffLine>& diff, int context) {
  const auto is_kept = [](const DiffLine& line) { return line.kind == DiffLine::Kind::kKept; };
  std::vector<DiffLine> folded;
  for (auto run = diff.begin(); run != diff.end();) {
    const auto change = std::find_if_not(run, diff.end(), is_kept);
    const auto next_run = std::find_if(change, diff.end(), is_kept);
    const int leading = run == diff.begin() ? 0 : context;
    const int trailing = change == diff.end() ? 0 : context;
    if (const auto hidden = change - run - leading - trailing; hidden > 1) {
      folded.insert(folded.end(), run, run + leading);
      folded.push_back({DiffLine::Kind::kFolded, Counted(hidden, "unchanged line"), hidden});
      run = change - trailing;
    }
    folded.insert(folded.end(), run, next_run);
    run = next_run;
  }
  return folded;
}

}  // namespace ladder::bench
