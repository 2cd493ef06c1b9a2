// Count scores instead of margins: a player gets all that is left, less the opponent's best score,
// so the best move is the minimum of a sliding window, which a monotonic queue keeps at its front.
// The cost does not grow with the window. With a window of 3 that buys nothing, and the queue's
// unpredictable branches make this slower than the rung below.

#include <array>

#include "approaches/stone_game_iii/problem.h"
#include "ladder/trace.h"

namespace ladder::stone_game_iii {
namespace {

struct Position {
  std::size_t first;   // The first stone left.
  std::int64_t score;  // The best score of the player to move.
};

Margin Solve(const Row& stones) {
  // A ring that holds [front, back): the window's positions, with scores rising from the front.
  constexpr std::size_t kRing = kMaxTake + 1;
  std::array<Position, kRing> queue = {{{stones.size(), 0}}};
  std::size_t front = 0;
  std::size_t back = 1;
  LADDER_TRACE(InTable("queue"), FillsSlot(0, 0, stones.size()));

  std::int64_t left = 0;
  std::int64_t score = 0;
  for (std::size_t first = stones.size(); first-- > 0;) {
    if (queue[front % kRing].first > first + kMaxTake) ++front;
    left += stones[first];
    score = left - queue[front % kRing].score;
    LADDER_TRACE(InTable("queue"), KeepsSlots(front, back), ReadsSlot(front));
    LADDER_TRACE(Because("the ", left, " that are left, less the front"));
    while (back > front && queue[(back - 1) % kRing].score >= score) --back;
    queue[back++ % kRing] = {first, score};
    LADDER_TRACE(InTable("queue"), KeepsSlots(front, back - 1), FillsSlot(back - 1, score, first));
  }
  return score - (left - score);
}

const Approach<StoneGame> kApproach({
    .name = "rmq",
    .rung = Rung::kRmq,
    .time = "n",
    .heap = "1",
    .stack = "1",
    .solve = Solve,
    .counter_example = "a window of three is too small for a queue to pay",
    .trace_legend = "queue(first) is the best score of the player to move, with the stones from "
                    "that one on, while it is in the queue.",
});

}  // namespace
}  // namespace ladder::stone_game_iii
