// Sees every block that the program allocates or frees, in C and in C++, and all that it maps.

#ifndef BENCH_WORKER_METERS_MALLOC_HOOKS_H_
#define BENCH_WORKER_METERS_MALLOC_HOOKS_H_

#include <cstddef>

namespace ladder::bench {

// One thread at a time is in these. What they allocate themselves is not reported.
class HeapObserver {
 public:
  virtual void Allocated(const void* block, std::size_t bytes) = 0;
  virtual void Freed(const void* block) = 0;
  virtual void Mapped(const void* first, std::size_t bytes) = 0;
  // The range may hold any parts of any mappings.
  virtual void Unmapped(const void* first, std::size_t bytes) = 0;

 protected:
  ~HeapObserver() = default;
};

// Reports the allocations of all threads to `observer`, or to nobody if it is null.
void ObserveHeap(HeapObserver* observer);

// While it lives, nothing that this thread allocates or frees is reported.
class Unobserved {
 public:
  Unobserved();
  Unobserved(const Unobserved&) = delete;
  Unobserved& operator=(const Unobserved&) = delete;
  ~Unobserved();

 private:
  bool was_unobserved_;
};

}  // namespace ladder::bench

#endif  // BENCH_WORKER_METERS_MALLOC_HOOKS_H_
