// A stack for approaches to run on: as large as asked, guarded, and open to inspection.
//
// It is a second context of the same thread. A second thread would make glibc's malloc take locks
// that a user's own program does not.

#ifndef BENCH_WORKER_METERS_CALL_STACK_H_
#define BENCH_WORKER_METERS_CALL_STACK_H_

#include <cstddef>
#include <cstdint>
#include <functional>

namespace ladder::bench {

class CallStack {
 public:
  // Only the pages that calls touch take up memory.
  explicit CallStack(std::int64_t bytes);
  CallStack(const CallStack&) = delete;
  CallStack& operator=(const CallStack&) = delete;
  ~CallStack();

  // Exceptions come through.
  void Run(const std::function<void()>& code);

  // Runs `code`, and returns how much deeper it went than an empty function does. The same code
  // must have run here before: only the part of the stack that has been touched is watched.
  std::int64_t Measure(const std::function<void()>& code);

  // Whether a fault at `address` is an overflow of this stack. Safe in a signal handler.
  bool IsOverflow(const void* address) const;

 private:
  std::byte* LowestTouched() const;
  std::int64_t DepthOf(const std::function<void()>& code, std::byte* floor);

  std::byte* guard_;
  std::byte* bottom_;
  std::byte* top_;
};

}  // namespace ladder::bench

#endif  // BENCH_WORKER_METERS_CALL_STACK_H_
