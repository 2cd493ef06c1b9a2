#include "bench/results/formats/outside/rust.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include <absl/strings/str_join.h>

namespace ladder::bench {

// "scan/100   time:   [3.04 µs 3.07 µs 3.10 µs]". A long name has the line above to itself.
std::vector<CaseRow> CriterionRows(const PrintedLines& lines) {
  constexpr double kDeviationsInInterval = 2 * 1.96;
  std::vector<CaseRow> rows;
  std::vector<std::string> above;
  for (const auto& [text, words] : lines) {
    if (words.empty()) continue;
    const std::vector<std::string> earlier = std::exchange(above, words);
    if (words.size() < 7) continue;
    const auto at = words.end() - 7;
    if (at[0] != "time:" || !at[1].starts_with('[') || !at[6].ends_with(']')) continue;
    const std::optional<double> low = PrintedNanoseconds(at[1].substr(1), at[2]);
    const std::optional<double> middle = PrintedNanoseconds(at[3], at[4]);
    const std::optional<double> high = PrintedNanoseconds(at[5], at[6].substr(0, at[6].size() - 1));
    if (!low || !middle || !high) continue;
    rows.push_back(RowOfTime(
        at == words.begin() ? absl::StrJoin(earlier, " ") : absl::StrJoin(words.begin(), at, " "),
        *middle));
    if (*middle > 0 && *high > *low)
      rows.back().standard_error = (*high - *low) / kDeviationsInInterval / *middle;
  }
  return rows;
}

// "test sum_1000 ... bench:   9,755.03 ns/iter (+/- 295.25)". Other words may come after the dots.
std::vector<CaseRow> LibtestRows(const PrintedLines& lines) {
  std::vector<CaseRow> rows;
  std::string name;
  bool has_time = false;
  for (const auto& [text, words] : lines) {
    const auto dots = std::ranges::find(words, "...");
    if (dots != words.end() && dots - words.begin() > 1 && words[0] == "test") {
      name = absl::StrJoin(words.begin() + 1, dots, " ");
      if (words.back() == "FAILED")
        rows.push_back(RowOfFailure(name, StopReason::kCrash, "it fails"));
    }
    const auto at = std::ranges::find(words, "bench:");
    if (name.empty() || words.end() - at < 3 || at[2] != "ns/iter" || !PrintedNumber(at[1]))
      continue;
    rows.push_back(RowOfTime(std::exchange(name, ""), *PrintedNumber(at[1])));
    has_time = true;
  }
  return has_time ? rows : std::vector<CaseRow>();
}

}  // namespace ladder::bench
