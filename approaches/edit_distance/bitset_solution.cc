// The halving of space_optimized_solution.cc, with each last row found by the bits of bitset.cc.

#include <numeric>
#include <string_view>
#include <vector>

#include "approaches/edit_distance/bitset.h"
#include "approaches/edit_distance/problem.h"
#include "approaches/edit_distance/space_optimized_solution.h"
#include "ladder/trace.h"

namespace ladder::edit_distance {
namespace {

std::vector<Distance> LastRow(std::string_view from, std::string_view to) {
  std::vector<Distance> row(to.size() + 1, 1);
  CrossRows(from, to, row.data() + 1);
  row[0] = from.size();
  std::partial_sum(row.begin(), row.end(), row.begin());
  return row;
}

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
    .name = "bitset-solution",
    .rung = Rung::kBitset,
    .time = "<= n m",
    .heap = "<= n + m",
    .stack = "<= log n",
    .recover = Recover,
    .trace_legend = "A state is a half-open range of each string, from 0, and its value is the "
                    "script that turns the one into the other.",
});

}  // namespace
}  // namespace ladder::edit_distance
