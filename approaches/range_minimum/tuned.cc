// No one structure is best for every input, so this chooses. It is told how many queries will come.
//
// 1. If they are many for each value, tabulate: every range if the values are very few, and else a
//    sparse table.
// 2. If not, scan each range in vectors, until that has cost enough to buy a table.
// 3. Long ranges buy a table over blocks. A long range's minimum is seldom near its ends, and the
//    minima of its two end blocks show when it cannot be. So most queries read no value.
// 4. Short ranges buy the first few levels of a sparse table. So do the ends of long ones, if the
//    minima do lie there, as in sorted values.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <limits>
#include <span>
#include <variant>

#include "approaches/range_minimum/problem.h"
#include "approaches/range_minimum/scans.h"
#include "approaches/range_minimum/tuned_tables.h"

namespace ladder::range_minimum {
namespace {

constexpr std::size_t kNever = std::numeric_limits<std::size_t>::max();
constexpr std::size_t kFewValues = 1024;  // Past this, a table of every range misses the cache,
constexpr std::size_t kCached = 1 << 17;  // and past this a sparse table does.

// When to stop scanning and buy a table. Costs are counted in cells: as many as take that long to
// fill.
class Purchase {
 public:
  // `most` is what all the queries could save with it. One of a kind seldom comes alone, so if it
  // can pay at all, it is bought early.
  Purchase(std::size_t price, std::size_t most) : due_at_(most > price ? price / 8 : kNever) {}

  bool IsDueAfter(std::size_t cost) { return (spent_ += cost) > due_at_; }

 private:
  std::size_t due_at_;
  std::size_t spent_ = 0;
};

class Scanning {
 public:
  Scanning(const Values& values, std::size_t queries)
      : values_(values),
        scans_(Scans::Best()),
        shift_(values.size() > 16 * queries ? 8 : (values.size() > kCached ? 6 : 4)),
        levels_for_ends_(values.size() > 2 * kCached ? width() : values.size()),
        for_long_(values.size(), queries * (values.size() / 4)),
        for_short_(PriceOfLevels(kWindow), queries * kCellsPerWindow),
        for_ends_(PriceOfLevels(levels_for_ends_), queries * CostOfAnEnd()) {}

  Value Query(Range range) {
    const std::size_t first = range.first;
    const std::size_t length = range.second - first;
    if (length > longest_without_blocks_) return ByBlocks(first, range.second);
    if (length <= levels_.longest()) return levels_.Minimum(first, length);
    return length <= kWindow ? ScanShort(first, length) : ScanLong(first, length);
  }

 private:
  static constexpr std::size_t kCellsPerWindow = 12;

  std::size_t width() const { return std::size_t{1} << shift_; }
  std::size_t CostOfAnEnd() const { return width() / 2 + 24; }
  std::size_t PriceOfLevels(std::size_t longest) const {
    return values_.size() * std::bit_width(longest) * (values_.size() > 2 * kCached ? 3 : 1);
  }

  Value ScanShort(std::size_t first, std::size_t length) {
    if (for_short_.IsDueAfter(kCellsPerWindow)) BuildLevels(std::min(kWindow, values_.size()));
    if (first + kWindow > values_.size()) return ScanLast(first, length);
    return scans_.of_window(&values_[first], length);
  }

  // A window would pass the end of the values.
  [[gnu::noinline]] Value ScanLast(std::size_t first, std::size_t length) const {
    return std::ranges::min(values_.subspan(first, length));
  }

  [[gnu::noinline]] Value ScanLong(std::size_t first, std::size_t length) {
    // Any range longer than two blocks has a block between those of its ends.
    if (length <= 2 * width() || !for_long_.IsDueAfter(length))
      return scans_.of_many(&values_[first], length);
    blocks_ = Blocks(values_, shift_, scans_);
    longest_without_blocks_ = 2 * width();
    return ByBlocks(first, first + length);
  }

  Value ByBlocks(std::size_t first, std::size_t end) {
    const Value inside = blocks_.Between(first, end - 1);
    if (inside <= std::min(blocks_.Around(first), blocks_.Around(end - 1))) return inside;
    if (levels_.longest() < width()) return ScanEnds(first, end, inside);
    return std::min(
        {inside, levels_.Minimum(first, width()), levels_.Minimum(end - width(), width())});
  }

  [[gnu::noinline]] Value ScanEnds(std::size_t first, std::size_t end, Value minimum) {
    if (for_ends_.IsDueAfter(CostOfAnEnd())) BuildLevels(levels_for_ends_);
    if (blocks_.Around(first) < minimum)
      minimum = std::min(minimum, scans_.of_many(&values_[first], width()));
    if (blocks_.Around(end - 1) < minimum)
      minimum = std::min(minimum, scans_.of_many(&values_[end - width()], width()));
    return minimum;
  }

  [[gnu::noinline]] void BuildLevels(std::size_t longest) {
    levels_ = Table(values_, longest, scans_);
    longest_without_blocks_ = std::max(longest_without_blocks_, longest);
  }

  std::span<const Value> values_;
  Scans scans_;
  // A block has 2^shift_ values. Wide ones are quicker to build, and narrow ones to scan.
  int shift_;
  // Up to which length. If it is cheap, a whole table replaces the blocks.
  std::size_t levels_for_ends_;
  Purchase for_long_;
  Purchase for_short_;
  Purchase for_ends_;

  Table levels_;
  Blocks blocks_;
  std::size_t longest_without_blocks_ = kNever;
};

struct Chooser {
  using Choice = std::variant<EveryRange, Table, Scanning>;

  static Choice Choose(const Values& values, std::size_t queries) {
    const std::size_t size = values.size();
    if (size <= kFewValues && size * size <= queries) return EveryRange(values);
    if (size <= kCached && size * std::bit_width(size) <= 12 * queries)
      return Table(values, size, Scans::Best());
    return Scanning(values, queries);
  }

  Chooser(const Values& values, QueryCount count) : chosen(Choose(values, count.queries)) {}

  Choice chosen;
};

const Structure<RangeMinimum, Chooser> kApproach({
    .name = "tuned",
    .rung = Rung::kTuned,
    .build_time = "<= n + q",
    .query_time = "<= 1 + n log n / q",
    .kept = "<= n log n + q",
    .heap = "<= n log n + q",
    .stack = "1",
});

}  // namespace
}  // namespace ladder::range_minimum
