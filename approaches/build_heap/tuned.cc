// The space-optimized rung loses its time to one mispredicted branch a value: how many leave the
// spine? Nearly all that leave were seen just before, so they are still next door in the input.
// Keep one bit for each of the last 8 values, set while it is on the spine. Vector comparisons
// then tell which of them leave, and one shuffle lines them up to be listed, with no branch.
//
// Exact, because the steps are the same as below: only the top of the spine is kept differently.
// A value that outlasts the window moves to the spine in memory, which is popped as before.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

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

// With fewer lanes than the window has values, the branches are cheaper.
#if HWY_MAX_BYTES < 32 || HWY_HAVE_SCALABLE

Listing Solve(const Listing& in_order) {
  Listing pre_order(in_order.size());
  if (!in_order.empty())
    RunScalar({in_order.data(), pre_order.data(), 0, in_order.size()}, 0, in_order.size());
  return pre_order;
}

#else

constexpr std::size_t kWindow = 8;
constexpr std::size_t kSample = 16;
constexpr std::size_t kStretch = 1024;
using Tag = hn::FixedTag<Value, kWindow>;

// For each set of lanes, the shuffle that puts them at the end of a vector, last first. Highway's
// Compress would do, but before AVX-512 it builds such a table on the stack at every call.
alignas(64) constexpr auto kShuffles = [] {
  std::array<std::array<Value, kWindow>, 1 << kWindow> shuffles{};
  for (unsigned set = 0; set < shuffles.size(); ++set) {
    for (unsigned lane = 0, place = kWindow; lane < kWindow; ++lane) {
      if (set >> lane & 1) shuffles[set][--place] = static_cast<Value>(lane);
    }
  }
  return shuffles;
}();

// For eight values at once: bit i of byte k says that values[k + 1 + i] is less than values[k].
HWY_INLINE std::uint64_t LowerInWindows(const Value* values) {
  const Tag d;
  const hn::Rebind<std::uint8_t, Tag> bytes;
  const auto own = hn::LoadU(d, values);
  auto bits = hn::Zero(d);
  for (std::size_t i = kWindow; i > 0; --i) {
    const auto is_lower = hn::Lt(hn::LoadU(d, values + i), own);
    bits = hn::Sub(hn::Add(bits, bits), hn::VecFromMask(d, is_lower));
  }
  return hn::GetLane(hn::BitCast(hn::Full64<std::uint64_t>(), hn::DemoteTo(bytes, bits)));
}

// PopDownTo, with no branch on how many leave unless it is four or more.
HWY_INLINE void PopByCounting(Scan& scan, Value value) {
  constexpr std::size_t kFew = 4;
  if (scan.height >= kFew) {
    std::array<Value, kFew> top{};
    for (std::size_t i = 0; i < kFew; ++i) top[i] = scan.pre_order[scan.height - 1 - i];
    std::size_t leaving = 0;
    for (std::size_t i = 0; i < kFew; ++i) {
      scan.pre_order[scan.listed - 1 - i] = top[i];
      leaving += top[i] >= value ? 1 : 0;
    }
    scan.height -= leaving;
    scan.listed -= leaving;
    if (leaving < kFew) return;
  }
  scan.PopDownTo(value);
}

// Takes whole groups of eight. A window must fit after `end`, and two before `first`, so that the
// gap can take a whole vector.
HWY_NOINLINE Scan RunInWindow(Scan start, std::size_t first, std::size_t end) {
  const Tag d;
  Scan scan = start;           // A local copy stays in registers.
  std::uint64_t on_spine = 0;  // Bit i stands for window[i].
  std::uint64_t upcoming = LowerInWindows(scan.in_order + end - kWindow);
  for (std::size_t group = end; group > first;) {
    group -= kWindow;
    // Comparing a group ahead keeps the loads out of the chain that leads to the stores.
    const std::uint64_t lower =
        std::exchange(upcoming, LowerInWindows(scan.in_order + group - kWindow));
    const auto take = [&](std::size_t k) HWY_ATTR __attribute__((always_inline)) {
      const Value* const window = scan.in_order + group + k + 1;
      const std::uint64_t staying = on_spine & lower >> 8 * k;
      const std::uint64_t leaving = on_spine ^ staying;
      // The listing grows downwards. The other lanes land in the gap, where they do no harm.
      const auto shuffle = hn::SetTableIndices(d, kShuffles[leaving].data());
      hn::StoreU(hn::TableLookupLanes(hn::LoadU(d, window), shuffle), d,
                 scan.pre_order + scan.listed - kWindow);
      scan.listed -= hwy::PopCount(leaving);
      if (staying == 0) [[unlikely]]
        PopByCounting(scan, window[-1]);
      scan.pre_order[scan.height] = window[kWindow - 1];
      scan.height += staying >> (kWindow - 1);
      on_spine = (2 * staying + 1) % (1 << kWindow);
    };
    take(7), take(6), take(5), take(4), take(3), take(2), take(1), take(0);
  }
  for (std::size_t i = kWindow; i-- > 0;) {
    if (on_spine >> i & 1) scan.pre_order[scan.height++] = scan.in_order[first + i];
  }
  return scan;
}

// Judged by the last few values: whether neighbours both rise and fall. If not, the branches
// predict well, and are quicker than vectors.
bool IsShuffled(const Value* end) {
  std::size_t rises = 0;
  std::size_t falls = 0;
  for (const Value* value = end - kSample; value + 1 < end; ++value) {
    rises += value[0] < value[1] ? 1 : 0;
    falls += value[0] > value[1] ? 1 : 0;
  }
  return rises > 2 && falls > 2;
}

Listing Solve(const Listing& in_order) {
  Listing pre_order(in_order.size());
  Scan scan{in_order.data(), pre_order.data(), 0, in_order.size()};
  std::size_t end = in_order.size();
  while (end >= 2 * kSample) {
    const bool at_edge = end == in_order.size();
    const std::size_t first =
        end - (at_edge ? kSample : std::min(kStretch, (end - kSample) / kWindow * kWindow));
    scan = at_edge || !IsShuffled(in_order.data() + end) ? RunScalar(scan, first, end)
                                                         : RunInWindow(scan, first, end);
    end = first;
  }
  if (end > 0) RunScalar(scan, 0, end);
  return pre_order;
}

#endif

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
