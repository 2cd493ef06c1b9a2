// The space-optimized rung loses its time to one mispredicted branch a value: how many leave the
// spine? Hold the top of the spine in a vector instead. It is sorted, so one comparison tells which
// lanes stay, and one store lists all those that leave, with no branch.
//
// The steps are the same as below, so it is exact. A value that would reach past either end of the
// vector takes a scalar step, and so do stretches that are nearly sorted, whose branches predict.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>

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

constexpr std::size_t kStretch = 512;
constexpr std::size_t kSample = 32;
constexpr std::size_t kFewestLanes = 8;  // With fewer, too many values would need a scalar step.

// In `pre_order`, [0, height) is the spine, root first, and [listed, size) is the end of the
// answer. The gap between them has a cell for each value that is still to come.
struct Scan {
  const Value* in_order;
  Value* pre_order;
  std::size_t height;
  std::size_t listed;

  std::size_t Left() const { return listed - height; }

  void Step(Value value) {
    while (height > 0 && pre_order[height - 1] >= value) pre_order[--listed] = pre_order[--height];
    pre_order[height++] = value;
  }
};

// Judged by a sample: whether neighbours rise about as often as they fall.
bool IsShuffled(const Value* values) {
  std::size_t rises = 0;
  for (std::size_t i = 0; i < kSample; ++i) rises += values[i] < values[i + 1] ? 1 : 0;
  return rises > kSample / 8 && rises < kSample - kSample / 8;
}

// Takes values until only `end` are left, or until one does not fit the vector.
HWY_INLINE void RunInVector(Scan& scan, std::size_t end) {
  const Tag d;
  const std::size_t lanes = hn::Lanes(d);
  const auto empty = hn::Set(d, std::numeric_limits<Value>::max());
  const auto one_down = hn::IndicesFromVec(d, hn::Max(hn::Iota(d, -1), hn::Zero(d)));
  const auto last_lane = hn::Set(d, static_cast<Value>(lanes - 1));

  std::size_t node = scan.Left();
  std::size_t held = std::min(scan.height, lanes / 2);
  const std::size_t base = scan.height - held;
  auto top = hn::IfThenElse(hn::FirstN(d, held), hn::LoadU(d, scan.pre_order + base), empty);
  for (; node > end; --node) {
    const auto value = hn::Set(d, scan.in_order[node - 1]);
    const std::size_t staying = hn::CountTrue(d, hn::Lt(top, value));
    if (staying == 0 || staying == lanes) break;
    // The spine's top goes to the last lane, just under what is listed. Lanes that have not left
    // land in the gap, where they do no harm.
    const auto top_last =
        hn::And(hn::Add(hn::Iota(d, 0), hn::Set(d, static_cast<Value>(held))), last_lane);
    hn::StoreU(hn::TableLookupLanes(top, hn::IndicesFromVec(d, top_last)), d,
               scan.pre_order + node + base + held - lanes);
    // A lane is filled if the one below it stays.
    top = hn::IfThenElse(hn::Lt(hn::TableLookupLanes(top, one_down), value), hn::Min(top, value),
                         empty);
    held = staying + 1;
  }
  hn::StoreU(top, d, scan.pre_order + base);
  scan.height = base + held;
  scan.listed = scan.height + node;
}

Listing Solve(const Listing& in_order) {
  const std::size_t lanes = hn::Lanes(Tag());
  Listing pre_order(in_order.size());
  Scan scan{in_order.data(), pre_order.data(), 0, in_order.size()};

  // Vectors are stored into the gap, so it must stay as wide as one.
  while (lanes >= kFewestLanes && scan.Left() > lanes + kSample) {
    const std::size_t end = std::max(lanes + kStretch, scan.Left()) - kStretch;
    if (IsShuffled(&in_order[end])) {
      for (RunInVector(scan, end); scan.Left() > end; RunInVector(scan, end))
        scan.Step(in_order[scan.Left() - 1]);
    } else {
      for (std::size_t node = scan.Left(); node-- > end;) scan.Step(in_order[node]);
    }
  }
  for (std::size_t node = scan.Left(); node-- > 0;) scan.Step(in_order[node]);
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
