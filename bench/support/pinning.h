#ifndef BENCH_SUPPORT_PINNING_H_
#define BENCH_SUPPORT_PINNING_H_

#include <sched.h>

namespace ladder::bench {

// Keeps this thread on one CPU while it lives, if the kernel allows that.
class Pinning {
 public:
  explicit Pinning(int cpu) {
    cpu_set_t one{};
    CPU_SET(cpu, &one);
    is_pinned_ = sched_getaffinity(0, sizeof(before_), &before_) == 0 &&
                 sched_setaffinity(0, sizeof(one), &one) == 0;
  }
  Pinning(const Pinning&) = delete;
  Pinning& operator=(const Pinning&) = delete;
  ~Pinning() {
    if (is_pinned_) sched_setaffinity(0, sizeof(before_), &before_);
  }

 private:
  cpu_set_t before_{};
  bool is_pinned_ = false;
};

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_PINNING_H_
