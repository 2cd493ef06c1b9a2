#include "bench/worker/meters/call_stack.h"

#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <exception>
#include <vector>

#include "bench/support/descriptor.h"
#include "bench/support/units.h"
#include "bench/worker/sanitizer.h"

namespace ladder::bench {
namespace {

// Wide, so that a large frame cannot step over it. It costs only addresses.
constexpr std::size_t kGuardBytes = std::size_t{64} << 20;

// Painted below the touched part too, in case a call goes a little deeper than it did before.
constexpr std::ptrdiff_t kPaintMargin = 64 << 10;
constexpr std::uint64_t kPaint = 0xa5c3'96e1'5a3c'691e;

std::size_t PageBytes() { return sysconf(_SC_PAGESIZE); }

// makecontext cannot pass a pointer to its function, so the call in flight is kept here.
struct Call {
  const std::function<void()>* code;
  std::exception_ptr failure;
};
Call* current_call = nullptr;

// AddressSanitizer must be told of each switch of stacks.
#ifdef LADDER_ADDRESS_SANITIZER
constexpr auto kStartSwitch = __sanitizer_start_switch_fiber;
constexpr auto kFinishSwitch = __sanitizer_finish_switch_fiber;
void Unpoison(void* first, std::size_t bytes) { __asan_unpoison_memory_region(first, bytes); }
#else
constexpr auto kStartSwitch = [](void**, const void*, std::size_t) {};
constexpr auto kFinishSwitch = [](void*, const void**, std::size_t*) {};
void Unpoison(void* /*first*/, std::size_t /*bytes*/) {}
#endif

void Enter() {
  const void* caller_bottom = nullptr;
  std::size_t caller_bytes = 0;
  kFinishSwitch(nullptr, &caller_bottom, &caller_bytes);
  Call& call = *current_call;
  try {
    (*call.code)();
  } catch (...) {
    call.failure = std::current_exception();
  }
  kStartSwitch(nullptr, caller_bottom, caller_bytes);
}

}  // namespace

CallStack::CallStack(std::int64_t bytes) {
  const std::size_t usable = (bytes + PageBytes() - 1) / PageBytes() * PageBytes();
  void* const mapping = mmap(nullptr, kGuardBytes + usable, PROT_NONE,
                             MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
  if (mapping == MAP_FAILED) ThrowErrno("cannot reserve a stack of " + FormatBytes(bytes));
  guard_ = static_cast<std::byte*>(mapping);
  bottom_ = guard_ + kGuardBytes;
  top_ = bottom_ + usable;
  if (mprotect(bottom_, usable, PROT_READ | PROT_WRITE) != 0) {
    ThrowErrno("cannot make a stack of " + FormatBytes(bytes));
  }
  madvise(bottom_, usable, MADV_NOHUGEPAGE);  // An ordinary stack has small pages.
}

CallStack::~CallStack() { munmap(guard_, top_ - guard_); }

void CallStack::Run(const std::function<void()>& code) {
  Call call{&code, nullptr};
  current_call = &call;
  ucontext_t caller;
  ucontext_t callee;
  getcontext(&callee);
  callee.uc_stack = {
      .ss_sp = bottom_, .ss_flags = 0, .ss_size = static_cast<std::size_t>(top_ - bottom_)};
  callee.uc_link = &caller;
  makecontext(&callee, Enter, 0);
  // The sanitizer's swapcontext would clear the shadow of the whole stack, on every call.
  callee.uc_stack = {};

  void* fake_stack = nullptr;
  kStartSwitch(&fake_stack, bottom_, top_ - bottom_);
  swapcontext(&caller, &callee);
  kFinishSwitch(fake_stack, nullptr, nullptr);
  current_call = nullptr;
  if (call.failure) std::rethrow_exception(call.failure);
}

std::int64_t CallStack::Measure(const std::function<void()>& code) {
  const auto below = [&](std::byte* mark) { return mark - std::min(kPaintMargin, mark - bottom_); };
  const std::int64_t depth = DepthOf(code, below(LowestTouched()));
  return std::max<std::int64_t>(0, depth - DepthOf([] {}, below(top_)));
}

bool CallStack::IsOverflow(const void* address) const {
  return address >= guard_ && address < bottom_;
}

std::byte* CallStack::LowestTouched() const {
  std::vector<unsigned char> pages((top_ - bottom_) / PageBytes());
  if (mincore(bottom_, top_ - bottom_, pages.data()) != 0) ThrowErrno("cannot inspect the stack");
  const auto touched = std::ranges::find_if(pages, [](unsigned char page) { return page & 1; });
  return bottom_ + (touched - pages.begin()) * PageBytes();
}

// Paints the stack from `floor` up, runs `code`, and finds the lowest word that has changed.
std::int64_t CallStack::DepthOf(const std::function<void()>& code, std::byte* floor) {
  auto* const first = reinterpret_cast<std::uint64_t*>(floor);
  auto* const last = reinterpret_cast<std::uint64_t*>(top_);
  Unpoison(floor, top_ - floor);
  std::fill(first, last, kPaint);
  Run(code);
  Unpoison(floor, top_ - floor);
  const auto* lowest = std::find_if(first, last, [](std::uint64_t word) { return word != kPaint; });
  return (last - lowest) * static_cast<std::int64_t>(sizeof(kPaint));
}

}  // namespace ladder::bench
