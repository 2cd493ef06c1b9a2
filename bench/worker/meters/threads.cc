#include "bench/worker/meters/threads.h"

#include <dlfcn.h>
#include <pthread.h>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <ctime>
#include <mutex>
#include <set>

#include "bench/worker/confine.h"
#include "bench/worker/meters/malloc_hooks.h"
#include "bench/worker/sanitizer.h"

#ifdef LADDER_ADDRESS_SANITIZER
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" decltype(pthread_create) __interceptor_pthread_create;
#endif

namespace ladder::bench {
namespace {

constexpr std::size_t kThreadGuardBytes = 64 << 10;
constinit std::atomic<std::int64_t> threads_started = 0;

std::int64_t Nanoseconds(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return now.tv_sec * 1'000'000'000 + now.tv_nsec;
}

decltype(pthread_create)* RealPthreadCreate() {
#ifdef LADDER_ADDRESS_SANITIZER
  return __interceptor_pthread_create;
#else
  static void* const next = dlsym(RTLD_NEXT, "pthread_create");
  return reinterpret_cast<decltype(pthread_create)*>(next);
#endif
}

std::size_t StackBytesOf(const pthread_attr_t* attributes) {
  pthread_attr_t usual;
  pthread_attr_init(&usual);
  std::size_t bytes = 0;
  pthread_attr_getstacksize(attributes ? attributes : &usual, &bytes);
  pthread_attr_destroy(&usual);
  return bytes;
}

}  // namespace

bool UsesThreads(const std::function<void()>& code) {
  const std::int64_t started = threads_started;
  if (started == 0) {
    code();
    return HasStartedThreads();
  }
  // The thread's clock is read outside the process's, so with no other thread it shows more.
  const std::int64_t own_start = Nanoseconds(CLOCK_THREAD_CPUTIME_ID);
  const std::int64_t all_start = Nanoseconds(CLOCK_PROCESS_CPUTIME_ID);
  code();
  const std::int64_t all = Nanoseconds(CLOCK_PROCESS_CPUTIME_ID) - all_start;
  const std::int64_t own = Nanoseconds(CLOCK_THREAD_CPUTIME_ID) - own_start;
  return threads_started > started || all > own;
}

bool HasStartedThreads() { return threads_started > 0; }

// Replaces glibc's everywhere, as the hooks of malloc do.
extern "C" int pthread_create(pthread_t* thread, const pthread_attr_t* attributes,
                              void* (*start)(void*), void* argument) noexcept {
  ++threads_started;
  const Unobserved bookkeeping;  // glibc keeps it for the next thread, which is no leak.
  // A stack is no part of the limit on memory, but that limit is on addresses. So it is raised for
  // each stack that is new, which shows in the thread's id: that is an address inside it.
  static std::mutex mutex;
  // NOLINTNEXTLINE(bugprone-unhandled-exception-at-new): a thread may be started during exit.
  static auto& stacks = *new std::set<pthread_t>();
  const std::scoped_lock lock(mutex);
  const std::size_t bytes = StackBytesOf(attributes) + kThreadGuardBytes;
  if (stacks.empty()) RaiseMemoryLimit(bytes);  // Room for one more is always kept.
  const int error = RealPthreadCreate()(thread, attributes, start, argument);
  if (error == 0 && stacks.insert(*thread).second) RaiseMemoryLimit(bytes);
  return error;
}

}  // namespace ladder::bench
