// Neighbouring cells differ by -1, 0 or 1, so two words hold 64 cells of a column: where it rises,
// and where it falls. One addition then carries a match down the whole word (Myers, 1999).
// The table is taken in bands of 64 rows, each of which hands its last row to the next.

#include <array>
#include <numeric>
#include <string_view>

#include <ladder/ladder.h>

#include "problem.h"

namespace edit_distance {
namespace {

using Bits = std::uint64_t;

// `steps` has how much each cell of the row above the band exceeds the one to its left. It is left
// holding the same for the band's last row.
void CrossBand(std::string_view letters, const std::string& to, std::vector<std::int8_t>& steps) {
  std::array<Bits, 256> rows_with = {};
  for (std::size_t i = 0; i < letters.size(); ++i)
    rows_with[static_cast<std::uint8_t>(letters[i])] |= Bits{1} << i;
  const std::size_t last = letters.size() - 1;

  Bits rises = ~Bits{0};
  Bits falls = 0;
  for (std::size_t j = 0; j < to.size(); ++j) {
    const Bits enters_up = steps[j] > 0;
    const Bits enters_down = steps[j] < 0;
    const Bits seeds = rows_with[static_cast<std::uint8_t>(to[j])] | enters_down;
    const Bits as_diagonal = (((seeds & rises) + rises) ^ rises) | seeds | falls;
    const Bits up = falls | ~(as_diagonal | rises);
    const Bits down = rises & as_diagonal;
    steps[j] = (up >> last & 1) - (down >> last & 1);
    const Bits up_above = up << 1 | enters_up;
    rises = down << 1 | enters_down | ~(as_diagonal | up_above);
    falls = up_above & as_diagonal;
  }
}

int Solve(const Words& words) {
  const std::string_view from = words.first;
  std::vector<std::int8_t> steps(words.second.size(), 1);
  for (std::size_t first = 0; first < from.size(); first += 64)
    CrossBand(from.substr(first, 64), words.second, steps);
  return std::accumulate(steps.begin(), steps.end(), static_cast<int>(from.size()));
}

const ladder::Approach<EditDistance> kApproach({
    .name = "bit-parallel",
    .rung = ladder::Rung::kBitset,
    .time = "n^2",
    .heap = "n",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace edit_distance
