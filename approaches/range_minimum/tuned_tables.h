// The three tables from which the tuned rung chooses.

#ifndef APPROACHES_RANGE_MINIMUM_TUNED_TABLES_H_
#define APPROACHES_RANGE_MINIMUM_TUNED_TABLES_H_

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <limits>
#include <memory>
#include <span>

#include "approaches/range_minimum/problem.h"
#include "approaches/range_minimum/scans.h"

namespace ladder::range_minimum {

// The answer to every range, as in bottom_up.cc.
class EveryRange {
 public:
  explicit EveryRange(std::span<const Value> values)
      : cells_(std::make_unique_for_overwrite<Value[]>(values.size() * (values.size() + 1))),
        size_(values.size()) {
    for (std::size_t end = 1; end <= size_; ++end) {
      Value* const row = &cells_[end * size_];
      const Value last = row[end - 1] = values[end - 1];
      for (std::size_t first = 0; first + 1 < end; ++first)
        row[first] = std::min((row - size_)[first], last);
    }
  }

  Value Query(Range range) const { return cells_[range.second * size_ + range.first]; }

 private:
  std::unique_ptr<Value[]> cells_;
  std::size_t size_;
};

// A sparse table, with only the levels that lengths up to a limit need.
class Table {
 public:
  Table() = default;
  Table(std::span<const Value> values, std::size_t longest, const Scans& scans)
      : cells_(
            std::make_unique_for_overwrite<Value[]>((std::bit_width(longest) - 1) * values.size())),
        longest_(longest) {
    rows_[0] = values.data();
    for (std::size_t level = 1, half = 1; 2 * half <= longest; ++level, half *= 2) {
      Value* const row = &cells_[(level - 1) * values.size()];
      scans.of_pairs(rows_[level - 1], rows_[level - 1] + half, values.size() - 2 * half + 1, row);
      rows_[level] = row;
    }
  }

  std::size_t longest() const { return longest_; }

  Value Query(Range range) const { return Minimum(range.first, range.second - range.first); }
  Value Minimum(std::size_t first, std::size_t length) const {
    return SpansOf(length).Minimum(first);
  }

  // The spans that start and that end with a range of some length, both indexed by its first
  // position.
  struct Spans {
    const Value* front;
    const Value* back;

    Value Minimum(std::size_t first) const { return std::min(front[first], back[first]); }
  };
  Spans SpansOf(std::size_t length) const {
    const std::size_t level = 63 ^ std::countl_zero(length | 1);
    return {rows_[level], rows_[level] + (length - (std::size_t{1} << level))};
  }

 private:
  std::unique_ptr<Value[]> cells_;
  std::array<const Value*, std::numeric_limits<Position>::digits> rows_{};
  std::size_t longest_ = 0;
};

// A sparse table over the minima of blocks, which is small enough to stay in the cache.
class Blocks {
 public:
  Blocks() = default;
  Blocks(std::span<const Value> values, int shift, const Scans& scans) : shift_(shift) {
    const std::size_t count = ((values.size() - 1) >> shift) + 1;
    minima_ = std::make_unique_for_overwrite<Value[]>(count);
    scans.of_blocks(values, std::size_t{1} << shift, minima_.get());
    table_ = Table({minima_.get(), count}, count, scans);
    spans_ = std::make_unique_for_overwrite<Table::Spans[]>(count);
    for (std::size_t apart = 2; apart < count; ++apart) spans_[apart] = table_.SpansOf(apart - 1);
  }

  // Of the block that holds that position.
  Value Around(std::size_t position) const { return minima_[position >> shift_]; }
  // Of those between the blocks of two positions. There must be one.
  Value Between(std::size_t first, std::size_t last) const {
    return spans_[(last >> shift_) - (first >> shift_)].Minimum((first >> shift_) + 1);
  }

 private:
  int shift_ = 0;  // A block has 2^shift_ values.
  std::unique_ptr<Value[]> minima_;
  Table table_;
  std::unique_ptr<Table::Spans[]>
      spans_;  // By how far apart the ends are: quicker than a logarithm.
};

}  // namespace ladder::range_minimum

#endif  // APPROACHES_RANGE_MINIMUM_TUNED_TABLES_H_
