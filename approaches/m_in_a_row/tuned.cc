// The bitset rung spends its time packing bits and shifting them. A cell is already two bits, one
// for each colour, so instead cut the board into four strips and lay them on top of one another,
// four cells to a byte. A step along a line is then just another address, and one AND of two
// vectors serves both colours in all four strips. Only a band of rows is kept, in cache.
//
// Exact, because every line starts in some strip, each strip runs on for the m - 1 rows that such a
// line can span, and an empty column stops lines from wrapping round the edge.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "approaches/m_in_a_row/problem.h"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/m_in_a_row/tuned.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladder::m_in_a_row::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Byte = std::uint8_t;
using Tag = hn::CappedTag<Byte, 64>;
using Vector = hn::Vec<Tag>;

constexpr int kStrips = 4;
constexpr int kLeastBand = 4;  // Rows.
constexpr int kRadix = 5;      // A pass makes runs up to this many times as long.
constexpr std::size_t kCacheLine = 64;
constexpr int kToSecondLevel = 2;  // Of the caches, for a prefetch.

Byte* AtCacheLine(std::vector<Byte>& room) {
  return room.data() + -reinterpret_cast<std::uintptr_t>(room.data()) % kCacheLine;
}

// Row `row` of each strip. The last strips may overlap, so that none leaves the board.
std::array<const Byte*, kStrips> RowsAt(const Board& board, int strip_rows, int row) {
  std::array<const Byte*, kStrips> rows{};
  for (int strip = 0; strip < kStrips; ++strip) {
    const int top = std::min(strip * strip_rows, board.size - board.needed + 1 - strip_rows);
    rows[strip] = reinterpret_cast<const Byte*>(&board.cells[board.Index(top + row, 0)]);
  }
  return rows;
}

void Pack(const std::array<const Byte*, kStrips>& rows, std::size_t size, Byte* packed) {
  const Tag d;
  const auto [a, b, c, e] = rows;
  if (size < hn::Lanes(d)) {
    for (std::size_t i = 0; i < size; ++i) packed[i] = a[i] | b[i] << 2 | c[i] << 4 | e[i] << 6;
    return;
  }
  for (std::size_t next = 0; next < size; next += hn::Lanes(d)) {
    const std::size_t i = std::min(next, size - hn::Lanes(d));
    const Vector low = hn::Or(hn::LoadU(d, a + i), hn::ShiftLeft<2>(hn::LoadU(d, b + i)));
    const Vector high = hn::Or(hn::LoadU(d, c + i), hn::ShiftLeft<2>(hn::LoadU(d, e + i)));
    hn::StoreU(hn::Or(low, hn::ShiftLeft<4>(high)), d, packed + i);
  }
}

// Given where runs of `length` start, calls `take` with each vector of where runs of `longer` do.
// The pieces that it joins overlap as need be.
template <class Take>
HWY_INLINE void Lengthen(const Byte* starts, std::size_t count, std::size_t step, int length,
                         int longer, Take take) {
  const Tag d;
  std::array<const Byte*, kRadix> pieces{};
  for (int k = 0; k < kRadix; ++k)
    pieces[k] = starts + step * std::min(k * length, longer - length);
  for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
    Vector all = hn::LoadU(d, pieces[0] + i);
    for (int k = 1; k < kRadix; ++k) all = hn::And(all, hn::LoadU(d, pieces[k] + i));
    take(i, all);
  }
}

// The lines that start in the first `count` bytes of `band`, ORed together. Meanwhile it fetches as
// many bytes from `upcoming`, so that waiting for memory and computing overlap.
Vector LinesIn(const Byte* band, std::size_t count, std::size_t step, int needed, Byte* scratch,
               std::span<const Byte> upcoming) {
  const Tag d;
  int length = 1;
  for (; length * kRadix < needed; length *= kRadix, band = scratch) {
    Lengthen(band, count + step * (needed - length * kRadix), step, length, length * kRadix,
             [&](std::size_t i, Vector starts) HWY_ATTR { hn::StoreU(starts, d, scratch + i); });
  }
  Vector lines = hn::Zero(d);
  const Byte* const fetched = upcoming.size() >= count ? upcoming.data() : band;
  Lengthen(band, count, step, length, needed, [&](std::size_t i, Vector starts) HWY_ATTR {
    if constexpr (HWY_TARGET != HWY_SCALAR) __builtin_prefetch(fetched + i, 0, kToSecondLevel);
    lines = hn::Or(lines, starts);
  });
  return lines;
}

// The lines of any length, ORed together.
Vector LongLines(const Board& board, int strip_rows, std::size_t pitch) {
  const Tag d;
  const int reach = board.needed - 1;
  const int band_rows = std::min(strip_rows, std::max(kLeastBand, board.needed));
  std::vector<Byte> room((band_rows + reach) * pitch + reach + 2 * kCacheLine);
  Byte* const band = AtCacheLine(room);
  std::vector<Byte> scratch(board.needed > kRadix ? room.size() : 0);
  const auto* const board_end =
      reinterpret_cast<const Byte*>(board.cells.data() + board.cells.size());

  Vector lines = hn::Zero(d);
  int held = 0;
  for (int row = 0; row < strip_rows + reach; ++row) {
    const std::array<const Byte*, kStrips> rows = RowsAt(board, strip_rows, row);
    Pack(rows, board.size, band + held * pitch);
    const bool last = row + 1 == strip_rows + reach;
    if (++held < band_rows + reach && !last) continue;
    // Each of the four directions fetches the next rows of one strip.
    const std::array<std::size_t, kStrips> steps = {1, pitch - 1, pitch, pitch + 1};
    for (int way = 0; way < kStrips; ++way) {
      const int starting_rows = way == 0 && last ? held : held - reach;
      lines = hn::Or(lines, LinesIn(band, starting_rows * pitch, steps[way], board.needed,
                                    scratch.data(), {rows[way] + board.size, board_end}));
    }
    if (!last) std::copy_n(band + (held - reach) * pitch, reach * pitch, band);
    held = reach;
  }
  return lines;
}

// The same for lines short enough to need one pass. It looks back from each new row in all four
// directions at once, so it keeps only as many rows as a line has, in a ring, and copies none.
template <int kNeeded>
Vector ShortLines(const Board& board, int strip_rows, std::size_t pitch) {
  const Tag d;
  std::vector<Byte> room(kNeeded * pitch + 3 * kCacheLine);
  Byte* const start = AtCacheLine(room) + kCacheLine;
  std::array<Byte*, kNeeded> ring{};  // The latest row first.
  for (int k = 0; k < kNeeded; ++k) ring[k] = start + k * pitch;

  Vector lines = hn::Zero(d);
  const int count = strip_rows + kNeeded - 1;
  std::array<const Byte*, kStrips> upcoming = RowsAt(board, strip_rows, 0);
  for (int row = 0; row < count; ++row) {
    for (int k = 1; k < kNeeded; ++k) std::swap(ring[0], ring[k]);
    Pack(upcoming, board.size, ring[0]);
    upcoming = RowsAt(board, strip_rows, std::min(row + 1, count - 1));
    for (std::size_t i = 0; i < static_cast<std::size_t>(board.size); i += hn::Lanes(d)) {
      if constexpr (HWY_TARGET != HWY_SCALAR) {
        for (const Byte* strip : upcoming) __builtin_prefetch(strip + i, 0, kToSecondLevel);
      }
      const auto behind = [&](int up, int right) HWY_ATTR {
        Vector all = hn::Set(d, 0xFF);
        for (int k = 1; k < kNeeded; ++k)
          all = hn::And(all, hn::LoadU(d, ring[k * up] + i + k * right));
        return all;
      };
      const Vector any =
          hn::Or(hn::Or(behind(0, -1), behind(1, -1)), hn::Or(behind(1, 0), behind(1, 1)));
      lines = hn::Or(lines, hn::And(any, hn::LoadU(d, ring[0] + i)));
    }
  }
  return lines;
}

Winners Solve(const Board& board) {
  if (board.needed > board.size) return Winners::kNone;
  const Tag d;
  const int strip_rows = (board.size - board.needed + kStrips) / kStrips;
  // Whole vectors, of which at least one column stays empty.
  const std::size_t pitch = hwy::RoundUpTo(board.size + 1, hn::Lanes(d));
  constexpr std::array kShort = {ShortLines<1>, ShortLines<2>, ShortLines<3>, ShortLines<4>,
                                 ShortLines<5>};
  const auto find = board.needed <= kRadix ? kShort[board.needed - 1] : LongLines;
  const Vector lines = find(board, strip_rows, pitch);

  Winners winners = Winners::kNone;
  for (const Cell colour : {Cell::kBlack, Cell::kWhite}) {
    const Vector in_any_strip = hn::Set(d, static_cast<Byte>(0x55 * static_cast<int>(colour)));
    if (!hn::AllTrue(d, hn::Eq(hn::And(lines, in_any_strip), hn::Zero(d))))
      winners |= Owner(colour);
  }
  return winners;
}

}  // namespace
}  // namespace ladder::m_in_a_row::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladder::m_in_a_row {
namespace {

HWY_EXPORT(Solve);

const Approach<MInARow> kApproach({
    .name = "tuned",
    .rung = Rung::kTuned,
    // The logarithm is to base 5, so it has only a few steps on any board that fits in memory.
    .time = "<= n^2 log m",
    .heap = "<= n m",
    .stack = "1",
    .by_shape = {{.shape = "sparse", .time = "n^2", .heap = "n"},
                 {.shape = "near-miss", .heap = "n^2"}},
    .solve = +[](const Board& board) { return HWY_DYNAMIC_DISPATCH(Solve)(board); },
});

}  // namespace
}  // namespace ladder::m_in_a_row
#endif
