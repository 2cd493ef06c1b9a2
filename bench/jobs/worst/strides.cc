#include "bench/jobs/worst/strides.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "bench/jobs/worst/breed.h"
#include "bench/jobs/worst/value_pattern.h"

namespace ladder::bench::worst {

std::int64_t Strides::Next(const Strides* below, std::int64_t size, std::uint64_t most,
                           Random& random) {
  size_ = size;
  const std::uint64_t choice = random.Below(8);
  if (choice == 0) return AnyMagnitude(most, random);
  return choice < 3 && !best_.empty() ? Combine(below, random) : Sweep(below);
}

// Outwards from where a table's size is likely to be: in proportion to the last one that was found.
std::int64_t Strides::Sweep(const Strides* below) {
  constexpr std::int64_t kMostSlotsPerItem = 16;
  std::int64_t centre = size_;
  if (below && !below->best_.empty()) {
    const std::int64_t found = below->best_[0].second;
    if (found >= below->size_ / 2 && found <= kMostSlotsPerItem * below->size_)
      centre = found * size_ / below->size_;
  }
  if (std::exchange(centre_, centre) != centre) swept_ = 0;
  const std::int64_t turn = swept_++;
  if (turn >= 2 * centre - 1) return turn + 1;
  return turn % 2 == 0 ? centre - turn / 2 : centre + turn / 2 + 1;
}

// Where two strides each land near a multiple of the table, a sum of them can land nearer. A
// multiple of one makes a single cluster of several.
std::int64_t Strides::Combine(const Strides* below, Random& random) const {
  const auto pick = [&] {
    const bool from_below = below && !below->best_.empty() && random.Below(3) == 0;
    return AnyOf(from_below ? below->best_ : best_, random).second;
  };
  std::int64_t stride = WrappingSum(0, pick(), AnyMagnitude(7, random));
  if (random.Below(4) > 0) stride = WrappingSum(stride, pick(), random.Below(2) == 0 ? 1 : -1);
  return (stride < 0 ? WrappingSum(0, stride, -1) : stride) & (INT64_MAX >> 1);
}

void Strides::Record(std::int64_t stride, double value) {
  constexpr std::size_t kKept = 6;
  const std::pair entry(value, stride);
  if (std::ranges::count(best_, entry) > 0) return;
  best_.push_back(entry);
  // Of strides that cost the same, the least is the one that the others are multiples of.
  std::ranges::sort(best_, {},
                    [](const auto& each) { return std::pair(-each.first, each.second); });
  best_.resize(std::min(best_.size(), kKept));
}

}  // namespace ladder::bench::worst
