// A move leads from a set of k numbers to one of k - 1, so two layers replace the table. The widest
// holds about 2^n / sqrt n sets. That is a small saving, and none of time: a set's cell is no
// longer its bits but its rank in the layer, which has to be worked out.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "approaches/can_i_win/problem.h"
#include "ladder/trace.h"

namespace ladder::can_i_win {
namespace {

// kChoose[n][k] counts the sets of k out of n numbers.
constexpr auto kChoose = [] {
  std::array<std::array<std::size_t, kMaxTabled + 1>, kMaxTabled + 1> choose = {};
  for (int n = 0; n <= kMaxTabled; ++n) {
    choose[n][0] = 1;
    for (int k = 1; k <= n; ++k) choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
  }
  return choose;
}();

// The next larger word with as many bits set: the lowest run of ones carries its top bit up a
// place, and the rest of the run drops to the bottom.
Numbers NextInLayer(Numbers numbers) {
  if (numbers == 0) return 0;  // The empty set is alone in its layer.
  const Numbers carried = numbers + Only(Smallest(numbers));
  return carried | ((numbers ^ carried) >> (std::countr_zero(numbers) + 2));
}

// A set's rank is the sum of kChoose[number - 1][place] over its numbers, the smallest in place 1.
// Taking one out leaves the terms below it as they are, and moves those above it down a place.
bool Wins(Numbers unused, int count, std::size_t rank, const std::vector<std::uint8_t>& won_after) {
  std::size_t below = rank;
  std::size_t above = 0;
  for (int place = count; unused != 0; --place) {
    const int number = Largest(unused);
    unused ^= Only(number);
    below -= kChoose[number - 1][place];
    LADDER_TRACE(ReadsSlot(2 * (below + above) + (count - 1) % 2));
    if (!won_after[below + above]) return true;
    above += kChoose[number - 1][place - 1];
  }
  return false;
}

bool Solve(const Game& game) {
  if (const std::optional<bool> answer = Foregone(game)) return *answer;
  // The game is over, and lost for the player to move, once the unused numbers sum to this or less.
  const std::int64_t spare = SumUpTo(game.max) - game.total;

  const std::size_t widest = kChoose[game.max][game.max / 2];
  std::vector<std::uint8_t> won(widest, false);
  std::vector<std::uint8_t> won_after(widest, false);
  for (int count = 1; count <= game.max; ++count) {
    std::swap(won, won_after);
    const std::size_t sets = kChoose[game.max][count];
    Numbers unused = AllUpTo(count);
    for (std::size_t rank = 0; rank < sets; ++rank, unused = NextInLayer(unused)) {
      won[rank] = Sum(unused) > spare && Wins(unused, count, rank, won_after);
      LADDER_TRACE(FillsSlot(2 * rank + count % 2, won[rank] != 0, unused));
    }
  }
  return won[0];
}

const Approach<CanIWin> kApproach({
    .name = "space-optimized",
    .rung = Rung::kSpaceOptimized,
    .time = "n 2^n",
    .heap = "n^-0.5 2^n",
    .stack = "1",
    .solve = Solve,
    .declines = DeclineHugeTable,
});

}  // namespace
}  // namespace ladder::can_i_win
