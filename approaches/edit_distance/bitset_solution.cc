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

Script Align(std::string_view from, std::string_view to) {
  LADDER_TRACE_CALL(Align(from, to), from.size(), to.size());
  LADDER_TRACE(BaseIf(from.size() <= 1 || to.empty()));
  if (from.size() <= 1 || to.empty()) return AlignShort(from, to);

  const std::string_view upper = from.substr(0, from.size() / 2);
  const std::string_view lower = from.substr(upper.size());
  const std::size_t split = BestSplit(upper, lower, to, LastRow);
  const Script start = Align(upper, to.substr(0, split));
  return start + Align(lower, to.substr(split));
}

Script Recover(const Strings& strings) { return Align(strings.first, strings.second); }

const Approach<EditDistance> kApproach({
    .name = "bitset-solution",
    .rung = Rung::kBitset,
    .time = "<= n m",
    .heap = "<= n + m",
    .stack = "<= log n",
    .recover = Recover,
    .trace_legend = "A state is the lengths of a piece of each string, and its value is their"
                    " script. Pieces that differ may be equally long.",
});

}  // namespace
}  // namespace ladder::edit_distance
