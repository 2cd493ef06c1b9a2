// The space-optimized rung loses its time to one mispredicted branch a value: how many leave the
// spine? Nearly all that leave were seen just before, so they are still next door in the input.
// Keep one bit for each of the last 16 values, set while it is on the spine. One vector comparison
// then tells which of them leave, and one compressing store lists them, with no branch.
//
// Exact, because the steps are the same as below: only the top of the spine is kept differently.
// A value that outlasts the window moves to the spine in memory, which is popped as before.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "approaches/build_heap/problem.h"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/build_heap/tuned.cc"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladder::build_heap::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Value = std::int32_t;
using Tag = hn::CappedTag<Value, 16>;

constexpr std::size_t kWindow = 16;
constexpr std::size_t kStretch = 1024;
constexpr std::size_t kFewestLanes = 8;  // With fewer, the branches are cheaper.

// In `pre_order`, [0, height) is the spine, root first, and [listed, size) is the end of the
// answer. The gap between them has a cell for each value that is still to come.
struct Scan {
  const Value* in_order;
  Value* pre_order;
  std::size_t height;
  std::size_t listed;

  void PopDownTo(Value value) {
    while (height > 0 && pre_order[height - 1] >= value) pre_order[--listed] = pre_order[--height];
  }
};

// Both take the values of [first, end), from the right. There is at least one.
HWY_NOINLINE Scan RunScalar(Scan scan, std::size_t first, std::size_t end) {
  Value latest = scan.in_order[end - 1];  // The top of the spine, kept out of memory.
  scan.PopDownTo(latest);
  for (std::size_t node = end - 1; node-- > first;) {
    const Value value = scan.in_order[node];
    if (latest < value) {
      scan.pre_order[scan.height++] = latest;
    } else {
      scan.pre_order[--scan.listed] = latest;
      scan.PopDownTo(value);
    }
    latest = value;
  }
  scan.pre_order[scan.height++] = latest;
  return scan;
}

// A window must fit after `end`, and before `first`, so that the gap can take a whole vector.
HWY_NOINLINE Scan RunInWindow(Scan scan, std::size_t first, std::size_t end) {
  const Tag d;
  std::uint64_t on_spine = 0;  // Bit i stands for window[i].
  for (std::size_t node = end; node-- > first;) {
    const Value value = scan.in_order[node];
    const Value* const window = scan.in_order + node + 1;
    std::uint64_t staying = 0;
    for (std::size_t i = 0; i < kWindow; i += hn::Lanes(d)) {
      const auto values = hn::LoadU(d, window + i);
      std::uint64_t lower = 0;
      hn::StoreMaskBits(d, hn::Lt(values, hn::Set(d, value)),
                        reinterpret_cast<std::uint8_t*>(&lower));
      const std::uint64_t leaving = on_spine >> i & ~lower & ((1U << hn::Lanes(d)) - 1);
      const auto mask = hn::LoadMaskBits(d, reinterpret_cast<const std::uint8_t*>(&leaving));
      // The listing grows downwards. The other lanes land in the gap, where they do no harm.
      hn::StoreU(hn::Reverse(d, hn::Compress(values, mask)), d,
                 scan.pre_order + scan.listed - hn::Lanes(d));
      scan.listed -= hwy::PopCount(leaving);
      staying |= lower << i;
    }
    on_spine &= staying;
    scan.PopDownTo(value);
    scan.pre_order[scan.height] = window[kWindow - 1];
    scan.height += on_spine >> (kWindow - 1);
    on_spine = (on_spine << 1 | 1) & 0xffff;
  }
  for (std::size_t i = kWindow; i-- > 0;) {
    if (on_spine >> i & 1) scan.pre_order[scan.height++] = scan.in_order[first + i];
  }
  return scan;
}

// Judged by the last few values: whether neighbours rise about as often as they fall. If not, the
// branches predict well, and are quicker than vectors.
bool IsShuffled(const Value* end) {
  std::size_t rises = 0;
  for (const Value* value = end - kWindow; value + 1 < end; ++value)
    rises += value[0] < value[1] ? 1 : 0;
  return rises > 2 && rises < kWindow - 3;
}

Listing Solve(const Listing& in_order) {
  Listing pre_order(in_order.size());
  Scan scan{in_order.data(), pre_order.data(), 0, in_order.size()};
  std::size_t end = in_order.size();
  while (hn::Lanes(Tag()) >= kFewestLanes && end >= 2 * kWindow) {
    const bool at_edge = end == in_order.size();
    const std::size_t first =
        at_edge ? end - kWindow : std::max(kWindow + kStretch, end) - kStretch;
    scan = at_edge || !IsShuffled(in_order.data() + end) ? RunScalar(scan, first, end)
                                                         : RunInWindow(scan, first, end);
    end = first;
  }
  RunScalar(scan, 0, end);
  return pre_order;
}

}  // namespace
}  // namespace ladder::build_heap::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladder::build_heap {
namespace {

HWY_EXPORT(Solve);

const Approach<BuildHeap> kApproach({
    .name = "tuned",
    .rung = Rung::kTuned,
    .time = "n",
    .heap = "1",
    .stack = "1",
    .solve = +[](const Listing& in_order) { return HWY_DYNAMIC_DISPATCH(Solve)(in_order); },
});

}  // namespace
}  // namespace ladder::build_heap
#endif
