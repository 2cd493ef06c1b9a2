// A search wins where it prunes well, and the vector table everywhere else; no formula says which.
// So search first, on an allowance of a small share of what the table would cost, and fill the
// table only if that runs out. Either way the answer comes from an exact method run to its end.

#include <cstdint>
#include <optional>

#include <absl/container/flat_hash_map.h>

#include "approaches/can_i_win/bitset_vector.h"
#include "approaches/can_i_win/problem.h"

namespace ladder::can_i_win {
namespace {

// Searching a set costs as much as tabling a few hundred, so this allows about a twentieth.
constexpr int kTabledPerSearched = 8192;
constexpr std::int64_t kLeastAllowance = 2;

struct Search {
  std::int64_t allowance;  // Of sets. Once it is below zero, results mean nothing.
  absl::flat_hash_map<Numbers, bool> memo{};

  // `needed` is what the sum still lacks of the total.
  bool Wins(Numbers unused, std::int64_t needed) {
    if (Largest(unused) >= needed) return true;
    if (const auto known = memo.find(unused); known != memo.end()) return known->second;
    --allowance;
    bool wins = false;
    for (Numbers untried = unused; !wins && untried != 0 && allowance >= 0;) {
      const int number = Largest(untried);
      untried ^= Only(number);
      wins = !Wins(unused ^ Only(number), needed - number);
    }
    if (allowance >= 0) memo.emplace(unused, wins);
    return wins;
  }
};

std::optional<bool> TrySearch(const Game& game) {
  const auto share = static_cast<std::int64_t>(AllUpTo(game.max) / kTabledPerSearched);
  Search search{.allowance = kLeastAllowance + share};
  const bool wins = search.Wins(AllUpTo(game.max), game.total);
  return search.allowance >= 0 ? std::optional(wins) : std::nullopt;
}

bool Solve(const Game& game) {
  if (const std::optional<bool> answer = Foregone(game)) return *answer;
  if (const std::optional<bool> answer = TrySearch(game)) return *answer;
  return SolveByVectors(game);
}

// Past kMaxTabled, the allowance outlasts any memory, so the table is never tried.
const Approach<CanIWin> kApproach({
    .name = "tuned",
    .rung = Rung::kTuned,
    .time = "<= n 2^n",  // As for bitset-vector.
    .heap = "2^n",
    .stack = "n",
    .by_shape = {{.shape = "early", .time = "n", .heap = "1", .stack = "1"}},
    .solve = Solve,
    .declines = DeclineWideMask,
});

}  // namespace
}  // namespace ladder::can_i_win
