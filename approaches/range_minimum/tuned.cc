// A long range's minimum is seldom near its ends. So keep a sparse table over blocks alone, small
// enough to stay in the cache. If the blocks inside a range reach as low as the two that hold its
// ends, that is the answer, and no value is read. Otherwise an end is scanned in vectors, as is all
// of a short range.
//
// No one structure is best for every number of queries, and that number is not known. So nothing is
// built at first: each table is made once the scans that it would have saved come near its cost.
// In that way the blocks get finer, and short ranges get a few levels of a table of the values.
// Where minima do lie near the ends, as in sorted values, the ends too get a table.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <limits>
#include <memory>
#include <span>
#include <utility>

#include "approaches/range_minimum/problem.h"
#include "approaches/range_minimum/scans.h"

namespace ladder::range_minimum {
namespace {

// A sparse table for lengths up to a limit. Looking up a length's rows is quicker than a logarithm.
class Table {
 public:
  Table() = default;
  Table(std::span<const Value> values, std::size_t longest, const Scans& scans)
      : cells_(
            std::make_unique_for_overwrite<Value[]>((std::bit_width(longest) - 1) * values.size())),
        rows_(std::make_unique_for_overwrite<Rows[]>(longest + 1)),
        longest_(longest) {
    const Value* row = values.data();
    Value* next = cells_.get();
    for (std::size_t span = 1;; span *= 2, next += values.size()) {
      for (std::size_t length = span; length < std::min(2 * span, longest + 1); ++length)
        rows_[length] = {row, row + (length - span)};
      if (2 * span > longest) break;
      scans.of_pairs(row, row + span, values.size() - 2 * span + 1, next);
      row = next;
    }
  }

  std::size_t longest() const { return longest_; }

  Value Minimum(std::size_t first, std::size_t length) const {
    return std::min(rows_[length].front[first], rows_[length].back[first]);
  }

 private:
  // The spans that start and that end with a range, both indexed by its first position.
  struct Rows {
    const Value* front;
    const Value* back;
  };

  std::unique_ptr<Value[]> cells_;
  std::unique_ptr<Rows[]> rows_;
  std::size_t longest_ = 0;
};

// For each value, the minima from there to the end of its block, and from the start of it to there.
class Ends {
 public:
  Ends() = default;
  Ends(std::span<const Value> values, std::size_t width)
      : onwards_(std::make_unique_for_overwrite<Value[]>(values.size())),
        so_far_(std::make_unique_for_overwrite<Value[]>(values.size())) {
    for (std::size_t first = 0; first < values.size(); first += width) {
      const std::size_t last = std::min(first + width, values.size()) - 1;
      Value from_front = values[first];
      Value from_back = values[last];
      for (std::size_t i = 0; i <= last - first; ++i) {
        so_far_[first + i] = from_front = std::min(from_front, values[first + i]);
        onwards_[last - i] = from_back = std::min(from_back, values[last - i]);
      }
    }
  }

  bool empty() const { return !onwards_; }

  // Of the range's parts in its first and its last block, which must differ.
  Value Minimum(std::size_t first, std::size_t end) const {
    return std::min(onwards_[first], so_far_[end - 1]);
  }

 private:
  std::unique_ptr<Value[]> onwards_;
  std::unique_ptr<Value[]> so_far_;
};

// Costs are counted in cells: as many as take that long to fill.
class Adaptive {
 public:
  explicit Adaptive(const Values& values) : values_(values), scans_(Scans::Best()) {
    const std::size_t size = values.size();
    windows_left_ =
        size <= kManyValues ? size * std::bit_width(kWindow) / kCellsPerWindow : 8 * size;
    while (next_shift_ >= kFinestShift && (size >> next_shift_) < kFewestBlocks) next_shift_ -= 2;
    // The first blocks come early, as long ranges seldom come alone.
    price_ = next_shift_ >= kFinestShift ? size / 8 : NextPrice();
  }

  Value Query(Range range) {
    const std::size_t first = range.first;
    const std::size_t length = range.second - first;
    if (length <= of_values_.longest()) [[likely]]
      return of_values_.Minimum(first, length);
    if (length > longest_scan_) return ByBlocks(first, range.second);
    if (length > kWindow) return ScanLong(first, length);
    if (windows_left_-- == 0) BuildValues(std::min(kWindow, values_.size()));
    if (first + kWindow > values_.size()) return ScanLast(first, length);
    return scans_.of_window(&values_[first], length);
  }

 private:
  // Blocks are of 256, then 64, then 16 values, skipping a width that would leave too few.
  static constexpr int kWidestShift = 8;
  static constexpr int kFinestShift = 4;
  static constexpr std::size_t kFewestBlocks = 24;
  // Among so few values, even the finest blocks leave many ends to scan.
  static constexpr std::size_t kFewValues = 1 << 14;
  // Among more than this, a table of the values misses the cache, and saves little on a scan.
  static constexpr std::size_t kManyValues = 1 << 16;
  static constexpr std::size_t kCellsPerWindow = 32;
  static constexpr std::size_t kCellsPerEnds = 16;     // For one value: they are not in vectors.
  static constexpr std::size_t kCellsPerBranch = 192;  // One or two that are mispredicted.
  static constexpr std::size_t kNever = std::numeric_limits<std::size_t>::max();

  Value ByBlocks(std::size_t first, std::size_t end) {
    const std::size_t first_block = first >> shift_;
    const std::size_t last_block = (end - 1) >> shift_;
    const Value inside = of_blocks_.Minimum(first_block + 1, last_block - first_block - 1);
    if (inside <= std::min(blocks_[first_block], blocks_[last_block])) return inside;
    if (ends_.empty()) return ScanEnds(first, end, inside);
    return std::min(inside, ends_.Minimum(first, end));
  }

  // The range is longer than a block, so a block's width can be read from either end.
  [[gnu::noinline]] Value ScanEnds(std::size_t first, std::size_t end, Value minimum) {
    const std::size_t width = std::size_t{1} << shift_;
    if (blocks_[first >> shift_] < minimum)
      minimum = std::min(minimum, scans_.of_many(&values_[first], width));
    if (blocks_[(end - 1) >> shift_] < minimum)
      minimum = std::min(minimum, scans_.of_many(&values_[end - width], width));
    BuildIfPaid(width);
    return minimum;
  }

  // A window would pass the end of the values.
  [[gnu::noinline]] Value ScanLast(std::size_t first, std::size_t length) const {
    return std::ranges::min(values_.subspan(first, length));
  }

  [[gnu::noinline]] Value ScanLong(std::size_t first, std::size_t length) {
    BuildIfPaid(length);
    if (length > longest_scan_) return ByBlocks(first, first + length);
    return scans_.of_many(&values_[first], length);
  }

  // Long ranges get blocks, then finer blocks, and at last a whole table, or one of the ends.
  void BuildIfPaid(std::size_t scanned) {
    paid_ += scanned + kCellsPerBranch;
    if (paid_ < price_) return;
    if (next_shift_ >= kFinestShift) {
      BuildBlocks();
    } else if (values_.size() <= kFewValues) {
      BuildValues(values_.size());
    } else {
      ends_ = Ends(values_, std::size_t{1} << shift_);
    }
    paid_ = 0;
    price_ = NextPrice();
  }

  std::size_t NextPrice() const {
    const std::size_t size = values_.size();
    if (next_shift_ >= kFinestShift) return size + kCellsPerWindow * (size >> next_shift_);
    return size * (size <= kFewValues ? std::bit_width(size) : kCellsPerEnds);
  }

  [[gnu::noinline]] void BuildValues(std::size_t longest) {
    of_values_ = Table(values_, longest, scans_);
  }

  [[gnu::noinline]] void BuildBlocks() {
    shift_ = std::exchange(next_shift_, next_shift_ - 2);
    const std::size_t width = std::size_t{1} << shift_;
    const std::size_t count = (values_.size() + width - 1) / width;
    blocks_ = std::make_unique_for_overwrite<Value[]>(count);
    scans_.of_blocks(values_, width, blocks_.get());
    of_blocks_ = Table({blocks_.get(), count}, count, scans_);
    longest_scan_ = 2 * width;  // Any longer range has a block between those of its ends.
  }

  std::span<const Value> values_;
  Scans scans_;

  Table of_values_;
  std::size_t windows_left_;  // To be scanned before short ranges get their table.

  int shift_ = 0;                    // A block has 2^shift_ values.
  std::unique_ptr<Value[]> blocks_;  // The minimum of each.
  Table of_blocks_;
  Ends ends_;
  std::size_t longest_scan_ = kNever;

  int next_shift_ = kWidestShift;
  std::size_t price_;  // Of the next table for long ranges.
  std::size_t paid_ = 0;
};

const Structure<RangeMinimum, Adaptive> kApproach({
    .name = "tuned",
    .rung = Rung::kTuned,
    .build_time = "1",
    .query_time = "<= 1 + n log n / q",
    .kept = "<= n log n",
    .heap = "<= n log n",
    .stack = "1",
});

}  // namespace
}  // namespace ladder::range_minimum
