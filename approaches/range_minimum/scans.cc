#include "approaches/range_minimum/scans.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/range_minimum/scans.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladder::range_minimum::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t kStep = 16;
using Tag = hn::CappedTag<Value, kStep>;

// A window is read in a fixed number of vectors, and those that would pass the end of the range
// move back. kStarts[last][i] is the lesser of the two, which is quicker looked up than worked out.
alignas(64) constexpr auto kStarts = [] {
  std::array<std::array<std::uint8_t, kWindow>, kWindow> starts{};
  for (std::size_t last = 0; last < kWindow; ++last) {
    for (std::size_t i = 0; i < kWindow; ++i) starts[last][i] = std::min(last, i);
  }
  return starts;
}();

// For a range that is shorter than a vector: raising the lanes to these, read from kWindow - count
// on, leaves the first `count` and hides the rest.
alignas(64) constexpr auto kFloors = [] {
  std::array<Value, kWindow + kStep> floors{};
  for (std::size_t i = 0; i < floors.size(); ++i)
    floors[i] = i < kWindow ? std::numeric_limits<Value>::min() : kHighest;
  return floors;
}();

HWY_INLINE Value OfFew(const Value* values, std::size_t count) {
  Value minimum = kHighest;
  for (std::size_t i = 0; i < count; ++i) minimum = std::min(minimum, values[i]);
  return minimum;
}

// One lane at a time, Highway's loops would be slower than what the compiler makes of plain ones.
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

inline Value OfMany(const Value* values, std::size_t count) { return OfFew(values, count); }

Value OfWindow(const Value* values, std::size_t count) {
  constexpr std::size_t kLanes = 4;
  const auto& starts = kStarts[std::max(count, kLanes) - kLanes];
  Value minimum = kHighest;
#pragma GCC unroll 1  // Left as a loop, it is the one that becomes a vector.
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    Value own = values[lane];
    for (std::size_t i = kLanes; i < kWindow; i += kLanes)
      own = std::min(own, values[starts[i] + lane]);
    minimum = std::min(minimum, std::max(own, kFloors[kWindow - count + lane]));
  }
  return minimum;
}

#else

HWY_INLINE hn::Vec<Tag> LoadStep(const Value* values) {
  const Tag d;
  auto minima = hn::LoadU(d, values);
  for (std::size_t i = hn::Lanes(d); i < kStep; i += hn::Lanes(d))
    minima = hn::Min(minima, hn::LoadU(d, values + i));
  return minima;
}

// The last step may overlap the one before it.
inline Value OfMany(const Value* values, std::size_t count) {
  auto minima = LoadStep(values + count - kStep);
  for (std::size_t i = 0; i + kStep < count; i += kStep)
    minima = hn::Min(minima, LoadStep(values + i));
  return hn::GetLane(hn::MinOfLanes(Tag(), minima));
}

Value OfWindow(const Value* values, std::size_t count) {
  const Tag d;
  const std::size_t lanes = hn::Lanes(d);
  const auto& starts = kStarts[std::max(count, lanes) - lanes];
  auto minima = hn::LoadU(d, values);
  for (std::size_t i = lanes; i < kWindow; i += lanes)
    minima = hn::Min(minima, hn::LoadU(d, values + starts[i]));
  minima = hn::Max(minima, hn::LoadU(d, &kFloors[kWindow - count]));
  return hn::GetLane(hn::MinOfLanes(d, minima));
}

#endif

void OfBlocks(std::span<const Value> values, std::size_t width, Value* minima) {
  std::size_t first = 0;
  for (; first + width <= values.size(); first += width) *minima++ = OfMany(&values[first], width);
  if (first < values.size()) *minima = OfFew(&values[first], values.size() - first);
}

// The compiler makes vectors of this by itself, as wide as the target has.
void OfPairs(const Value* left, const Value* right, std::size_t count, Value* HWY_RESTRICT lesser) {
  for (std::size_t i = 0; i < count; ++i) lesser[i] = std::min(left[i], right[i]);
}

const Scans* OwnScans() {
  static constexpr Scans kScans = {OfMany, OfWindow, OfBlocks, OfPairs};
  return &kScans;
}

}  // namespace
}  // namespace ladder::range_minimum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladder::range_minimum {
namespace {

HWY_EXPORT(OwnScans);

}  // namespace

const Scans& Scans::Best() { return *HWY_DYNAMIC_DISPATCH(OwnScans)(); }

}  // namespace ladder::range_minimum
#endif
