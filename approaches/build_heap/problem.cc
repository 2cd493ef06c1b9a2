#include "approaches/build_heap/problem.h"

#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <string>
#include <utility>

#include "ladder/drawing.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/read.h"

namespace ladder::build_heap {
namespace {

Listing Read(std::string_view text) {
  Listing in_order = ReadList(text);
  if (std::ssize(in_order) > kMaxValues) {
    throw InputError("the list has " + std::to_string(in_order.size()) + " values; the limit is " +
                     std::to_string(kMaxValues));
  }
  return in_order;
}

// Equal values form a path, so a narrow range would make the tree deeper than log n.
Listing Wide(std::int64_t size, Random& random) {
  using Limits = std::numeric_limits<std::int32_t>;
  return RandomList(size, Limits::min(), Limits::max(), random);
}

Listing Increasing(std::int64_t size, Random& /*random*/) {
  Listing values(size);
  std::iota(values.begin(), values.end(), 1);
  return values;
}

Listing Decreasing(std::int64_t size, Random& /*random*/) {
  Listing values(size);
  std::iota(values.rbegin(), values.rend(), 1);
  return values;
}

Listing Equal(std::int64_t size, Random& /*random*/) {
  Listing values(size, 1);
  return values;
}

Listing AlmostSorted(std::int64_t size, Random& random) {
  Listing values = Increasing(size, random);
  for (std::int64_t swaps = size / 100; swaps > 0; --swaps) {
    const std::size_t left = random.Below(size - 1);
    std::swap(values[left], values[left + 1]);
  }
  return values;
}

Listing Pairs(std::int64_t size, Random& random) {
  Listing values = Increasing(size, random);
  for (std::int32_t& value : values) value = (value + 1) / 2;
  return values;
}

// Every order of up to four values, ties included, and every list of five from four values.
std::vector<Listing> SmallListings() { return AllLists({0, 1, -1, 2}, 5); }

std::string NamePositions(std::span<const std::int64_t> state) {
  if (state.size() == 1) return "#" + std::to_string(state[0]);
  return "[" + std::to_string(state[0]) + "," + std::to_string(state[1]) + ")";
}

Drawing Draw(const Listing& in_order) { return DrawList("in order", in_order); }

const Problem<BuildHeap> kProblem({
    .name = "build-heap",
    .summary = "Given the in-order listing of a binary min-heap, what is its pre-order listing?",
    .size_means = "values",
    .example = "5\n7 6 8 1 3\n",
    .usual_limit = 1'000'000,
    .max_size = kMaxValues,
    .read = Read,
    .write = WriteList,
    .print = JoinValues,
    .size = ListSize,
    .shapes =
        {
            {.name = "random", .summary = "any 32-bit values", .generate = Wide},
            {.name = "increasing", .summary = "1 up to n", .generate = Increasing},
            {.name = "decreasing", .summary = "n down to 1", .generate = Decreasing},
            {.name = "equal", .summary = "one value, n times", .generate = Equal},
            {.name = "almost-sorted",
             .summary = "1 up to n, with n/100 pairs of neighbours swapped",
             .generate = AlmostSorted},
            {.name = "pairs", .summary = "1 up to n/2, each twice", .generate = Pairs},
        },
    .arbitrary = ArbitraryList,
    .small_inputs = SmallListings,
    .shrink = ShrinkList,
    .bytes = ListBytes,
    .trace_legend = "A state is a range of positions, from 0, and its value is where the minimum "
                    "is.",
    .name_state = NamePositions,
    .cell_name = "node",
    .draw = Draw,
});

}  // namespace
}  // namespace ladder::build_heap
