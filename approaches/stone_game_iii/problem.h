// Stone Game III (LeetCode 1406). Two players in turn take the first 1, 2 or 3 stones of a row and
// score their values. Alice starts, and both play their best.

#ifndef APPROACHES_STONE_GAME_III_PROBLEM_H_
#define APPROACHES_STONE_GAME_III_PROBLEM_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "ladder/approach.h"

namespace ladder::stone_game_iii {

using Row = std::vector<std::int32_t>;

// The score of the player to move, less the other's. Sums of 32-bit values need 64 bits.
using Margin = std::int64_t;

inline constexpr std::size_t kMaxTake = 3;

struct StoneGame {
  using Input = Row;
  using Answer = Margin;
};

}  // namespace ladder::stone_game_iii

#endif  // APPROACHES_STONE_GAME_III_PROBLEM_H_
