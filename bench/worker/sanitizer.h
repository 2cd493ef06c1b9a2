#ifndef BENCH_WORKER_SANITIZER_H_
#define BENCH_WORKER_SANITIZER_H_

#if defined(__SANITIZE_ADDRESS__)
#define LADDER_ADDRESS_SANITIZER 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define LADDER_ADDRESS_SANITIZER 1
#endif
#endif

#ifdef LADDER_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>

#include <cstddef>

// g++ 12 has these functions, but ships no header for them.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*,
                                                                  std::size_t),
                                                         void (*)(const volatile void*));
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
// NOLINTEND(bugprone-reserved-identifier)
#endif

#endif  // BENCH_WORKER_SANITIZER_H_
