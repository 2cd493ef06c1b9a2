#include "bench/worker/malloc_hooks.h"

#include <malloc.h>

#include <bit>
#include <cerrno>
#include <cstdlib>
#include <new>
#include <utility>

#include "bench/worker/sanitizer.h"

namespace ladder::bench {
namespace {

constinit thread_local HeapObserver* current_observer = nullptr;

// Kept out of line, so that malloc stays a test and a jump while nobody observes.
[[gnu::noinline]] void* Allocated(void* block, std::size_t bytes) {
  HeapObserver* const observer = std::exchange(current_observer, nullptr);
  if (observer && block) observer->Allocated(block, bytes);
  current_observer = observer;
  return block;
}

[[gnu::noinline]] void Freed(const void* block) {
  HeapObserver* const observer = std::exchange(current_observer, nullptr);
  if (observer && block) observer->Freed(block);
  current_observer = observer;
}

}  // namespace

#ifdef LADDER_ADDRESS_SANITIZER

// The sanitizer owns malloc, and offers hooks instead.
void ObserveHeap(HeapObserver* observer) {
  [[maybe_unused]] static const int installed = __sanitizer_install_malloc_and_free_hooks(
      [](const volatile void* block, std::size_t bytes) {
        Allocated(const_cast<void*>(block), bytes);
      },
      [](const volatile void* block) { Freed(const_cast<void*>(block)); });
  current_observer = observer;
}

#else

void ObserveHeap(HeapObserver* observer) { current_observer = observer; }

// A program's own malloc replaces glibc's everywhere, shared libraries included. These pass each
// call on to glibc, which also exports its allocator under a second set of names.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
void* __libc_malloc(std::size_t bytes);
void* __libc_calloc(std::size_t count, std::size_t bytes);
void* __libc_realloc(void* block, std::size_t bytes);
void* __libc_memalign(std::size_t alignment, std::size_t bytes);
void __libc_free(void* block);
// NOLINTEND(bugprone-reserved-identifier)

void* malloc(std::size_t bytes) noexcept {
  return current_observer ? Allocated(__libc_malloc(bytes), bytes) : __libc_malloc(bytes);
}

void* calloc(std::size_t count, std::size_t bytes) noexcept {
  return Allocated(__libc_calloc(count, bytes), count * bytes);
}

void* realloc(void* block, std::size_t bytes) noexcept {
  void* const moved = __libc_realloc(block, bytes);
  if (moved || bytes == 0) Freed(block);
  return Allocated(moved, bytes);
}

void* memalign(std::size_t alignment, std::size_t bytes) noexcept {
  return Allocated(__libc_memalign(alignment, bytes), bytes);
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
  if (current_observer) Freed(block);
  __libc_free(block);
}
}  // extern "C"

#endif

}  // namespace ladder::bench
