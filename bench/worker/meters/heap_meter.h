// Counts the bytes that are asked of malloc and its kin, and so of operator new, and of mmap.
// Outside a recording, the cost is one test of a pointer in each call.

#ifndef BENCH_WORKER_METERS_HEAP_METER_H_
#define BENCH_WORKER_METERS_HEAP_METER_H_

#include <cstdint>
#include <functional>
#include <memory>

namespace ladder::bench {

// The allocations of all threads while Record() runs. Blocks from before that are not seen.
class HeapMeter {
 public:
  HeapMeter();
  ~HeapMeter();

  // May be called again, to go on recording.
  void Record(const std::function<void()>& code);

  std::int64_t live_bytes() const;

  struct Use {
    std::int64_t peak_bytes = 0;
    std::int64_t allocations = 0;
  };
  // What was recorded, as if the blocks that `drop` frees had never been. That is not the peak less
  // their bytes, since they need not be alive at the peak. It ends the recording.
  Use WithoutWhatIsFreedBy(const std::function<void()>& drop);

  class Ledger;

 private:
  std::unique_ptr<Ledger> ledger_;
};

}  // namespace ladder::bench

#endif  // BENCH_WORKER_METERS_HEAP_METER_H_
