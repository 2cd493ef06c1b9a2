#include "approaches/m_in_a_row/boards.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "ladder/lists.h"

namespace ladder::m_in_a_row {
namespace {

Board EmptyBoard(std::int64_t size, std::int64_t needed) {
  return {.size = static_cast<int>(size),
          .needed = static_cast<int>(needed),
          .cells = std::vector<Cell>(size * size)};
}

// Of every eight cells, about `black` get a black piece and `white` a white one.
void Scatter(Board& board, int black, int white, Random& random) {
  std::array<Cell, 8> choices = {};
  std::fill_n(std::fill_n(choices.begin(), black, Cell::kBlack), white, Cell::kWhite);
  for (Cell& cell : board.cells) cell = choices[random.Below(choices.size())];
}

bool StartsLine(const Board& board, int row, int column, Direction direction) {
  const Cell colour = board.At(row, column);
  for (int step = 1; step < board.needed; ++step) {
    if (!board.Holds(row + step * direction.down, column + step * direction.right, colour)) {
      return false;
    }
  }
  return true;
}

// Removes the first piece of every line. That makes no new line, so one pass is enough.
void BreakLines(Board& board) {
  for (int row = 0; row < board.size; ++row) {
    for (int column = 0; column < board.size; ++column) {
      if (board.At(row, column) == Cell::kEmpty) continue;
      const auto starts_line = [&](Direction way) { return StartsLine(board, row, column, way); };
      if (std::ranges::any_of(kDirections, starts_line)) {
        board.cells[board.Index(row, column)] = Cell::kEmpty;
      }
    }
  }
}

// The first of `span` rows or columns: against an edge, across a multiple of 64, or anywhere.
int AwkwardStart(int size, int span, Random& random) {
  const std::int64_t last = std::max(0, size - span);
  const std::int64_t boundary = 64 * random.Between(1, std::max(1, (size - 1) / 64));
  const std::int64_t across = boundary - random.Between(0, span);
  const std::array<std::int64_t, 4> starts = {0, last, across, random.Between(0, last)};
  return std::clamp<std::int64_t>(starts[random.Below(starts.size())], 0, last);
}

// Lays m or m - 1 pieces. Some runs are pushed over the side, to go on at the other one.
void PlantRun(Board& board, Cell colour, Random& random) {
  const Direction direction = kDirections[random.Below(kDirections.size())];
  const int length = board.needed - (random.Below(3) == 0);
  const int row = AwkwardStart(board.size, direction.down == 0 ? 1 : length, random);
  int column = AwkwardStart(board.size, direction.right == 0 ? 1 : length, random);
  if (direction.right < 0) column += length - 1;
  if (random.Below(6) == 0) column += random.Between(-length, length);

  for (int step = 0; step < length; ++step) {
    const int index = (row + step * direction.down) * board.size + column + step * direction.right;
    if (index >= 0 && index < std::ssize(board.cells)) board.cells[index] = colour;
  }
}

// Appends every board of this size whose cells are among the first `kinds` values of Cell.
void AddAllBoards(int size, int needed, int kinds, std::vector<Board>& boards) {
  for (int number = 0;; ++number) {
    Board board = EmptyBoard(size, needed);
    int digits = number;
    for (Cell& cell : board.cells) {
      cell = static_cast<Cell>(digits % kinds);
      digits /= kinds;
    }
    if (digits > 0) return;
    boards.push_back(std::move(board));
  }
}

Board Crop(const Board& board, int top, int left, int size) {
  Board part = EmptyBoard(size, board.needed);
  for (int row = 0; row < size; ++row) {
    std::copy_n(&board.cells[board.Index(top + row, left)], size, &part.cells[part.Index(row, 0)]);
  }
  return part;
}

}  // namespace

Board SparseBoard(std::int64_t size, Random& random) {
  Board board = EmptyBoard(size, 5);
  Scatter(board, 1, 1, random);
  BreakLines(board);
  return board;
}

Board NearMissBoard(std::int64_t size, Random& /*random*/) {
  Board board = EmptyBoard(size, std::max<std::int64_t>(2, size / 4));
  for (int row = 0; row < board.size; ++row) {
    const auto cells = board.cells.begin() + board.Index(row, 0);
    std::fill_n(cells, board.size, row % 2 == 0 ? Cell::kBlack : Cell::kWhite);
    for (int gap = board.needed - 1; gap < board.size; gap += board.needed) {
      cells[gap] = Cell::kEmpty;
    }
  }
  return board;
}

// Other lines meet at most two pieces of a colour in turn, which is too many only if m is below 3.
Board ShortRunsBoard(std::int64_t size, std::int64_t needed, Random& /*random*/) {
  Board board = EmptyBoard(size, needed);
  for (int row = 0; row < board.size; ++row) {
    for (int column = 0; column < board.size; ++column) {
      const int run = column / std::max(1, board.needed - 1);
      board.cells[board.Index(row, column)] = (row + run) % 2 == 0 ? Cell::kBlack : Cell::kWhite;
    }
  }
  if (needed < 3) BreakLines(board);
  return board;
}

Board ArbitraryBoard(std::int64_t size, Random& random) {
  const std::int64_t most_needed =
      random.Below(2) == 0 ? std::min<std::int64_t>(size, 6) : size + 1;
  Board board = EmptyBoard(size, random.Between(1, most_needed));
  const std::int64_t pieces = random.Between(0, 8);
  const std::int64_t black = random.Between(0, pieces);
  Scatter(board, black, pieces - black, random);
  // Among many chance lines, missing a planted one would not change the verdict.
  if (random.Below(4) != 0) BreakLines(board);
  for (const Cell colour : {Cell::kBlack, Cell::kWhite}) {
    if (random.Below(4) != 0) PlantRun(board, colour, random);
  }
  return board;
}

Board MutatedBoard(const Board& board, Random& random) {
  Board changed = board;
  if (random.Below(16) == 0) {
    changed.needed = random.Between(1, board.size);
    return changed;
  }
  const Direction direction = kDirections[random.Below(kDirections.size())];
  const auto colour = static_cast<Cell>(random.Below(3));
  int row = random.Below(board.size);
  int column = random.Below(board.size);
  for (int left = random.Between(1, board.needed); left > 0 && board.Contains(row, column);
       --left) {
    changed.cells[board.Index(row, column)] = colour;
    row += direction.down;
    column += direction.right;
  }
  return changed;
}

std::vector<Board> SmallBoards() {
  std::vector<Board> boards;
  for (const int needed : {1, 2}) AddAllBoards(1, needed, 3, boards);
  for (const int needed : {1, 2, 3}) AddAllBoards(2, needed, 3, boards);
  for (const int needed : {2, 3}) AddAllBoards(3, needed, 2, boards);
  return boards;
}

std::vector<Board> ShrinkBoard(const Board& board) {
  std::vector<Board> simpler;
  for (const int size : ShrinkNumber(board.size, 1)) {
    const int cut = board.size - size;
    // Each candidate is a copy, so of the sizes in between, only the bolder ones are tried.
    if (cut > 1 && cut < board.size / 8) continue;
    for (const int top : {0, cut}) {
      for (const int left : {0, cut}) simpler.push_back(Crop(board, top, left, size));
    }
  }
  for (const int needed : ShrinkNumber(std::min(board.needed, board.size + 2), 1)) {
    simpler.emplace_back(board).needed = needed;
  }

  // Clears a share of the pieces: one at a time, once they are few.
  constexpr std::size_t kShares = 32;
  std::vector<std::size_t> pieces;
  for (std::size_t i = 0; i < board.cells.size(); ++i) {
    if (board.cells[i] != Cell::kEmpty) pieces.push_back(i);
  }
  const std::size_t share = (pieces.size() + kShares - 1) / kShares;
  for (std::size_t first = 0; first < pieces.size(); first += share) {
    Board& cleared = simpler.emplace_back(board);
    for (std::size_t i = first; i < std::min(first + share, pieces.size()); ++i) {
      cleared.cells[pieces[i]] = Cell::kEmpty;
    }
  }
  return simpler;
}

}  // namespace ladder::m_in_a_row
