#include "bench/report/page/line_diff.h"

#include <algorithm>
#include <cstddef>
#include <dtl/dtl.hpp>

#include "bench/support/units.h"

namespace ladder::bench {

std::vector<DiffLine> DiffLines(const std::vector<std::string>& before,
                                const std::vector<std::string>& after) {
  constexpr std::size_t kMostLines = 5000;
  using enum DiffLine::Kind;
  std::vector<DiffLine> diff;
  if (before.size() + after.size() > kMostLines) {
    diff.reserve(before.size() + after.size());
    for (const std::string& line : before) diff.push_back({kRemoved, line});
    for (const std::string& line : after) diff.push_back({kAdded, line});
    return diff;
  }
  dtl::Diff<std::string> edits(before, after);
  edits.compose();
  for (const auto& [line, edit] : edits.getSes().getSequence()) {
    const auto kind =
        edit.type == dtl::SES_COMMON ? kKept : (edit.type == dtl::SES_ADD ? kAdded : kRemoved);
    auto place = diff.end();
    while (kind == kRemoved && place != diff.begin() && place[-1].kind == kAdded) --place;
    diff.insert(place, {kind, line});
  }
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
