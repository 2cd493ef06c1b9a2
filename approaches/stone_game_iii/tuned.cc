// The recurrence is one long chain, but it forgets: started from a wrong guess of the right parity,
// it falls into step with the true run after some thousands of stones. So cut the row into a chunk
// for each vector lane, and run them all at once from a guess. Then start each lane again from
// where the one before it ended, and stop once all have met their earlier runs.
//
// Exact, because a lane's result is used only if it started from the true state; any other chunk is
// done again in scalar code. Short rows and wide values have no time to forget, and skip the lanes.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "approaches/stone_game_iii/problem.h"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/stone_game_iii/tuned.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladder::stone_game_iii::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Stones = std::span<const std::int32_t>;

// The best margin at a position, for a player who may take up to one, two or three stones.
struct State {
  Margin one = 0;
  Margin two = 0;
  Margin three = 0;

  bool operator==(const State&) const = default;
};

// Taking up to k stones is taking one, or one and then up to k - 1 more.
State RunScalar(Stones stones, State state) {
  for (std::size_t first = stones.size(); first-- > 0;) {
    const Margin stone = stones[first];
    const Margin one = stone - state.three;
    state = {one, std::max(one, stone + state.one), std::max(one, stone + state.two)};
  }
  return state;
}

// Lanes that are only emulated would be slower than none.
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
Margin Solve(const Row& stones) { return RunScalar(stones, {}).three; }
#else

// More lanes would mean shorter chunks, and the time to forget stays the same.
constexpr std::size_t kLanes = HWY_MAX_BYTES >= 32 && !HWY_HAVE_SCALABLE ? 8 : 4;
constexpr std::size_t kShortestChunk = 4096;
constexpr std::size_t kLongestChunk = 48 << 10;
constexpr std::size_t kSegment = 512;  // Stones between checkpoints.
constexpr int kRuns = 4;
// A stone moves a margin by at most its own value, so these keep a lane within 32 bits.
constexpr std::int32_t kStoneLimit = 2048;
constexpr Margin kMarginLimit = 1 << 30;
static_assert(kLanes * kLongestChunk * kStoneLimit < kMarginLimit);

using Tag = hn::FixedTag<std::int32_t, kLanes>;
using Vector = hn::Vec<Tag>;

// A state for each lane. Lane 0 has the chunk at the start of the row, and so comes last.
struct States {
  std::array<std::int32_t, kLanes> one, two, three;

  State Get(std::size_t lane) const { return {one[lane], two[lane], three[lane]}; }
  void Set(std::size_t lane, const State& state) {
    one[lane] = state.one;
    two[lane] = state.two;
    three[lane] = state.three;
  }
  bool operator==(const States&) const = default;
};

// Four stones from one chunk in each 128-bit block; the blocks' chunks are `apart`.
template <class D>
hn::Vec<D> LoadFours(D d, const std::int32_t* stones, std::size_t apart) {
  if constexpr (hn::MaxLanes(D()) == 4) {
    return hn::LoadU(d, stones);
  } else {
    return hn::Combine(d, hn::LoadU(hn::Half<D>(), stones + apart),
                       hn::LoadU(hn::Half<D>(), stones));
  }
}

// RunScalar on the stones [first, end) of every chunk. Four at a time are transposed into lanes.
void RunLanes(const std::int32_t* stones, std::size_t chunk, std::size_t first, std::size_t end,
              States& states) {
  const Tag d;
  const hn::RepartitionToWide<Tag> pairs;
  // A margin is the sum of the stones left, less twice the other player's score. In those terms a
  // stone costs fewer operations. Only the sum's parity matters, so it starts anywhere.
  Vector sum = hn::LoadU(d, states.three.data());
  const auto score_of = [&](const std::int32_t* margins) HWY_ATTR {
    return hn::Sub(hn::ShiftRight<1>(sum), hn::ShiftRight<1>(hn::LoadU(d, margins)));
  };
  Vector one = score_of(states.one.data());
  Vector two = score_of(states.two.data());
  Vector score = sum;
  // Two stones at once. The second's score need not wait for the first's, since taking that from
  // the sum only undoes a subtraction. So the chain is three operations long, and not four.
  const auto step = [&](auto first_stones, auto second_stones) HWY_ATTR {
    const Vector three = hn::Min(score, two);
    const Vector other_two = hn::Min(score, one);
    const Vector stone = hn::BitCast(d, second_stones);
    sum = hn::Add(sum, hn::BitCast(d, first_stones));
    one = hn::Sub(sum, three);
    two = hn::Min(one, score);
    sum = hn::Add(sum, stone);
    score = hn::Max(hn::Add(stone, three), hn::Sub(sum, other_two));
  };
#pragma GCC unroll 2
  for (const std::int32_t* at = stones + end; at != stones + first;) {
    at -= 4;
    const Vector a = LoadFours(d, at, 4 * chunk);
    const Vector b = LoadFours(d, at + chunk, 4 * chunk);
    const Vector c = LoadFours(d, at + 2 * chunk, 4 * chunk);
    const Vector e = LoadFours(d, at + 3 * chunk, 4 * chunk);
    const auto late_ab = hn::BitCast(pairs, hn::InterleaveUpper(d, a, b));
    const auto late_ce = hn::BitCast(pairs, hn::InterleaveUpper(d, c, e));
    step(hn::InterleaveUpper(pairs, late_ab, late_ce),
         hn::InterleaveLower(pairs, late_ab, late_ce));
    const auto early_ab = hn::BitCast(pairs, hn::InterleaveLower(d, a, b));
    const auto early_ce = hn::BitCast(pairs, hn::InterleaveLower(d, c, e));
    step(hn::InterleaveUpper(pairs, early_ab, early_ce),
         hn::InterleaveLower(pairs, early_ab, early_ce));
  }
  hn::StoreU(hn::Sub(sum, hn::Add(one, one)), d, states.one.data());
  hn::StoreU(hn::Sub(sum, hn::Add(two, two)), d, states.two.data());
  hn::StoreU(hn::Sub(hn::Add(score, score), sum), d, states.three.data());
}

// A margin has the parity of the stones that are left. Guesses that much for each lane, and is
// false if a stone or `entry` is too large for the lanes.
bool Guess(Stones stones, const State& entry, States& starts) {
  if (std::max({entry.one, entry.two, entry.three}) > kMarginLimit ||
      std::min({entry.one, entry.two, entry.three}) < -kMarginLimit) {
    return false;
  }
  const hn::CappedTag<std::uint32_t, 16> d;
  const std::size_t chunk = stones.size() / kLanes;
  Margin parity = entry.three & 1;
  for (std::size_t lane = kLanes; lane-- > 0;) {
    starts.Set(lane, lane == kLanes - 1 ? entry : State{parity, parity, parity});
    const auto* const values = reinterpret_cast<const std::uint32_t*>(&stones[lane * chunk]);
    const auto raised = [&](std::size_t i) HWY_ATTR {
      return hn::Add(hn::LoadU(d, values + i), hn::Set(d, kStoneLimit));
    };
    // The two ragged ends make up one vector, and no load between them straddles a cache line.
    const std::size_t lanes = hn::Lanes(d);
    const std::size_t head = -reinterpret_cast<std::uintptr_t>(values) / sizeof(*values) % lanes;
    auto sum = hn::IfThenElse(hn::FirstN(d, head), raised(0), raised(chunk - lanes));
    auto bits = sum;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < chunk - lanes; i += lanes) {
      sum = hn::Add(sum, raised(head + i));
      bits = hn::Or(bits, raised(head + i));
    }
    if (hn::GetLane(hn::MaxOfLanes(d, bits)) >= 2 * kStoneLimit) return false;
    parity ^= hn::GetLane(hn::SumOfLanes(d, sum)) & 1;
  }
  return true;
}

State RunBlock(Stones stones, State state) {
  const std::size_t chunk = stones.size() / kLanes;
  States starts{};
  if (!Guess(stones, state, starts)) return RunScalar(stones, state);

  // checkpoints[i] is where the run from `starts` stands at stone i * kSegment of each chunk.
  std::array<States, kLongestChunk / kSegment> checkpoints{};
  for (int run = 0; run < kRuns; ++run) {
    const States earlier = starts;
    for (std::size_t lane = 1; run > 0 && lane < kLanes; ++lane)
      starts.Set(lane - 1, checkpoints[0].Get(lane));
    if (run > 0 && starts == earlier) break;
    States states = starts;
    for (std::size_t i = (chunk + kSegment - 1) / kSegment; i-- > 0;) {
      RunLanes(stones.data(), chunk, i * kSegment, std::min(chunk, (i + 1) * kSegment), states);
      if (run > 0 && states == checkpoints[i]) break;
      checkpoints[i] = states;
    }
  }
  for (std::size_t lane = kLanes; lane-- > 0;) {
    state = state == starts.Get(lane) ? checkpoints[0].Get(lane)
                                      : RunScalar(stones.subspan(lane * chunk, chunk), state);
  }
  return state;
}

Margin Solve(const Row& row) {
  Stones stones = row;
  State state;
  while (stones.size() >= kLanes * kShortestChunk) {
    // An odd number of cache lines, so that the chunks do not compete for the same cache sets.
    const std::size_t chunk = (std::min(stones.size() / kLanes, kLongestChunk) - 16) / 32 * 32 + 16;
    state = RunBlock(stones.last(kLanes * chunk), state);
    stones = stones.first(stones.size() - kLanes * chunk);
  }
  return RunScalar(stones, state).three;
}
#endif

}  // namespace
}  // namespace ladder::stone_game_iii::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladder::stone_game_iii {
namespace {

HWY_EXPORT(Solve);

const Approach<StoneGame> kApproach({
    .name = "tuned",
    .rung = Rung::kTuned,
    .time = "n",
    .heap = "1",
    .stack = "1",
    .solve = +[](const Row& stones) { return HWY_DYNAMIC_DISPATCH(Solve)(stones); },
});

}  // namespace
}  // namespace ladder::stone_game_iii
#endif
