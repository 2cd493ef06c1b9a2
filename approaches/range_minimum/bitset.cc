// Scanning from the left, a monotonic stack holds the values that are less than all after them, and
// its lowest entry within a range is that range's minimum. Its part within the last 64 places fits
// a word, so keep that word for every place. Longer ranges add a sparse table over blocks of 64,
// which has fewer cells than there are values, since log n is less than 64.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "approaches/range_minimum/problem.h"
#include "ladder/trace.h"

namespace ladder::range_minimum {
namespace {

constexpr std::size_t kWidth = 64;

class StackMasks {
 public:
  explicit StackMasks(const Values& values)
      : values_(values), stacks_(values.size()), blocks_(values.size() / kWidth) {
    std::uint64_t stack = 0;
    for (std::size_t last = 0; last < values.size(); ++last) {
      stack <<= 1;
      while (stack != 0 && values[last - std::countr_zero(stack)] >= values[last])
        stack &= stack - 1;
      stacks_[last] = stack |= 1;
      LADDER_TRACE(if (last > 0) Reads(last - 1));
      LADDER_TRACE(Fills(AsBits(stack, values.size()), last));
    }
    table_.resize(std::bit_width(blocks_) * blocks_);
    for (std::size_t block = 0; block < blocks_; ++block)
      table_[block] = OfShort(block * kWidth, (block + 1) * kWidth);
    for (std::size_t level = 1, half = 1; 2 * half <= blocks_; ++level, half *= 2) {
      for (std::size_t block = 0; block + 2 * half <= blocks_; ++block) {
        table_[level * blocks_ + block] =
            std::min(OfSpan(level - 1, block), OfSpan(level - 1, block + half));
      }
    }
  }

  Value Query(Range range) const {
    const auto [first, end] = range;
    const Value minimum = end - first <= kWidth ? OfShort(first, end) : OfLong(first, end);
    LADDER_TRACE(if (end - first > kWidth) Reads(first + kWidth - 1));
    LADDER_TRACE(Reads(end - 1), Fills(minimum, kQuery, end - first, first));
    return minimum;
  }

 private:
  // Of up to kWidth values.
  Value OfShort(std::size_t first, std::size_t end) const {
    return values_[first + std::countl_zero(stacks_[end - 1] << (kWidth - (end - first)))];
  }

  Value OfLong(std::size_t first, std::size_t end) const {
    const Value ends = std::min(OfShort(first, first + kWidth), OfShort(end - kWidth, end));
    const std::size_t first_block = first / kWidth + 1;
    const std::size_t end_block = end / kWidth;
    if (first_block == end_block) return ends;
    const int level = std::bit_width(end_block - first_block) - 1;
    return std::min({ends, OfSpan(level, first_block), OfSpan(level, end_block - (1 << level))});
  }

  // Of 2^level blocks.
  Value OfSpan(std::size_t level, std::size_t block) const {
    return table_[level * blocks_ + block];
  }

  const Values& values_;
  std::vector<std::uint64_t> stacks_;  // Bit i of stacks_[last] stands for values_[last - i].
  std::size_t blocks_;
  Values table_;
};

const Structure<RangeMinimum, StackMasks> kApproach({
    .name = "bitset",
    .rung = Rung::kBitset,
    .build_time = "n",
    .query_time = "1",
    .kept = "n",
    .heap = "n",
    .stack = "1",
    .trace_legend = "#p has a bit for position p, on the right, and for each before it: 1 where "
                    "the value is less than all after it, up to p. ? marks a query of a half-open "
                    "range.",
});

}  // namespace
}  // namespace ladder::range_minimum
