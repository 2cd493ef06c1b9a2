// Hirschberg's halving. The last row of the upper half of the table, and that of the lower half
// filled backwards, tell where the way crosses between them. Two smaller tables are left, with half
// the cells in all, so it takes twice the time of the distance, and keeps only rows.

#include "approaches/edit_distance/space_optimized_solution.h"

#include <algorithm>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include "approaches/edit_distance/problem.h"
#include "ladder/trace.h"

namespace ladder::edit_distance {
namespace {

std::vector<Distance> LastRow(std::string_view from, std::string_view to) {
  const std::size_t width = to.size() + 1;
  std::vector<Distance> above(width);
  std::vector<Distance> row(width);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= from.size(); ++i) {
    above.swap(row);
    const char letter = from[i - 1];
    Distance edits = row[0] = i;
    for (std::size_t j = 1; j < width; ++j) {
      const Distance diagonal = above[j - 1] + (letter == to[j - 1] ? 0 : 1);
      row[j] = edits = std::min(edits + 1, std::min(above[j] + 1, diagonal));
    }
  }
  return row;
}

std::string Reversed(std::string_view text) { return {text.rbegin(), text.rend()}; }

// The letters [top, bottom) of the first string with [left, right) of the second.
Script Align(const Strings& strings, Distance top, Distance bottom, Distance left, Distance right) {
  LADDER_TRACE_CALL(Align(strings, top, bottom, left, right), top, bottom, left, right);
  const auto from = std::string_view(strings.first).substr(top, bottom - top);
  const auto to = std::string_view(strings.second).substr(left, right - left);
  LADDER_TRACE(BaseIf(from.size() <= 1 || to.empty()));
  if (from.size() <= 1 || to.empty()) return AlignShort(from, to);
  const Distance half = from.size() / 2;
  const Distance split = left + BestSplit(from.substr(0, half), from.substr(half), to, LastRow);
  const Script start = Align(strings, top, top + half, left, split);
  return start + Align(strings, top + half, bottom, split, right);
}

Script Recover(const Strings& strings) {
  return Align(strings, 0, strings.first.size(), 0, strings.second.size());
}

const Approach<EditDistance> kApproach({
    .name = "space-optimized-solution",
    .rung = Rung::kSpaceOptimized,
    .time = "n m",
    .heap = "<= n + m",
    .stack = "<= log n",
    .recover = Recover,
    .trace_legend = "A state is a half-open range of each string, from 0, and its value is the "
                    "script that turns the one into the other.",
});

}  // namespace

std::size_t BestSplit(std::string_view upper, std::string_view lower, std::string_view to,
                      LastRowFinder last_row) {
  const std::vector<Distance> forwards = last_row(upper, to);
  const std::vector<Distance> backwards = last_row(Reversed(lower), Reversed(to));
  const auto through = [&](std::size_t j) { return forwards[j] + backwards[to.size() - j]; };
  std::size_t split = 0;
  for (std::size_t j = 1; j <= to.size(); ++j) {
    if (through(j) < through(split)) split = j;
  }
  return split;
}

Script AlignShort(std::string_view from, std::string_view to) {
  if (from.empty() || to.empty()) return Script(from.size(), 'D') + Script(to.size(), 'I');
  Script script(to.size(), 'I');
  const std::size_t match = to.find(from[0]);
  script[match == to.npos ? 0 : match] = match == to.npos ? 'X' : '=';
  return script;
}

}  // namespace ladder::edit_distance
