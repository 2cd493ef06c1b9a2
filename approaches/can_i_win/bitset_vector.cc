// The bitset rung, a vector at a time: up to 512 sets, which differ only in the numbers 1 to 9.
// Playing one of the lowest six is a shift within each lane, and playing the next three moves whole
// lanes. Rounds of these moves stop as soon as nothing changes, which is exact: moves lead only to
// smaller sets, so just one assignment of outcomes agrees with itself.

#include "approaches/can_i_win/bitset_vector.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>

#include "ladder/trace.h"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/can_i_win/bitset_vector.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladder::can_i_win::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Word = std::uint64_t;

constexpr std::size_t kLanes = HWY_HAVE_SCALABLE ? 2 : std::min<std::size_t>(8, HWY_LANES(Word));
constexpr int kInWord = 6;
constexpr int kLow = kInWord + std::countr_zero(kLanes);
constexpr std::int64_t kLowSum = SumUpTo(kLow);

using Tag = hn::CappedTag<Word, kLanes>;
using Vector = hn::Vec<Tag>;
using Words = std::array<Word, kLanes>;  // Bit b of word w stands for the low numbers 64 w + b.

template <class Predicate>
constexpr Words SetsWhere(Predicate holds) {
  Words words = {};
  for (Numbers low = 0; low < 64 * kLanes; ++low) words[low / 64] |= Word{holds(low)} << (low % 64);
  return words;
}

// kHolding[i] marks the sets that hold the number i + 1.
constexpr auto kHolding = [] {
  std::array<Words, kLow> holding = {};
  for (int i = 0; i < kLow; ++i)
    holding[i] = SetsWhere([i](Numbers low) { return (low >> i & 1) != 0; });
  return holding;
}();

// kSumAtLeast[s] marks the sets whose low numbers sum to s or more.
constexpr auto kSumAtLeast = [] {
  std::array<Words, kLowSum + 2> at_least = {};
  for (Numbers low = 0; low < 64 * kLanes; ++low) {
    for (std::int64_t sum = Sum(low); sum >= 0; --sum)
      at_least[sum][low / 64] |= Word{1} << (low % 64);
  }
  return at_least;
}();

// The sets that win by playing one of the numbers from i + 1 to kLow.
template <int i = 0>
HWY_INLINE Vector WonByLow(Vector lost) {
  const Tag d;
  if constexpr (i == kLow) {
    return hn::Zero(d);
  } else {
    Vector moved = lost;
    if constexpr (i < kInWord) {
      moved = hn::ShiftLeft<(1 << i)>(lost);
    } else {
      const Vector without = hn::AndNot(hn::Set(d, Word{1} << (i - kInWord)), hn::Iota(d, 0));
      moved = hn::TableLookupLanes(lost, hn::IndicesFromVec(d, without));
    }
    return hn::OrAnd(WonByLow<i + 1>(lost), moved, hn::LoadU(d, kHolding[i].data()));
  }
}

bool Solve(const Game& game) {
  const Tag d;
  const Numbers all = AllUpTo(game.max);
  // The game is over, and lost for the player to move, once the unused numbers sum to this or less.
  const std::int64_t spare = SumUpTo(game.max) - game.total;
  // Each vector is written before it is read, so the table is not cleared.
  struct alignas(sizeof(Words)) Lost {
    Words words;
  };
  const auto table = std::make_unique_for_overwrite<Lost[]>((all >> kLow) + 1);

  for (Numbers high = 0; high <= all >> kLow; ++high) {
    Vector won_by_high = hn::Zero(d);
    std::int64_t high_sum = 0;
    for (Numbers untried = high; untried != 0; untried &= untried - 1) {
      won_by_high =
          hn::Or(won_by_high, hn::Load(d, table[high ^ Only(Smallest(untried))].words.data()));
      LADDER_TRACE(InTable("lost"), Reads(high ^ Only(Smallest(untried))));
      high_sum += kLow + Smallest(untried);
    }
    const auto least_low_sum = std::clamp<std::int64_t>(spare + 1 - high_sum, 0, kLowSum + 1);
    const Vector in_play = hn::LoadU(d, kSumAtLeast[least_low_sum].data());

    const Vector candidates = hn::Not(hn::And(won_by_high, in_play));
    Vector lost = candidates;
    bool settled = false;
    for ([[maybe_unused]] int round = 1; !settled; ++round) {
      const Vector next = hn::AndNot(hn::And(WonByLow(lost), in_play), candidates);
      settled = hn::AllTrue(d, hn::Eq(next, lost));
      lost = next;
      LADDER_TRACE(InTable("round"), UpdatesSlot(0, AsBits(hn::GetLane(lost), all + 1), round));
    }
    hn::Store(lost, d, table[high].words.data());
    LADDER_TRACE(InTable("round"), ReadsSlot(0), FreesSlot(0));
    LADDER_TRACE(InTable("lost"), Fills(AsBits(table[high].words, all + 1), high));
  }
  return (table[all >> kLow].words[all / 64 % kLanes] >> (all % 64) & 1) == 0;
}

}  // namespace
}  // namespace ladder::can_i_win::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladder::can_i_win {
namespace {

HWY_EXPORT(Solve);

const Approach<CanIWin> kApproach({
    .name = "bitset-vector",
    .rung = Rung::kBitset,
    // In any table that fits in memory, the n / 2 loads a vector never outgrow its rounds, which
    // get fewer as n rises. So the tight bound could not be told from 2^n.
    .time = "<= n 2^n",
    .heap = "2^n",
    .stack = "1",
    .solve = SolveByVectors,
    .declines = DeclineHugeTable,
    .trace_legend = "Bit b, from the right, is whether the player to move loses when b, in "
                    "binary, marks the low numbers that are unused. lost(h) is the vector in "
                    "which h marks the higher ones, and round(r) is its first word after r rounds.",
});

}  // namespace

bool SolveByVectors(const Game& game) {
  if (const std::optional<bool> answer = Foregone(game)) return *answer;
  return HWY_DYNAMIC_DISPATCH(Solve)(game);
}

}  // namespace ladder::can_i_win
#endif
