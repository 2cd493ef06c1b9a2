// Building Heap (hihoCoder), or the Cartesian tree. Given the in-order listing of a binary
// min-heap, find its pre-order listing. Among equal values, the leftmost is the ancestor.

#ifndef APPROACHES_BUILD_HEAP_PROBLEM_H_
#define APPROACHES_BUILD_HEAP_PROBLEM_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "ladder/approach.h"

namespace ladder::build_heap {

// From 1 to kMaxValues values.
using Listing = std::vector<std::int32_t>;

inline constexpr std::int64_t kMaxValues = 100'000'000;

// An index into the in-order listing. Tables of these are half the size of std::size_t's.
using Position = std::uint32_t;

struct BuildHeap {
  using Input = Listing;   // In-order.
  using Answer = Listing;  // Pre-order.
};

}  // namespace ladder::build_heap

#endif  // APPROACHES_BUILD_HEAP_PROBLEM_H_
