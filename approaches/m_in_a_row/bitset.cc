// Keep one bit a cell, set where a run of some length starts. AND that with itself, moved along the
// line by the same length, and the runs double: log m steps, each on 64 cells at once.
// Much of the time goes to packing the cells into bits.

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "approaches/m_in_a_row/problem.h"
#include "ladder/trace.h"

namespace ladder::m_in_a_row {
namespace {

using Word = std::uint64_t;
constexpr int kWordBits = 64;

// Each row starts a word, and its spare bits are clear, so no run wraps round an edge.
struct Bits {
  int width;  // Words in a row.
  std::vector<Word> words;

  std::span<Word> Row(int row) { return std::span(words).subspan(row * width, width); }
};

Bits Pack(const Board& board, Cell colour) {
  const int width = (board.size + kWordBits - 1) / kWordBits;
  Bits pieces = {width, std::vector<Word>(board.size * width)};
  for (int row = 0; row < board.size; ++row) {
    for (int first = 0; first < board.size; first += kWordBits) {
      Word word = 0;
      for (int column = std::min(first + kWordBits, board.size) - 1; column >= first; --column) {
        word = 2 * word + (board.At(row, column) == colour);
      }
      pieces.Row(row)[first / kWordBits] = word;
    }
  }
  return pieces;
}

// The 64 bits from column `first` on. Columns off either end of the row are clear.
Word BitsFrom(std::span<const Word> row, int first) {
  const auto word = [row](int i) { return i >= 0 && i < std::ssize(row) ? row[i] : 0; };
  const int bit = first & (kWordBits - 1);
  const int index = (first - bit) / kWordBits;
  return bit == 0 ? word(index) : word(index) >> bit | word(index + 1) << (kWordBits - bit);
}

bool HasRun(const Board& board, Bits starts, Direction way) {
  int rows = board.size;  // A run that started any lower would leave the board.
  for (int length = 1; length < board.needed;) {
    // The last step overlaps the runs that it joins, to end at exactly m.
    const int step = std::min(length, board.needed - length);
    rows -= step * way.down;
    // Directions point to later words, so none is read after it has changed.
    for (int row = 0; row < rows; ++row) {
      const int below = row + step * way.down;
      const std::span<Word> here = starts.Row(row);
      const std::span<const Word> ahead = starts.Row(below);
      for (int i = 0; i < std::ssize(here); ++i)
        here[i] &= BitsFrom(ahead, i * kWordBits + step * way.right);
      LADDER_TRACE(InTable("starts"), Reads(length, row), Reads(length, below));
      LADDER_TRACE(Because("going ", way.down, " down and ", way.right, " right"));
      LADDER_TRACE(InTable("starts"), FillsSlot(row, AsBits(here, board.size), length + step, row));
    }
    length += step;
  }
  const auto live = std::span(starts.words).first(rows * starts.width);
  return std::ranges::any_of(live, [](Word word) { return word != 0; });
}

Winners Solve(const Board& board) {
  Winners winners = Winners::kNone;
  if (board.needed > board.size) return winners;

  for (const Cell colour : {Cell::kBlack, Cell::kWhite}) {
    const Bits pieces = Pack(board, colour);
    for (const Direction way : kDirections) {
      if (HasRun(board, pieces, way)) winners |= Owner(colour);
    }
  }
  return winners;
}

const Approach<MInARow> kApproach({
    .name = "bitset",
    .rung = Rung::kBitset,
    // Only the steps on whole words carry the logarithm. On a board that fits in memory they never
    // outgrow the n^2 of packing, so the tight bound could not be told from n^2.
    .time = "<= n^2 log m",
    .heap = "n^2",
    .stack = "1",
    .by_shape = {{.shape = "sparse", .time = "n^2"}},
    .solve = Solve,
    .trace_legend = "starts(length, row) has a bit for each column, 0 on the right: whether a run "
                    "of that length starts there. Black is tried in each direction, and then "
                    "White.",
});

}  // namespace
}  // namespace ladder::m_in_a_row
