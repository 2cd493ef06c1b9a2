// The vector loops of the tuned rung.

#ifndef APPROACHES_RANGE_MINIMUM_SCANS_H_
#define APPROACHES_RANGE_MINIMUM_SCANS_H_

#include <cstddef>
#include <span>

#include "approaches/range_minimum/problem.h"

namespace ladder::range_minimum {

inline constexpr std::size_t kWindow = 32;

struct Scans {
  // Of the best instruction set here. Keep the result: choosing costs as much as a short scan.
  static const Scans& Best();

  // The minimum of 16 values or more.
  Value (*of_many)(const Value* values, std::size_t count);
  // That of the first `count` of kWindow values, with no branch on how many that is.
  Value (*of_window)(const Value* values, std::size_t count);
  // The minimum of each block of `width` values, a multiple of 16. The last block may be short.
  void (*of_blocks)(std::span<const Value> values, std::size_t width, Value* minima);
  // lesser[i] = min(left[i], right[i]), for i below `count`. No input overlaps the output.
  void (*of_pairs)(const Value* left, const Value* right, std::size_t count, Value* lesser);
};

}  // namespace ladder::range_minimum

#endif  // APPROACHES_RANGE_MINIMUM_SCANS_H_
