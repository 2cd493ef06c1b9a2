#include "approaches/increasing_subsequence/problem.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include "ladder/drawing.h"
#include "ladder/input_error.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/read.h"
#include "ladder/solution.h"

namespace ladder::increasing_subsequence {
namespace {

Values Read(std::string_view text) {
  Values values = ReadList(text);
  if (std::ssize(values) > kMaxValues) {
    throw InputError("the list has " + std::to_string(values.size()) + " values; the limit is " +
                     std::to_string(kMaxValues));
  }
  return values;
}

Values Wide(std::int64_t size, Random& random) {
  using Limits = std::numeric_limits<Value>;
  return RandomList(size, Limits::min(), Limits::max(), random);
}

Values Increasing(std::int64_t size, Random& /*random*/) {
  Values values(size);
  std::iota(values.begin(), values.end(), 1);
  return values;
}

Values Decreasing(std::int64_t size, Random& /*random*/) {
  Values values(size);
  std::iota(values.rbegin(), values.rend(), 1);
  return values;
}

Values FewValues(std::int64_t size, Random& random) { return RandomList(size, 1, 10, random); }

Values Jittered(std::int64_t size, Random& random) {
  Values values = Increasing(size, random);
  for (Value& value : values) value += random.Below(4);
  return values;
}

// Sorted stretches make long answers, which values in a random order never have.
Values Arbitrary(std::int64_t size, Random& random) {
  Values values = ArbitraryList(size, random);
  for (std::uint64_t stretches = random.Below(4); stretches > 0; --stretches) {
    const std::size_t first = random.Below(size);
    const auto stretch = std::span(values).subspan(first, random.Between(1, size - first));
    std::ranges::sort(stretch);
    if (random.Below(4) == 0) std::ranges::reverse(stretch);
  }
  return values;
}

// Every order of up to five values, ties included.
std::vector<Values> SmallLists() { return AllLists({0, 1, -1, 2, -2}, 5); }

Drawing Draw(const Values& values) { return DrawList("values", values); }

Length Evaluate(const Values& values, const Positions& kept) {
  RequireRisingPositions(kept, values.size());
  for (std::size_t i = 1; i < kept.size(); ++i) {
    if (values[kept[i]] > values[kept[i - 1]]) continue;
    throw InvalidSolution("it has " + std::to_string(values[kept[i]]) + " after " +
                          std::to_string(values[kept[i - 1]]));
  }
  return static_cast<Length>(kept.size());
}

const Problem<IncreasingSubsequence> kProblem({
    .name = "increasing-subsequence",
    .summary = "How long is the longest strictly increasing subsequence of a list?",
    .size_means = "values",
    .example = "8\n7 3 5 3 6 2 9 8\n",
    .usual_limit = 200'000,
    .max_size = kMaxValues,
    .read = Read,
    .write = WriteList,
    .size = ListSize,
    .shapes =
        {
            {.name = "random", .summary = "any 32-bit values", .generate = Wide},
            {.name = "increasing", .summary = "1 up to n", .generate = Increasing},
            {.name = "decreasing", .summary = "n down to 1", .generate = Decreasing},
            {.name = "few-values", .summary = "values from 1 to 10", .generate = FewValues},
            {.name = "jittered",
             .summary = "1 up to n, each raised by 0 to 3",
             .generate = Jittered},
        },
    .arbitrary = Arbitrary,
    .small_inputs = SmallLists,
    .shrink = ShrinkList,
    .bytes = ListBytes,
    .trace_legend = "A state is a position, from 0. Its value is the length of the longest "
                    "increasing subsequence that ends there.",
    .call_name = "ending_at",
    .cell_name = "ending_at",
    .draw = Draw,
    .evaluate = Evaluate,
    .print_solution = PrintPositions,
});

}  // namespace
}  // namespace ladder::increasing_subsequence
