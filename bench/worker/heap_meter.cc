#include "bench/worker/heap_meter.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include <absl/cleanup/cleanup.h>

#include "bench/worker/malloc_hooks.h"

namespace ladder::bench {

struct HeapMeter::Ledger final : HeapObserver {
  struct Block {
    std::int64_t serial;
    std::int64_t bytes;
  };

  void Allocated(const void* block, std::size_t bytes) override {
    const std::int64_t serial = next_serial++;
    if (left_out.contains(serial)) return;
    live[block] = {serial, static_cast<std::int64_t>(bytes)};
    live_bytes += static_cast<std::int64_t>(bytes);
    peak_bytes = std::max(peak_bytes, live_bytes);
    ++allocations;
  }

  void Freed(const void* block) override {
    if (const auto entry = live.extract(block)) live_bytes -= entry.mapped().bytes;
  }

  Serials left_out;

  std::unordered_map<const void*, Block> live;
  std::int64_t next_serial = 0;
  std::int64_t live_bytes = 0;
  std::int64_t peak_bytes = 0;
  std::int64_t allocations = 0;
};

HeapMeter::HeapMeter(Serials left_out) : ledger_(std::make_unique<Ledger>()) {
  ledger_->left_out = std::move(left_out);
}

HeapMeter::~HeapMeter() = default;

void HeapMeter::Record(const std::function<void()>& code) {
  ObserveHeap(ledger_.get());
  const absl::Cleanup stop = [] { ObserveHeap(nullptr); };
  code();
}

std::int64_t HeapMeter::peak_bytes() const { return ledger_->peak_bytes; }
std::int64_t HeapMeter::live_bytes() const { return ledger_->live_bytes; }
std::int64_t HeapMeter::allocations() const { return ledger_->allocations; }

Serials HeapMeter::LiveSerials() const {
  Serials serials;
  for (const auto& [address, block] : ledger_->live) serials.insert(block.serial);
  return serials;
}

}  // namespace ladder::bench
