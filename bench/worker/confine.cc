#include "bench/worker/confine.h"

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <fstream>
#include <new>
#include <utility>

#include "bench/support/descriptor.h"
#include "bench/worker/sanitizer.h"

namespace ladder::bench {
namespace {

struct LastWords {
  int fd = -1;
  std::string text;

  [[noreturn]] void SayAndExit() const {
    WriteAll(fd, text);
    _exit(EXIT_FAILURE);
  }
};

const CallStack* guarded_stack = nullptr;
LastWords overflow_words;
LastWords memory_words;
struct sigaction earlier_action;

// For any other fault the earlier handler is put back, and the fault happens again.
void OnFault(int signal, siginfo_t* info, void* /*context*/) {
  if (guarded_stack->IsOverflow(info->si_addr)) overflow_words.SayAndExit();
  sigaction(signal, &earlier_action, nullptr);
  if (info->si_code <= 0) raise(signal);  // It was sent, and so will not come again by itself.
}

std::terminate_handler usual_terminate = nullptr;

// Nothing catches what another thread throws.
void OnTerminate() {
  try {
    if (const std::exception_ptr failure = std::current_exception())
      std::rethrow_exception(failure);
  } catch (const std::bad_array_new_length&) {
    usual_terminate();
  } catch (const std::bad_alloc&) {
    memory_words.SayAndExit();
  } catch (...) {
    usual_terminate();
  }
  usual_terminate();
}

#ifdef LADDER_ADDRESS_SANITIZER

// The sanitizer reserves terabytes of addresses, so its count of bytes stands in for RLIMIT_AS.
std::uint64_t current_limit = RLIM_INFINITY;

std::uint64_t BytesInUse() { return __sanitizer_get_current_allocated_bytes(); }

std::uint64_t ExchangeLimit(std::uint64_t limit) {
  [[maybe_unused]] static const int installed = __sanitizer_install_malloc_and_free_hooks(
      [](const volatile void*, std::size_t bytes) {
        if (bytes >= 4096 && BytesInUse() > current_limit) memory_words.SayAndExit();
      },
      [](const volatile void*) {});
  // A request that the system refuses never reaches the hook.
  __asan_set_error_report_callback([](const char* report) {
    for (const char* kind : {"Sanitizer: out-of-memory", "Sanitizer: allocation-size-too-big"}) {
      if (std::strstr(report, kind)) memory_words.SayAndExit();
    }
  });
  return std::exchange(current_limit, limit);
}

#else

std::uint64_t BytesInUse() {
  std::uint64_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  return pages * sysconf(_SC_PAGESIZE);
}

std::uint64_t ExchangeLimit(std::uint64_t limit) {
  rlimit limits{};
  getrlimit(RLIMIT_AS, &limits);
  const std::uint64_t earlier =
      std::exchange(limits.rlim_cur, std::min<rlim_t>(limit, limits.rlim_max));
  setrlimit(RLIMIT_AS, &limits);
  return earlier;
}

#endif

constexpr std::size_t kLarge = 1 << 20;  // Comes from the top of the heap, and is never touched.
void* volatile filler = nullptr;

std::uintptr_t Allocate(std::size_t bytes) {
  filler = std::malloc(bytes);
  return reinterpret_cast<std::uintptr_t>(filler);
}

std::uintptr_t TopOfHeap() {
  const std::uintptr_t top = Allocate(kLarge);
  std::free(filler);
  return top;
}

}  // namespace

void KeepFreedMemory() {
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
  mallopt(M_ARENA_MAX, 1);
}

void ShiftHeap(std::uint64_t offset) { Allocate(kLarge + (offset - TopOfHeap()) % kLarge); }

void ForgetFreeBlocks() {
#ifndef LADDER_ADDRESS_SANITIZER  // Its allocator has no top.
  // glibc keeps a list for each size up to this one, and serves larger blocks by splitting.
  constexpr int kLargestListed = 1032;
  const std::uintptr_t top = TopOfHeap();
  for (int bytes = kLargestListed; bytes > 0; bytes -= 16) {
    while (Allocate(bytes) < top) {
    }
  }
  // Nor may the top hang on how much there was to take.
  const std::uintptr_t start = reinterpret_cast<std::uintptr_t>(sbrk(0)) - mallinfo2().arena;
  if (const std::uintptr_t used = TopOfHeap() - start; used < 3 * kLarge)
    Allocate(4 * kLarge - used);
#endif
}

void ReportOverflow(const CallStack& stack, int fd, std::string last_words) {
  guarded_stack = &stack;
  overflow_words = {fd, std::move(last_words)};

  static std::array<std::byte, 256 << 10> handler_stack;
  const stack_t alternate{
      .ss_sp = handler_stack.data(), .ss_flags = 0, .ss_size = handler_stack.size()};
  struct sigaction action{};
  action.sa_sigaction = OnFault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  if (sigaltstack(&alternate, nullptr) != 0 || sigaction(SIGSEGV, &action, &earlier_action) != 0) {
    ThrowErrno("cannot guard the stack");
  }
}

void LimitMemory(std::int64_t bytes, int fd, std::string last_words) {
  memory_words = {fd, std::move(last_words)};
  usual_terminate = std::set_terminate(OnTerminate);
  ExchangeLimit(BytesInUse() + bytes);
}

void RaiseMemoryLimit(std::uint64_t bytes) {
  const std::uint64_t limit = ExchangeLimit(RLIM_INFINITY);
  if (limit != RLIM_INFINITY) ExchangeLimit(limit + bytes);
}

MemoryLimitLifted::MemoryLimitLifted() : limit_(ExchangeLimit(RLIM_INFINITY)) {}

MemoryLimitLifted::~MemoryLimitLifted() { ExchangeLimit(limit_); }

}  // namespace ladder::bench
