// Meeting in the middle, with only the sums that differ and that fit. Where few weights fit at
// once, those are far fewer than 2^(n/2).

#include "approaches/subset_sum/tuned_meet.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace ladder::subset_sum {
namespace {

// The different sums within the capacity of every second weight from `first`, in order, and then
// one that is beyond it. Each is charged to `allowance`, and they are cut short if that cannot
// last.
std::vector<Sum> SortedSums(const Weights& weights, std::size_t first, Sum capacity,
                            double& allowance) {
  std::vector<Sum> sums = {0, capacity + 1};
  std::vector<Sum> merged;
  for (std::size_t i = first; i < weights.size() && allowance >= 0; i += 2) {
    merged.clear();
    merged.resize(2 * sums.size());
    const Sum weight = weights[weights.size() - 1 - i];  // The heaviest first keep the list short.
    std::size_t size = 0;
    for (std::size_t without = 0, with = 0; size == 0 || merged[size - 1] <= capacity;) {
      const Sum a = sums[without];
      const Sum b = sums[with] + weight;
      merged[size++] = std::min(a, b);
      without += a <= b ? 1 : 0;
      with += b <= a ? 1 : 0;
    }
    merged.resize(size);
    sums.swap(merged);
    // The list never gets shorter, so each weight to come costs at least as much.
    const std::size_t to_come = (weights.size() - 1 - i) / 2;
    allowance = size * (to_come + 1.0) <= allowance ? allowance - size : -1;
  }
  return sums;
}

}  // namespace

std::optional<Sum> MeetInTheMiddle(const Weights& weights, Sum capacity, double allowance) {
  const std::vector<Sum> left = SortedSums(weights, 0, capacity, allowance);
  const std::vector<Sum> right = SortedSums(weights, 1, capacity, allowance);
  if (allowance < 0) return std::nullopt;
  Sum best = 0;
  // Every sum but the last fits with the 0 that starts `right`, so `partner` stays in range.
  for (std::size_t i = 0, partner = right.size() - 2; i + 1 < left.size();) {
    const Sum sum = left[i] + right[partner];
    const std::size_t fits = sum <= capacity ? 1 : 0;
    best = std::max(best, sum & -static_cast<Sum>(fits));
    i += fits;
    partner -= 1 - fits;
  }
  return best;
}

}  // namespace ladder::subset_sum
