// Settings of the whole process that measuring needs.

#ifndef BENCH_WORKER_CONFINE_H_
#define BENCH_WORKER_CONFINE_H_

#include <cstdint>
#include <string>

#include "bench/worker/meters/call_stack.h"

namespace ladder::bench {

// Stops glibc from giving freed memory back to the kernel. Otherwise each call past some size pays
// for fresh pages, and the chart shows a cliff that belongs to no algorithm.
void KeepFreedMemory();

// Makes the next large block start `offset` bytes into a megabyte. Where its data falls in cache
// lines can change an approach's speed, and an address can seed a hash; neither should depend on
// what the worker happened to do before.
void ShiftHeap(std::uint64_t offset);

// Takes every free block out of use for good, so that small blocks too come from where ShiftHeap
// next puts the large ones. For a process that has held no case, and so has freed little.
void ForgetFreeBlocks();

// From now on, an overflow of `stack` writes `last_words` to `fd` and ends the process.
void ReportOverflow(const CallStack& stack, int fd, std::string last_words);

// Lets the process take `bytes` more than it has now; past that, allocation fails. If nothing
// catches that, as on another thread, or under AddressSanitizer, where it cannot fail, the process
// writes `last_words` to `fd` and ends.
void LimitMemory(std::int64_t bytes, int fd, std::string last_words);

void RaiseMemoryLimit(std::uint64_t bytes);

// Suspends that limit while it lives, so that the instrument's own records do not count against it.
class MemoryLimitLifted {
 public:
  MemoryLimitLifted();
  MemoryLimitLifted(const MemoryLimitLifted&) = delete;
  MemoryLimitLifted& operator=(const MemoryLimitLifted&) = delete;
  ~MemoryLimitLifted();

 private:
  std::uint64_t limit_;
};

}  // namespace ladder::bench

#endif  // BENCH_WORKER_CONFINE_H_
