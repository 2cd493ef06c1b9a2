#include "bench/worker/meters/heap_meter.h"

#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <list>
#include <map>
#include <unordered_map>

#include <absl/cleanup/cleanup.h>

#include "bench/worker/meters/malloc_hooks.h"

namespace ladder::bench {

class HeapMeter::Ledger final : public HeapObserver {
 public:
  void Allocated(const void* block, std::size_t bytes) override {
    if (!closed_) by_address_[block] = Add(bytes);
  }

  void Freed(const void* block) override {
    if (const auto entry = by_address_.extract(block))
      Release(entry.mapped(), entry.mapped()->bytes);
  }

  void Mapped(const void* first, std::size_t bytes) override {
    Unmapped(first, bytes);  // It may replace others.
    const auto start = reinterpret_cast<std::uintptr_t>(first);
    if (!closed_) mappings_[start + bytes] = {start, Add(bytes)};
  }

  void Unmapped(const void* first, std::size_t bytes) override {
    const std::uintptr_t page = sysconf(_SC_PAGESIZE);
    const auto start = reinterpret_cast<std::uintptr_t>(first);
    const std::uintptr_t end = (start + bytes + page - 1) / page * page;
    for (auto next = mappings_.upper_bound(start);
         next != mappings_.end() && next->second.start < end; next = mappings_.upper_bound(start)) {
      const auto [its_end, piece] = *next;
      mappings_.erase(next);
      if (piece.start < start) mappings_[start] = piece;
      if (its_end > end) mappings_[its_end] = {end, piece.block};
      Release(piece.block, std::min(its_end, end) - std::max(piece.start, start));
    }
  }

  // From now on, what is freed is left out of Total(), and nothing is added.
  void Close() { closed_ = true; }

  std::int64_t live_bytes() const { return live_bytes_; }

  Use Total() const {
    Use use{.allocations = allocations_};
    std::int64_t left_out = 0;
    for (const Block& block : blocks_) {
      left_out += block.left_out;
      use.allocations -= block.left_out > 0 ? 1 : 0;
      use.peak_bytes = std::max(use.peak_bytes, block.peak - left_out);
    }
    return use;
  }

 private:
  struct Block {
    std::int64_t bytes = 0;
    std::int64_t peak = 0;  // Of all live bytes, from this allocation to the next that still lives.
    std::int64_t left_out = 0;
  };
  using Place = std::list<Block>::iterator;
  struct Piece {
    std::uintptr_t start;
    Place block;
  };

  Place Add(std::int64_t bytes) {
    ++allocations_;
    live_bytes_ += bytes;
    return blocks_.insert(blocks_.end(), {.bytes = bytes, .peak = live_bytes_});
  }

  void Release(Place block, std::int64_t bytes) {
    live_bytes_ -= bytes;
    block->bytes -= bytes;
    if (closed_) block->left_out += bytes;
    if (closed_ || block->bytes > 0) return;
    std::prev(block)->peak = std::max(std::prev(block)->peak, block->peak);
    blocks_.erase(block);
  }

  std::list<Block> blocks_{Block()};  // The live ones, oldest first, after one for the time before.
  std::unordered_map<const void*, Place> by_address_;
  std::map<std::uintptr_t, Piece> mappings_;  // By their ends.
  std::int64_t live_bytes_ = 0;
  std::int64_t allocations_ = 0;
  bool closed_ = false;
};

HeapMeter::HeapMeter() : ledger_(std::make_unique<Ledger>()) {}

HeapMeter::~HeapMeter() = default;

void HeapMeter::Record(const std::function<void()>& code) {
  ObserveHeap(ledger_.get());
  const absl::Cleanup stop = [] { ObserveHeap(nullptr); };
  code();
}

std::int64_t HeapMeter::live_bytes() const { return ledger_->live_bytes(); }

HeapMeter::Use HeapMeter::WithoutWhatIsFreedBy(const std::function<void()>& drop) {
  ledger_->Close();
  Record(drop);
  return ledger_->Total();
}

}  // namespace ladder::bench
