// The entry point of a suite's probe: a worker whose approaches are compiled to call
// __sanitizer_cov_trace_pc in each basic block.

#include <unistd.h>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <string>
#include <utility>

#include "bench/results/protocol.h"
#include "bench/support/descriptor.h"
#include "bench/worker/serve.h"

namespace {

constexpr std::int64_t kNoLimit = std::numeric_limits<std::int64_t>::max();

std::int64_t steps_left = kNoLimit;
const std::string* words_at_limit = nullptr;
std::uintptr_t deepest_frame = 0;

[[noreturn, gnu::cold]] void GiveUp() {
  steps_left = kNoLimit;
  ladder::bench::WriteAll(ladder::bench::kWorkerDescriptor, *words_at_limit);
  _exit(EXIT_FAILURE);
}

// A library's loop over `bytes` is charged as a loop over words would be.
void Charge(std::size_t bytes) { steps_left -= static_cast<std::int64_t>(bytes / 8); }

ladder::bench::Steps CountWork(ladder::Batch& batch, std::int64_t limit,
                               const std::string& last_words) {
  words_at_limit = &last_words;
  const auto top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  deepest_frame = top;
  steps_left = limit;
  try {
    batch.SolveFirst();
  } catch (...) {
    steps_left = kNoLimit;
    throw;
  }
  return {.work = limit - std::exchange(steps_left, kNoLimit),
          .depth_bytes = static_cast<std::int64_t>(top - deepest_frame)};
}

}  // namespace

// The compiler and the linker's --wrap choose these names.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
void __sanitizer_cov_trace_pc() {
  const auto frame = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  if (frame < deepest_frame) [[unlikely]]
    deepest_frame = frame;
  if (--steps_left < 0) GiveUp();
}

void* __real_memset(void* to, int byte, std::size_t bytes);
void* __wrap_memset(void* to, int byte, std::size_t bytes) {
  Charge(bytes);
  return __real_memset(to, byte, bytes);
}

void* __real_memcpy(void* to, const void* from, std::size_t bytes);
void* __wrap_memcpy(void* to, const void* from, std::size_t bytes) {
  Charge(bytes);
  return __real_memcpy(to, from, bytes);
}

void* __real_memmove(void* to, const void* from, std::size_t bytes);
void* __wrap_memmove(void* to, const void* from, std::size_t bytes) {
  Charge(bytes);
  return __real_memmove(to, from, bytes);
}

void* __real_memchr(const void* first, int byte, std::size_t bytes);
void* __wrap_memchr(const void* first, int byte, std::size_t bytes) {
  void* const found = __real_memchr(first, byte, bytes);
  Charge(found ? static_cast<const char*>(found) - static_cast<const char*>(first) : bytes);
  return found;
}
}
// NOLINTEND(bugprone-reserved-identifier)

int main() { return ladder::bench::ServeRequests(CountWork); }
