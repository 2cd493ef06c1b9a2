#include "approaches/merge_piles/problem.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <absl/strings/str_cat.h>

#include "ladder/drawing.h"
#include "ladder/input_error.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/read.h"

namespace ladder::merge_piles {
namespace {

bool IsSize(std::int32_t size) { return size >= 1 && size <= kMaxSize; }

Piles Read(std::string_view text) {
  Piles piles = ReadList(text);
  if (std::ssize(piles) > kMaxPiles)
    throw InputError(absl::StrCat("there are ", piles.size(), " piles; the limit is ", kMaxPiles));
  if (const auto bad = std::ranges::find_if_not(piles, IsSize); bad != piles.end()) {
    throw InputError(absl::StrCat("pile ", bad - piles.begin() + 1, " has size ", *bad,
                                  "; a size is from 1 to ", kMaxSize));
  }
  return piles;
}

Piles Uniform(std::int64_t count, Random& random) { return RandomList(count, 1, kMaxSize, random); }

Piles Decreasing(std::int64_t count, Random& /*random*/) {
  Piles piles(count);
  for (std::int64_t i = 0; i < count; ++i) piles[i] = count - i;
  return piles;
}

Piles Increasing(std::int64_t count, Random& random) {
  Piles piles = Decreasing(count, random);
  std::ranges::reverse(piles);
  return piles;
}

Piles Equal(std::int64_t count, Random& /*random*/) { return Piles(count, 1); }

// Ties, sizes of every magnitude, sorted stretches, and costs past 32 bits.
Piles Arbitrary(std::int64_t count, Random& random) {
  constexpr std::array<std::int32_t, 5> kLargest = {2, 5, 100, 10'000, kMaxSize};
  Piles piles = RandomList(count, 1, kLargest[random.Below(kLargest.size())], random);
  if (random.Below(3) == 0) {
    for (std::int32_t& size : piles) size = std::max(1, size >> random.Below(30));
  }
  for (std::uint64_t stretches = random.Below(4); stretches > 0; --stretches) {
    const std::size_t first = random.Below(count);
    const auto stretch = std::span(piles).subspan(first, random.Between(1, count - first));
    std::ranges::sort(stretch);
    if (random.Below(2) == 0) std::ranges::reverse(stretch);
  }
  return piles;
}

const Problem<MergePiles> kProblem({
    .name = "merge-piles",
    .summary =
        "Merging two neighbouring piles costs the size of the pile that they make. What is the "
        "least cost of making a row of them one?",
    .size_means = "piles",
    .example = "5\n6 4 4 6 3\n",
    .usual_limit = 400,
    .max_size = kMaxPiles,
    .read = Read,
    .write = WriteList,
    .size = ListSize,
    .shapes =
        {
            {.name = "random", .summary = "any sizes up to 1,000,000,000", .generate = Uniform},
            {.name = "increasing", .summary = "1 up to n", .generate = Increasing},
            {.name = "decreasing", .summary = "n down to 1", .generate = Decreasing},
            {.name = "equal", .summary = "every pile is 1", .generate = Equal},
        },
    .arbitrary = Arbitrary,
    .small_inputs = [] { return AllLists({1, 2, 3, 5}, 5); },
    .bytes = ListBytes,
    .trace_legend = "A state is a half-open range of piles, from 0, and its value is the "
                    "least cost of making them one.",
    .valid = [](const Piles& piles) { return std::ranges::all_of(piles, IsSize); },
    .call_name = "cheapest",
    .cell_name = "cheapest",
    .draw = [](const Piles& piles) { return DrawList("piles", piles); },
});

}  // namespace

Refusal DeclineHugeTable(const Piles& piles) {
  if (piles.size() <= 30'000) return std::nullopt;
  return "the table has n^2 cells, so there may be at most 30000 piles";
}

}  // namespace ladder::merge_piles
