// Hirschberg's halving, on rows of bits. The last row of the upper half of the table, and that of
// the lower half filled backwards, tell where the way crosses between them. Two smaller tables are
// left, with half the cells in all, so it takes twice the time of the length, and keeps no table.

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "approaches/common_subsequence/problem.h"
#include "ladder/trace.h"

namespace ladder::common_subsequence {
namespace {

using Word = std::uint64_t;

// Where the last row steps up. It takes 64 columns at a time, and keeps each row's carry.
std::vector<bool> Steps(std::string_view rows, std::string_view columns) {
  std::vector<bool> steps(columns.size());
  std::vector<std::uint8_t> carries(rows.size(), 0);
  std::array<Word, kLetters> columns_of = {};
  for (std::size_t first = 0; first < columns.size(); first += 64) {
    const std::string_view part = columns.substr(first, 64);
    for (std::size_t j = 0; j < part.size(); ++j)
      columns_of[static_cast<Letter>(part[j])] |= Word{1} << j;
    Word flat = ~Word{0};
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const Word matched = flat & columns_of[static_cast<Letter>(rows[i])];
      const Word sum = flat + matched + carries[i];
      carries[i] = (matched | (flat & ~sum)) >> 63;
      flat = sum | (flat - matched);
    }
    for (std::size_t j = 0; j < part.size(); ++j) steps[first + j] = (flat >> j & 1) == 0;
    for (const Letter letter : part) columns_of[letter] = 0;
  }
  return steps;
}

std::string Reversed(std::string_view text) { return {text.rbegin(), text.rend()}; }

// How many of the columns go with the upper rows.
std::size_t BestSplit(std::string_view upper, std::string_view lower, std::string_view columns) {
  const std::vector<bool> forwards = Steps(upper, columns);
  const std::vector<bool> backwards = Steps(Reversed(lower), Reversed(columns));
  std::size_t split = 0;
  Length gain = 0;  // Over a split at 0.
  Length best = 0;
  for (std::size_t j = 0; j < columns.size(); ++j) {
    gain += Length{forwards[j]} - Length{backwards[columns.size() - 1 - j]};
    if (gain > best) split = j + 1;
    best = std::max(best, gain);
  }
  return split;
}

// Of the letters [top, bottom) of the first string and [left, right) of the second.
std::string Longest(const Strings& strings, Length top, Length bottom, Length left, Length right) {
  LADDER_TRACE_CALL(Longest(strings, top, bottom, left, right), top, bottom, left, right);
  const auto rows = std::string_view(strings.first).substr(top, bottom - top);
  const auto columns = std::string_view(strings.second).substr(left, right - left);
  LADDER_TRACE(BaseIf(rows.size() <= 1 || columns.empty()));
  if (rows.size() <= 1 || columns.empty())
    return std::string(columns.find(rows) == columns.npos ? "" : rows);
  const Length half = rows.size() / 2;
  const Length split = left + BestSplit(rows.substr(0, half), rows.substr(half), columns);
  const std::string start = Longest(strings, top, top + half, left, split);
  return start + Longest(strings, top + half, bottom, split, right);
}

std::string Recover(const Strings& strings) {
  return Longest(strings, 0, strings.first.size(), 0, strings.second.size());
}

const Approach<CommonSubsequence> kApproach({
    .name = "bitset-solution",
    .rung = Rung::kBitset,
    .time = "<= n m + n log n",
    .heap = "<= n + m",
    .stack = "<= log n",
    .recover = Recover,
    .trace_legend = "A state is a half-open range of each string, from 0, and its value is their "
                    "longest common subsequence.",
});

}  // namespace
}  // namespace ladder::common_subsequence
