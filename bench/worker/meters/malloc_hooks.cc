#include "bench/worker/meters/malloc_hooks.h"

#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <bit>
#include <cerrno>
#include <cstdarg>
#include <cstdlib>
#include <mutex>
#include <utility>

#include "bench/worker/sanitizer.h"

namespace ladder::bench {
namespace {

constinit std::atomic<HeapObserver*> current_observer = nullptr;
constinit std::mutex observer_mutex;
constinit thread_local bool is_unobserved = false;

bool IsObserved() { return current_observer.load(std::memory_order_relaxed) && !is_unobserved; }

// Makes `change`, and has `report` tell the observer its result. No other thread comes between the
// two, so none is heard to take an address before it is heard to be free. Kept out of line, so that
// malloc stays a test and a jump while nobody observes.
template <class Change, class Report>
[[gnu::noinline]] void* ChangeAndReport(Change change, Report report) {
  const Unobserved own_allocations;
  const std::scoped_lock lock(observer_mutex);
  void* const result = change();
  if (HeapObserver* const observer = current_observer) report(*observer, result);
  return result;
}

template <class Change, class Report>
void* Observed(Change change, Report report) {
  return IsObserved() ? ChangeAndReport(change, report) : change();
}

template <class Allocate>
void* Allocating(std::size_t bytes, Allocate allocate) {
  return Observed(allocate, [bytes](HeapObserver& observer, void* block) {
    if (block) observer.Allocated(block, bytes);
  });
}

template <class Free>
void Freeing(const void* block, Free free) {
  Observed([free] { return free(), nullptr; },
           [block](HeapObserver& observer, void* /*nothing*/) { observer.Freed(block); });
}

template <class... Arguments>
void* Kernel(long call, Arguments... arguments) {
  return std::bit_cast<void*>(syscall(call, arguments...));
}

}  // namespace

Unobserved::Unobserved() : was_unobserved_(std::exchange(is_unobserved, true)) {}
Unobserved::~Unobserved() { is_unobserved = was_unobserved_; }

void ObserveHeap(HeapObserver* observer) {
#ifdef LADDER_ADDRESS_SANITIZER
  // The sanitizer owns malloc, and offers hooks instead.
  [[maybe_unused]] static const int installed = __sanitizer_install_malloc_and_free_hooks(
      [](const volatile void* block, std::size_t bytes) {
        Allocating(bytes, [block] { return const_cast<void*>(block); });
      },
      [](const volatile void* block) { Freeing(const_cast<void*>(block), [] {}); });
#endif
  const std::scoped_lock lock(observer_mutex);
  current_observer = observer;
}

// A program's own function replaces glibc's everywhere, shared libraries included. glibc itself
// maps memory by other names, so what it maps for malloc is not seen twice.
extern "C" {

void* mmap(void* wish, std::size_t bytes, int protection, int flags, int fd,
           off_t offset) noexcept {
  return Observed([=] { return Kernel(SYS_mmap, wish, bytes, protection, flags, fd, offset); },
                  [bytes](HeapObserver& observer, void* first) {
                    if (first != MAP_FAILED) observer.Mapped(first, bytes);
                  });
}

[[gnu::alias("mmap")]] void* mmap64(void*, std::size_t, int, int, int, off64_t) noexcept;

int munmap(void* first, std::size_t bytes) noexcept {
  const void* const result = Observed([=] { return Kernel(SYS_munmap, first, bytes); },
                                      [=](HeapObserver& observer, void* status) {
                                        if (status != MAP_FAILED) observer.Unmapped(first, bytes);
                                      });
  return result == MAP_FAILED ? -1 : 0;
}

void* mremap(void* first, std::size_t bytes, std::size_t new_bytes, int flags, ...) noexcept {
  std::va_list more;
  va_start(more, flags);
  void* const wish = (flags & MREMAP_FIXED) != 0 ? va_arg(more, void*) : nullptr;
  va_end(more);
  return Observed([=] { return Kernel(SYS_mremap, first, bytes, new_bytes, flags, wish); },
                  [=](HeapObserver& observer, void* moved) {
                    if (moved == MAP_FAILED) return;
                    observer.Unmapped(first, bytes);
                    observer.Mapped(moved, new_bytes);
                  });
}

#ifndef LADDER_ADDRESS_SANITIZER

// glibc also exports its allocator under a second set of names.
// NOLINTBEGIN(bugprone-reserved-identifier)
void* __libc_malloc(std::size_t bytes);
void* __libc_calloc(std::size_t count, std::size_t bytes);
void* __libc_realloc(void* block, std::size_t bytes);
void* __libc_memalign(std::size_t alignment, std::size_t bytes);
void __libc_free(void* block);
// NOLINTEND(bugprone-reserved-identifier)

void* malloc(std::size_t bytes) noexcept {
  return Allocating(bytes, [=] { return __libc_malloc(bytes); });
}

void* calloc(std::size_t count, std::size_t bytes) noexcept {
  return Allocating(count * bytes, [=] { return __libc_calloc(count, bytes); });
}

void* realloc(void* block, std::size_t bytes) noexcept {
  return Observed([=] { return __libc_realloc(block, bytes); },
                  [=](HeapObserver& observer, void* moved) {
                    if (moved || bytes == 0) observer.Freed(block);
                    if (moved) observer.Allocated(moved, bytes);
                  });
}

void* memalign(std::size_t alignment, std::size_t bytes) noexcept {
  return Allocating(bytes, [=] { return __libc_memalign(alignment, bytes); });
}

void* aligned_alloc(std::size_t alignment, std::size_t bytes) noexcept {
  return memalign(alignment, bytes);
}

int posix_memalign(void** result, std::size_t alignment, std::size_t bytes) noexcept {
  if (!std::has_single_bit(alignment) || alignment < sizeof(void*)) return EINVAL;
  void* const block = memalign(alignment, bytes);
  if (!block) return ENOMEM;
  *result = block;
  return 0;
}

void free(void* block) noexcept {
  Freeing(block, [=] { __libc_free(block); });
}

#endif

}  // extern "C"

}  // namespace ladder::bench
