// The working of each rung, laid open for tests.
//
// The answer is only n's parity, so a rung that misses moves or fills the wrong cell can still get
// every answer right. These functions return the tables, and play a wider game in which a move must
// take at least `least`. With 1 that is the divisor game; with more, parity no longer decides it,
// and a missed move changes the table.

#ifndef APPROACHES_DIVISOR_GAME_TABLES_H_
#define APPROACHES_DIVISOR_GAME_TABLES_H_

#include <cstdint>
#include <string>
#include <vector>

#include "approaches/divisor_game/problem.h"

namespace ladder::divisor_game {

// For the player to move.
enum class Outcome : std::uint8_t { kUnknown, kLost, kWon };

inline std::string TraceText(Outcome outcome) {
  return outcome == Outcome::kWon ? "true" : "false";
}

bool NaiveWins(Position n, Position least);

// Position p is in cell p. Those that the search from n never met are unknown.
std::vector<Outcome> MemoizedTable(Position n, Position least);

// Position p is in cell p.
std::vector<Outcome> BottomUpTable(Position n, Position least);

// Holds the last n / 2 + 1 positions, with p in cell p % size().
std::vector<Outcome> SpaceOptimizedTable(Position n, Position least);

// Bit p % 64 of word p / 64 is set if position p is won.
std::vector<std::uint64_t> BitsetTable(Position n, Position least);

}  // namespace ladder::divisor_game

#endif  // APPROACHES_DIVISOR_GAME_TABLES_H_
