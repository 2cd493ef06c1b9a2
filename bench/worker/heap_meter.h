// Counts the bytes that are asked of malloc and its kin, and so of operator new. Outside a
// recording, the cost is one test of a pointer in each call.

#ifndef BENCH_WORKER_HEAP_METER_H_
#define BENCH_WORKER_HEAP_METER_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <set>

namespace ladder::bench {

// Allocations, by their number in the order in which a call makes them.
using Serials = std::set<std::int64_t>;

// The allocations of the code that Record() runs. Blocks from before that are not seen.
// It follows one thread.
class HeapMeter {
 public:
  // The allocations in `left_out` count neither as bytes nor as allocations.
  explicit HeapMeter(Serials left_out = {});
  ~HeapMeter();

  // May be called again, to go on recording.
  void Record(const std::function<void()>& code);

  std::int64_t peak_bytes() const;
  std::int64_t live_bytes() const;
  std::int64_t allocations() const;
  Serials LiveSerials() const;

  struct Ledger;

 private:
  std::unique_ptr<Ledger> ledger_;
};

}  // namespace ladder::bench

#endif  // BENCH_WORKER_HEAP_METER_H_
