#include "bench/results/formats/outside/go.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <utility>

#include <absl/strings/ascii.h>

namespace ladder::bench {
namespace {

bool IsGoName(const std::string& word) {
  constexpr std::size_t kStart = sizeof("Benchmark") - 1;
  return word.starts_with("Benchmark") && word.size() > kStart &&
         !absl::ascii_islower(word[kStart]);
}

// "-8", which Go adds for the CPUs that it may use.
std::string SuffixOf(const std::string& name) {
  const std::size_t dash = name.find_last_not_of("0123456789");
  return name[dash] == '-' && dash + 1 < name.size() ? name.substr(dash) : "";
}

// Where they differ, they tell cases apart: by -cpu, or as the ends of their own names.
void DropSharedSuffix(std::vector<ScopedRow>& rows) {
  std::set<std::string> suffixes;
  for (const auto& [scope, row] : rows) {
    if (!row.stop) suffixes.insert(SuffixOf(row.name));
  }
  if (suffixes.size() != 1) return;
  for (auto& [scope, row] : rows) {
    if (row.name.ends_with(*suffixes.begin()))
      row.name.resize(row.name.size() - suffixes.begin()->size());
  }
}

}  // namespace

// "BenchmarkSum/n=10-8   5000   21.5 ns/op   16 B/op". If it prints anything itself, that comes
// between its name and its figures.
std::vector<CaseRow> GoRows(const PrintedLines& lines) {
  std::vector<ScopedRow> rows;
  std::string package;
  std::string name;
  for (const auto& [text, words] : lines) {
    if (words.size() == 2 && words[0] == "pkg:") package = words[1];
    if (words.size() > 2 && words[0] == "---" && IsGoName(words[2])) {
      if (words[1] == "FAIL:")
        rows.push_back({package, RowOfFailure(words[2], StopReason::kCrash, "it fails")});
      if (words[1] == "SKIP:")
        rows.push_back({package, RowOfFailure(words[2], StopReason::kDeclined, "it is skipped")});
    }
    const std::size_t unit = std::ranges::find(words, "ns/op") - words.begin();
    // A log may put a time before each line.
    const auto named = std::find_if(words.begin(), words.begin() + unit, IsGoName);
    if (named != words.begin() + unit && words[0] != "---") name = *named;
    if (unit == words.size() || unit < 2 || name.empty() || !PrintedNumber(words[unit - 1]) ||
        !absl::ascii_isdigit(words[unit - 2].back()))
      continue;
    CaseRow row = RowOfTime(std::exchange(name, ""), *PrintedNumber(words[unit - 1]));
    row.iterations = PrintedNumber(words[unit - 2]).value_or(1);
    for (std::size_t i = unit + 2; i < words.size(); i += 2) {
      const std::string counter = words[i] == "B/op"        ? "max_bytes_used"
                                  : words[i] == "allocs/op" ? "allocs_per_iter"
                                                            : words[i];
      if (words[i] != "MB/s") row.AddCounter(counter, PrintedNumber(words[i - 1]).value_or(-1));
    }
    rows.push_back({package, std::move(row)});
  }
  DropSharedSuffix(rows);
  return WithNamesApart(std::move(rows));
}

}  // namespace ladder::bench
