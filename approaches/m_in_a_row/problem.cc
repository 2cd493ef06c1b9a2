#include "approaches/m_in_a_row/problem.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "approaches/m_in_a_row/boards.h"
#include "approaches/m_in_a_row/read_boards.h"
#include "ladder/drawing.h"
#include "ladder/problem.h"

namespace ladder::m_in_a_row {
namespace {

std::string Write(const Board& board) {
  constexpr std::string_view kSymbols = ".BW";
  std::string text = std::to_string(board.size) + ' ' + std::to_string(board.needed) + '\n';
  text.reserve(text.size() + board.cells.size() + board.size);
  for (int row = 0; row < board.size; ++row) {
    for (int column = 0; column < board.size; ++column) {
      text += kSymbols[static_cast<std::size_t>(board.At(row, column))];
    }
    text += '\n';
  }
  return text;
}

std::string Print(const Winners& winners) {
  constexpr std::array<const char*, 4> kNames = {"None", "Black", "White", "Both"};
  return kNames[static_cast<std::size_t>(winners)];
}

std::int64_t Side(const Board& board) { return board.size; }

std::int64_t LineLength(const Board& board) { return std::min(board.needed, board.size); }

std::int64_t CellCount(const Board& board) { return std::ssize(board.cells); }

std::span<const std::byte> CellBytes(const Board& board) {
  return std::as_bytes(std::span(board.cells));
}

// A direction, a row, a column, and perhaps a length.
std::string NameRun(std::span<const std::int64_t> state) {
  constexpr std::array<const char*, 4> kArrows = {"→ ", "↙ ", "↓ ", "↘ "};
  const std::string name =
      kArrows[state[0] - 1] + std::to_string(state[1]) + ',' + std::to_string(state[2]);
  return state.size() > 3 ? name + " ×" + std::to_string(state[3]) : name;
}

Drawing Draw(const Board& board) {
  constexpr std::array kPieces = {"", "B", "W"};
  Drawing drawing = {DrawRuler(0, board.size)};
  for (int row = 0; row < board.size && row < kMostDrawnBoxes; ++row) {
    drawing.push_back(DrawBoxes(std::to_string(row), board.size, [&](int column) {
      return kPieces[static_cast<int>(board.At(row, column))];
    }));
  }
  drawing.push_back({"needed", {std::to_string(board.needed)}});
  return drawing;
}

const Problem<MInARow> kProblem({
    .name = "m-in-a-row",
    .summary = "On an n by n board of black and white pieces, who has m or more in a line across, "
               "down or diagonally?",
    .example = "3 3\nB.W\n.BW\nW.B\n",
    .read_several = ReadBoards,
    .write = Write,
    .print = Print,
    .items = CellCount,
    .shapes =
        {
            {.name = "sparse",
             .summary = "m = 5; random pieces on a quarter of the cells, and no winner",
             .generate = SparseBoard},
            {.name = "near-miss",
             .summary = "m = n/4; rows of alternate colours, with a gap in every m-th column",
             .generate = NearMissBoard,
             .ties = "m ~ n"},
            {.name = "short-runs",
             .summary = "a full board, on which runs of m - 1 of each colour alternate",
             .generate = ShortRunsBoard},
        },
    .arbitrary = ArbitraryBoard,
    .small_inputs = SmallBoards,
    .shrink = ShrinkBoard,
    .bytes = CellBytes,
    .trace_legend = "A state is a direction, a row and a column, from 0. Its value is the length "
                    "of the run that starts there.",
    .name_state = NameRun,
    .parameters =
        {
            {.name = "n", .means = "cells a side", .usual = 15, .max = kMaxSize, .of = Side},
            {.name = "m",
             .means = "pieces in a line",
             .usual = 5,
             .max = kMaxSize,
             .of = LineLength,
             .at_most = "n"},
        },
    .cell_name = "run",
    .draw = Draw,
    .mutate = MutatedBoard,
});

}  // namespace
}  // namespace ladder::m_in_a_row
