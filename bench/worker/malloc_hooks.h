// Sees every block that the program allocates or frees, in C and in C++.

#ifndef BENCH_WORKER_MALLOC_HOOKS_H_
#define BENCH_WORKER_MALLOC_HOOKS_H_

#include <cstddef>

namespace ladder::bench {

class HeapObserver {
 public:
  // What these allocate themselves is not reported.
  virtual void Allocated(const void* block, std::size_t bytes) = 0;
  virtual void Freed(const void* block) = 0;

 protected:
  ~HeapObserver() = default;
};

// Reports this thread's allocations to `observer`, or to nobody if it is null.
void ObserveHeap(HeapObserver* observer);

}  // namespace ladder::bench

#endif  // BENCH_WORKER_MALLOC_HOOKS_H_
