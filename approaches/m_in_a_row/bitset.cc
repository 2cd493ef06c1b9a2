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

bool HasRun(const Board& board, Bits starts, Direction direction) {
  int rows = board.size;  // A run that started any lower would leave the board.
  LADDER_TRACE(InTable("starts"), Because("the pieces, to be joined ", direction.down, " down and ",
                                          direction.right, " right"));
  LADDER_TRACE(InTable("starts"); for (int i = 0; i < std::ssize(starts.words); ++i)
                   Fills(AsBits(starts.words[i], board.size), i / starts.width, i % starts.width));
  for (int length = 1; length < board.needed;) {
    // The last step overlaps the runs that it joins, to end at exactly m.
    const int step = std::min(length, board.needed - length);
    rows -= step * direction.down;
    // Directions point to later words, so none is read after it has changed.
    for (int row = 0; row < rows; ++row) {
      const std::span<Word> here = starts.Row(row);
      const std::span<const Word> ahead = starts.Row(row + step * direction.down);
      for (int i = 0; i < std::ssize(here); ++i) {
        here[i] &= BitsFrom(ahead, i * kWordBits + step * direction.right);
        LADDER_TRACE(InTable("starts"), Reads(row, i), Reads(row + step * direction.down, i),
                     Because("runs of ", length + step),
                     Fills(AsBits(here[i], board.size), row, i));
      }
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
    for (const Direction direction : kDirections) {
      if (HasRun(board, pieces, direction)) winners |= Owner(colour);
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
    .trace_legend = "A word has a bit for each column, 0 on the right: whether a run of the "
                    "pieces starts there.",
});

}  // namespace
}  // namespace ladder::m_in_a_row
