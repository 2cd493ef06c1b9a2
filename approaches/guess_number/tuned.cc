// The best first guess for 1..high lies near the top. So only a band of short intervals is tabled,
// as in rmq-columns, and beside it the costs of the intervals that start at 1.
//
// Which first guesses can be passed over? Say guess k leaves `below` and `above`, with
// above >= below + high. The side above opens with some guess r <= high, so the dearer of its own
// two sides costs at least `below`. Guessing r first and k second then costs no more. As k falls,
// `above` rises and `below` falls, so no lower guess is needed either. If the band ends before such
// a k is met, nothing is assumed: the whole table is filled instead.

#include "approaches/guess_number/tuned.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

namespace ladder::guess_number {
namespace {

// A sixth has been enough for every n tried, and the share that is needed shrinks as n grows.
constexpr int kParts = 6;
constexpr int kLeastBand = 32;

class Band {
 public:
  Band(int n, int parts) : parts_(parts), origins_(n + 1), queue_(n) {
    std::ptrdiff_t cells = 0;
    for (int high = 0; high <= n; ++high) {
      origins_[high] = cells - Lowest(high);
      cells += high + 2 - Lowest(high);
    }
    cells_ = std::make_unique_for_overwrite<Cell[]>(cells);
    At(1, 0) = 0;
  }

  // It never falls as `high` rises, so an interval in the band needs only others in the band.
  int Lowest(int high) const { return std::max(1, high - high / parts_ - kLeastBand); }

  Cell& At(int low, int high) { return cells_[origins_[high] + low]; }

  void FillColumn(int high) {
    Cell* const cells = cells_.get();
    const auto cost = [cells, origins = origins_.data()](int low, int end) -> Cell& {
      return cells[origins[end] + low];
    };
    cost(high + 1, high) = cost(high, high) = 0;
    Option* front = queue_.data();
    Option* back = front;
    int crossing = high;
    for (int low = high - 1, last = Lowest(high); low >= last; --low) {
      const Option lowest = {low, low + cost(low + 1, high)};
      while (back > front && back[-1].cost >= lowest.cost) --back;
      *back++ = lowest;
      while (cost(low, crossing - 2) > cost(crossing, high)) --crossing;
      while (front->guess >= crossing) ++front;
      cost(low, high) = std::min(front->cost, crossing + cost(low, crossing - 1));
    }
  }

 private:
  struct Option {
    int guess;
    Cell cost;
  };

  int parts_;
  std::vector<std::ptrdiff_t> origins_;  // Where each column's cell for low = 0 would be.
  std::unique_ptr<Cell[]> cells_;
  std::vector<Option> queue_;
};

Cost Solve(const std::int64_t& n) {
  if (const std::optional<Cost> cost = CostInBand(n, kParts)) return *cost;
  return CostInBand(n, 1).value();
}

const Approach<GuessNumber> kApproach({
    .name = "tuned",
    .rung = Rung::kTuned,
    .time = "n^2",
    .heap = "n^2",
    .stack = "1",
    .solve = Solve,
    .declines = DeclineHugeTable,
});

}  // namespace

std::optional<Cost> CostInBand(int n, int parts) {
  Band band(n, parts);
  std::vector<Cell> from_one(n + 1, 0);
  for (int high = 1; high <= n; ++high) {
    band.FillColumn(high);
    const int lowest = band.Lowest(high);
    if (lowest == 1) {
      from_one[high] = band.At(1, high);
      continue;
    }
    if (band.At(lowest, high) < from_one[lowest - 2] + high) return std::nullopt;
    const Cell* const above = &band.At(lowest, high);
    Cell best = std::numeric_limits<Cell>::max();
    for (int guess = lowest; guess <= high; ++guess) {
      best = std::min(best, guess + std::max(from_one[guess - 1], above[guess + 1 - lowest]));
    }
    from_one[high] = best;
  }
  return from_one[n];
}

}  // namespace ladder::guess_number
