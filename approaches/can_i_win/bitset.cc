// One bit a set. The 64 sets that differ only in the numbers 1 to 6 share a word, and are solved
// together: playing a higher number reads one earlier word, and playing a low one is a shift within
// the word. Like bottom-up it prunes nothing, so the searches still win when the total is small.

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "approaches/can_i_win/problem.h"
#include "ladder/trace.h"

namespace ladder::can_i_win {
namespace {

using Word = std::uint64_t;  // Bit b stands for the set whose low numbers are b.

constexpr int kLow = 6;
constexpr std::int64_t kLowSum = SumUpTo(kLow);

// kHolding[i] marks the sets that hold the number i + 1.
constexpr std::array<Word, kLow> kHolding = {0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc,
                                             0xf0f0f0f0f0f0f0f0, 0xff00ff00ff00ff00,
                                             0xffff0000ffff0000, 0xffffffff00000000};

// kSumAtLeast[s] marks the sets whose low numbers sum to s or more.
constexpr auto kSumAtLeast = [] {
  std::array<Word, kLowSum + 2> at_least = {};
  for (Numbers low = 0; low < 64; ++low) {
    for (std::int64_t sum = Sum(low); sum >= 0; --sum) at_least[sum] |= Word{1} << low;
  }
  return at_least;
}();

// Low moves depend on the word that they are filling. A set is right once its subsets are, so round
// r settles the sets that hold r low numbers.
Word AddLowMoves(Word won_by_high, Word in_play) {
  Word won = won_by_high & in_play;
  for (int round = 1; round <= kLow; ++round) {
    Word won_by_low = 0;
    for (int i = 0; i < kLow; ++i) won_by_low |= (~won << (1 << i)) & kHolding[i];
    won = (won_by_high | won_by_low) & in_play;
    LADDER_TRACE(InTable("round"), UpdatesSlot(0, AsBits(won), round));
  }
  return won;
}

bool Solve(const Game& game) {
  if (const std::optional<bool> answer = Foregone(game)) return *answer;
  const Numbers all = AllUpTo(game.max);
  // The game is over, and lost for the player to move, once the unused numbers sum to this or less.
  const std::int64_t spare = SumUpTo(game.max) - game.total;

  std::vector<Word> won(all / 64 + 1);
  for (Numbers high = 0; high <= all / 64; ++high) {
    Word won_by_high = 0;
    std::int64_t high_sum = 0;
    for (Numbers untried = high; untried != 0; untried &= untried - 1) {
      won_by_high |= ~won[high ^ Only(Smallest(untried))];
      LADDER_TRACE(InTable("won"), Reads(high ^ Only(Smallest(untried))));
      high_sum += kLow + Smallest(untried);
    }
    const auto least_low_sum = std::clamp<std::int64_t>(spare + 1 - high_sum, 0, kLowSum + 1);
    won[high] = AddLowMoves(won_by_high, kSumAtLeast[least_low_sum]);
    LADDER_TRACE(InTable("round"), ReadsSlot(0), FreesSlot(0));
    LADDER_TRACE(InTable("won"), Fills(AsBits(won[high]), high));
  }
  return (won[all / 64] >> (all % 64)) & 1;
}

const Approach<CanIWin> kApproach({
    .name = "bitset",
    .rung = Rung::kBitset,
    .time = "n 2^n",
    .heap = "2^n",
    .stack = "1",
    .solve = Solve,
    .declines = DeclineHugeTable,
    .trace_legend = "Bit b of a word, from the right, is whether the player to move wins when b, "
                    "in binary, marks the unused numbers up to 6. won(h) is the word in which h "
                    "marks the higher ones, and round(r) is that word after r rounds.",
});

}  // namespace
}  // namespace ladder::can_i_win
