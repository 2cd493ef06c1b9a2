// Approaches whose claims are broken, each in one way, beside some whose claims hold.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "ladder/approach.h"
#include "ladder/problem.h"
#include "ladder/rung.h"
#include "tests/suites/sum.h"

namespace ladder::fixtures::claims {
namespace {

struct Claimed : Sum {};
const Problem<Claimed> kProblem(SumProblem<Claimed>("claimed"));

ApproachSpec<Claimed> Claiming(std::string_view name, std::string_view time, std::string_view heap,
                               std::string_view stack, Solver<Claimed> solve) {
  return {.name = name,
          .rung = Rung::kNaive,
          .time = time,
          .heap = heap,
          .stack = stack,
          .solve = solve};
}

// It looks in the memo, and never writes to it.
std::int64_t Ways(std::size_t steps, const std::vector<std::int64_t>& memo) {
  if (steps < 2) return 1;
  if (memo[steps] != 0) return memo[steps];
  const std::int64_t ways = Ways(steps - 1, memo) + Ways(steps - 2, memo);
  Escape(&ways);
  return ways;
}

[[gnu::noinline]] std::int32_t At(List copy,
                                  std::size_t i) {  // NOLINT(performance-unnecessary-value-param)
  Escape(copy.data());
  return copy[i];
}

std::int64_t Sorted(List values) {
  std::ranges::sort(values);
  return Forward(values);
}

std::int64_t Copying(const List& values) {
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < values.size(); ++i) sum += At(values, i);
  return sum;
}

std::int64_t Tabled(const List& values) {
  std::vector<std::int64_t> sums(values.size() + 1);
  for (std::size_t i = 0; i < values.size(); ++i) sums[i + 1] = sums[i] + values[i];
  Escape(sums.data());
  return sums.back();
}

std::int64_t SumFrom(const List& values, std::size_t first) {
  return first == values.size() ? 0 : values[first] + SumFrom(values, first + 1);
}

const Approach<Claimed> kHonest(Claiming("honest", "n", "1", "1", Forward));
const Approach<Claimed> kBounded(Claiming("bounded", "<= n^2", "<= n", "1", Forward));
const Approach<Claimed> kModest(Claiming("modest", "n^2", "1", "1", Forward));
const Approach<Claimed> kMemo(Claiming("memo-never-hits", "n", "n", "n", [](const List& values) {
  const std::int64_t ways = Ways(values.size(), std::vector<std::int64_t>(values.size() + 1));
  Escape(&ways);
  return Forward(values);
}));
const Approach<Claimed> kCopy(Claiming("hidden-copy", "n", "n", "1", Copying));
const Approach<Claimed> kSort(Claiming("sort", "n", "1", "<= log n", Sorted));
const Approach<Claimed> kTable(Claiming("table", "n", "1", "1", Tabled));
const Approach<Claimed> kRecursion(Claiming("recursion", "n", "1", "1",
                                            [](const List& values) { return SumFrom(values, 0); }));

}  // namespace
}  // namespace ladder::fixtures::claims
