// The entry point of a suite's probe: a worker whose approaches are compiled to call
// __sanitizer_cov_trace_pc in each basic block.

#include <cstddef>
#include <cstdint>
#include <string>

#include "bench/results/protocol.h"
#include "bench/worker/serve.h"

namespace {

std::int64_t work = 0;

// A library's loop over `bytes` is charged as a loop over words would be.
void Charge(std::size_t bytes) { work += static_cast<std::int64_t>(bytes / 8); }

std::int64_t CountWork(ladder::Batch& batch, std::int64_t limit) {
  work = 0;
  batch.SolveFirst();
  if (work > limit) {
    throw ladder::bench::CaseStopped(ladder::bench::StopReason::kTime,
                                     "takes more than " + std::to_string(limit) + " steps");
  }
  return work;
}

}  // namespace

// The compiler and the linker's --wrap choose these names.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
void __sanitizer_cov_trace_pc() { ++work; }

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
