// A position looks only max_add back, so a ring of that many outcomes replaces the table.
// It wins if any of them is lost, so the ring can be searched in the order in which it is stored.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "approaches/count_game/problem.h"
#include "ladder/trace.h"

namespace ladder::count_game {
namespace {

enum class Outcome : std::uint8_t { kLoss, kWin };

Count Solve(const Game& game) {
  // Position p is in slot p % reach. A slot that is not yet filled must offer no winning move.
  const std::int64_t reach = Reach(game);
  std::vector<Outcome> outcome(reach, Outcome::kWin);
  outcome[0] = Outcome::kLoss;

  std::int64_t slot = 0;
  for (std::int64_t left = 1; left < Left(game); ++left) {
    const auto lost = std::find(outcome.begin(), outcome.end(), Outcome::kLoss);
    const bool wins = lost != outcome.end();
    LADDER_TRACE(InTable("wins"), ReadsSlots(0, lost - outcome.begin()));
    if (++slot == reach) slot = 0;
    outcome[slot] = wins ? Outcome::kWin : Outcome::kLoss;
    LADDER_TRACE(InTable("wins"), FillsSlot(slot, wins, left));
  }

  // Saying one number leads to `slot`, and each further one a slot further back.
  const auto lost = std::find(outcome.begin(), outcome.end(), Outcome::kLoss);
  if (lost == outcome.end()) return kLost;
  return 1 + (slot - (lost - outcome.begin()) + reach) % reach;
}

// A search may cross the whole ring, but the j-th lost position lands in slot j % reach. `wide` has
// at most four of them, so its searches end within a few slots, and its time is linear too.
const Approach<CountGame> kApproach({
    .name = "space-optimized",
    .rung = Rung::kSpaceOptimized,
    .time = "<= n k",
    .heap = "k",
    .stack = "1",
    .by_shape = {{.shape = "narrow", .time = "n"}, {.shape = "wide", .time = "n"}},
    .solve = Solve,
    .declines = DeclineLongReach,
    .trace_legend = "A state is how many numbers are left. The ring keeps only whether it is "
                    "won.",
});

}  // namespace
}  // namespace ladder::count_game
