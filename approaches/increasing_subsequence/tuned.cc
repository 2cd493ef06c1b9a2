// A binary search of the tails mispredicts half of its branches, and without branches it waits on
// each load. So search for a batch of values at once, in the tails as they stood before the batch:
// no search then waits for another. Each goes down a tree, comparing 8 tails at a step.
//
// Exact, because a tail only ever falls. The place found in the old tails is never past the true
// one, and the value walks on from there, over the few tails that its own batch has lowered.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "approaches/increasing_subsequence/problem.h"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/increasing_subsequence/tuned.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladder::increasing_subsequence::HWY_NAMESPACE {
namespace {

constexpr std::size_t kBatch = 32;
constexpr std::size_t kUnrolled = 8;  // A loop so short is unrolled by the compiler.
constexpr int kNodeBits = 3;
constexpr std::size_t kNode = 1 << kNodeBits;
constexpr std::size_t kWidestTop = 16;
constexpr std::size_t kLevels = 10;
static_assert(kMaxValues >> (kNodeBits * (kLevels - 1)) == 0);

// Fills the room after the last tail. No value is above it, so no search passes it.
constexpr Value kNoTail = std::numeric_limits<Value>::max();

using Batch = std::span<const Value, kBatch>;
using Places = std::array<std::uint32_t, kBatch>;

// How many of a node's tails are below `value`. The last of them is not.
HWY_INLINE std::size_t CountBelow(const Value* node, Value value) {
#if HWY_MAX_BYTES >= 32 && !HWY_HAVE_SCALABLE
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::FixedTag<Value, kNode> d;
  return hn::CountTrue(d, hn::Lt(hn::LoadU(d, node), hn::Set(d, value)));
#else  // Narrow vectors take more instructions than halving does.
  std::size_t count = 0;
  for (std::size_t half = kNode / 2; half > 0; half /= 2)
    count += half * static_cast<std::size_t>(node[count + half - 1] < value);
  return count;
#endif
}

class Tails {
 public:
  Tails() { Reserve(2 * kBatch); }

  std::size_t size() const { return size_; }

  void Take(Batch batch) {
    if (size_ + kBatch > capacity_) Reserve(2 * capacity_);
    Value* const tails = levels_[0];
    // A batch that is sorted may need no search: it is appended, or lowers only the first tail.
    if ((size_ == 0 || batch.front() > tails[size_ - 1]) && IsInOrder(batch, std::less())) {
      for (const Value value : batch) Set(size_++, value);
    } else if (batch.front() <= tails[0] && IsInOrder(batch, std::greater_equal())) {
      tails[0] = batch.back();
      size_ = std::max<std::size_t>(size_, 1);
    } else {
      Lower(batch, Search(batch));
    }
  }

 private:
  // With no early exit, the compiler makes vectors of it.
  template <class Order>
  static bool IsInOrder(Batch batch, Order order) {
    unsigned breaks = 0;
    for (std::size_t i = 1; i < kBatch; ++i) breaks += order(batch[i - 1], batch[i]) ? 0 : 1;
    return breaks == 0;
  }

  // For each value, how many tails are below it.
  HWY_INLINE Places Search(Batch batch) const {
    std::size_t level = 0;
    std::size_t width = size_;
    for (; width > kWidestTop; width /= kNode) ++level;

    // All meet the same tails at the top, so there a lane holds a value, and not a tail.
    const Value* const top = levels_[level];
    Places places;  // Not cleared, which would cost as much as the top.
    for (std::size_t i = 0; i < kBatch; ++i) places[i] = top[0] < batch[i] ? 1 : 0;
    for (std::size_t place = 1; place < width; ++place) {
      for (std::size_t i = 0; i < kBatch; ++i) places[i] += top[place] < batch[i] ? 1 : 0;
    }
    while (level-- > 0) {
      const Value* const nodes = levels_[level];
      for (std::size_t group = 0; group < kBatch; group += kUnrolled) {
        for (std::size_t i = 0; i < kUnrolled; ++i) {
          const std::uint32_t first = places[group + i] * kNode;
          places[group + i] = first + CountBelow(nodes + first, batch[group + i]);
        }
      }
    }
    return places;
  }

  HWY_INLINE void Lower(Batch batch, const Places& places) {
    Value* const tails = levels_[0];
    Value* const lasts = levels_[1];
    std::size_t size = size_;
    for (std::size_t i = 0; i < kBatch; ++i) {
      const Value value = batch[i];
      std::size_t place = places[i];
      while (HWY_UNLIKELY(tails[place] < value)) ++place;
      tails[place] = value;
      // Level 1 changes too often for a branch to be predicted, so it is copied every time.
      lasts[place / kNode] = tails[place | (kNode - 1)];
      if (HWY_UNLIKELY((place + 1) % (kNode * kNode) == 0)) Set(place, value);
      size = std::max(size, place + 1);
    }
    size_ = size;
  }

  HWY_INLINE void Set(std::size_t place, Value value) {
    levels_[0][place] = value;
    for (std::size_t level = 1; (place + 1) % kNode == 0; ++level) {
      place /= kNode;
      levels_[level][place] = value;
    }
  }

  HWY_NOINLINE void Reserve(std::size_t capacity) {
    // Whole nodes, with one to spare for a search that passes every tail.
    const auto room = [&](std::size_t level) {
      return ((capacity >> (kNodeBits * level)) / kNode + 1) * kNode;
    };
    std::size_t total = kNode;
    for (std::size_t level = 0; level < kLevels; ++level) total += room(level);
    const Values old = std::exchange(storage_, Values(total, kNoTail));

    // No node straddles a cache line.
    Value* next = storage_.data();
    next += -reinterpret_cast<std::uintptr_t>(next) / sizeof(Value) % kNode;
    for (std::size_t level = 0; level < kLevels; next += room(level++)) {
      std::copy_n(levels_[level], size_ >> (kNodeBits * level), next);
      levels_[level] = next;
    }
    capacity_ = capacity;
  }

  Values storage_;
  // Level 0 is the tails, and each level above has the last of every node of the one below.
  std::array<Value*, kLevels> levels_{};
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

Length Solve(const Values& values) {
  Tails tails;
  std::span<const Value> left = values;
  for (; left.size() >= kBatch; left = left.subspan(kBatch)) tails.Take(left.first<kBatch>());
  if (!left.empty()) {
    std::array<Value, kBatch> padded{};
    padded.fill(left.back());  // A value that is repeated changes nothing.
    std::ranges::copy(left, padded.begin());
    tails.Take(padded);
  }
  return static_cast<Length>(tails.size());
}

}  // namespace
}  // namespace ladder::increasing_subsequence::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladder::increasing_subsequence {
namespace {

HWY_EXPORT(Solve);

const Approach<IncreasingSubsequence> kApproach({
    .name = "tuned",
    .rung = Rung::kTuned,
    .time = "<= n log n",
    .heap = "n",
    .stack = "1",
    .by_shape = {{.shape = "random", .heap = "<= sqrt n"},
                 {.shape = "increasing", .time = "n"},
                 {.shape = "decreasing", .time = "n", .heap = "1"},
                 {.shape = "few-values", .time = "n", .heap = "1"}},
    .solve = +[](const Values& values) { return HWY_DYNAMIC_DISPATCH(Solve)(values); },
});

}  // namespace
}  // namespace ladder::increasing_subsequence
#endif
