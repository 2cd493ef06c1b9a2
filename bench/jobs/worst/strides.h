// Chooses the steps of ramps. Values at one distance apart are what defeats a modulus, a mask or a
// multiplier, but the distance must be exact, so no small change leads to it.

#ifndef BENCH_JOBS_WORST_STRIDES_H_
#define BENCH_JOBS_WORST_STRIDES_H_

#include <cstdint>
#include <utility>
#include <vector>

#include "ladder/random.h"

namespace ladder::bench::worst {

class Strides {
 public:
  // `below` is that of the next smaller size, or null. No stride passes `most` by much.
  std::int64_t Next(const Strides* below, std::int64_t size, std::uint64_t most, Random& random);

  void Record(std::int64_t stride, double value);
  double BestValue() const { return best_.empty() ? 0 : best_[0].first; }

 private:
  std::int64_t Sweep(const Strides* below);
  std::int64_t Combine(const Strides* below, Random& random) const;

  std::int64_t size_ = 1;
  std::int64_t centre_ = 0;
  std::int64_t swept_ = 0;
  std::vector<std::pair<double, std::int64_t>> best_;  // Value and stride, the costliest first.
};

}  // namespace ladder::bench::worst

#endif  // BENCH_JOBS_WORST_STRIDES_H_
