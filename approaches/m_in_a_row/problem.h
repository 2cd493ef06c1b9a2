// Five in a Row (hihoCoder), for any m. On an n by n board of black and white pieces, who has m or
// more in a line across, down or diagonally?

#ifndef APPROACHES_M_IN_A_ROW_PROBLEM_H_
#define APPROACHES_M_IN_A_ROW_PROBLEM_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "ladder/approach.h"

namespace ladder::m_in_a_row {

inline constexpr int kMaxSize = 16'384;

// The length of a run, which is at most kMaxSize.
using Length = std::uint16_t;

enum class Cell : std::uint8_t { kEmpty, kBlack, kWhite };

struct Board {
  int size;                 // n, from 1 to kMaxSize.
  int needed;               // m, at least 1. It may exceed n, and then nobody wins.
  std::vector<Cell> cells;  // Row by row.

  std::size_t Index(int row, int column) const { return row * size + column; }
  Cell At(int row, int column) const { return cells[Index(row, column)]; }

  // These two take any row and column.
  bool Contains(int row, int column) const {
    return row >= 0 && row < size && column >= 0 && column < size;
  }
  bool Holds(int row, int column, Cell colour) const {
    return Contains(row, column) && At(row, column) == colour;
  }

  bool operator==(const Board&) const = default;
};

struct Direction {
  int down;
  int right;

  // From 1 to 4, to name it in a traced state.
  constexpr int Code() const { return 3 * down + right; }
};

// Each leads to a later cell. The other four find the same lines from their far ends.
inline constexpr std::array<Direction, 4> kDirections = {{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

// A set of colours, each of which has the bit that it has as a Cell.
enum class Winners : std::uint8_t { kNone, kBlack, kWhite, kBoth };

constexpr Winners& operator|=(Winners& winners, Winners more) {
  return winners = static_cast<Winners>(static_cast<int>(winners) | static_cast<int>(more));
}

// Who wins by a line of `colour`: nobody, for a line of gaps.
constexpr Winners Owner(Cell colour) { return static_cast<Winners>(colour); }

// The same if `is_line`, and else nobody; without a branch.
constexpr Winners OwnerIf(bool is_line, Cell colour) {
  return static_cast<Winners>(is_line * static_cast<int>(colour));
}

struct MInARow {
  using Input = Board;
  using Answer = Winners;
};

}  // namespace ladder::m_in_a_row

#endif  // APPROACHES_M_IN_A_ROW_PROBLEM_H_
