#include "approaches/can_i_win/problem.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ladder/drawing.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/read.h"

namespace ladder::can_i_win {
namespace {

// The sum of all the numbers must fit in 64 bits.
constexpr std::int64_t kMaxNumber = 1'000'000'000;
constexpr std::int64_t kMaxTotal = 1'000'000'000'000'000'000;
constexpr std::int64_t kMaskWidth = 64;

Game Read(std::string_view text) {
  const std::vector<Field> fields = {
      {.name = "max", .aliases = {"maxChoosableInteger"}, .min = 1, .max = kMaxNumber},
      {.name = "total", .aliases = {"desiredTotal"}, .min = 0, .max = kMaxTotal},
  };
  const std::vector<std::int64_t> values = ReadFields(text, fields);
  return {.max = values[0], .total = values[1]};
}

std::string Write(const Game& game) {
  return std::to_string(game.max) + ' ' + std::to_string(game.total) + '\n';
}

std::string Print(const bool& wins) { return wins ? "true" : "false"; }

Game Hard(std::int64_t size, Random& /*random*/) { return {size, SumUpTo(size) * 7 / 10}; }

Game Early(std::int64_t size, Random& /*random*/) { return {size, 2 * size}; }

Game Arbitrary(std::int64_t size, Random& random) {
  const std::int64_t sum = SumUpTo(size);
  // One game in four uses the last numbers, or just runs out of them.
  const std::int64_t least = random.Below(4) == 0 ? std::max<std::int64_t>(0, sum - 2) : 0;
  return {size, random.Between(least, sum + 1)};
}

std::vector<Game> SmallGames() {
  std::vector<Game> games;
  for (std::int64_t max = 1; max <= 10; ++max) {
    for (std::int64_t total = 0; total <= SumUpTo(max) + 1; ++total) games.push_back({max, total});
  }
  return games;
}

std::vector<Game> Shrink(const Game& game) {
  std::vector<Game> simpler;
  for (const std::int64_t max : ShrinkNumber(game.max, 1)) {
    simpler.push_back({max, std::min(game.total, SumUpTo(max))});
  }
  for (const std::int64_t total : ShrinkNumber(game.total, 0)) simpler.push_back({game.max, total});
  return simpler;
}

std::string NameSet(std::span<const std::int64_t> state) {
  std::string numbers;
  for (Numbers left = state[0]; left != 0; left &= left - 1)
    numbers += (numbers.empty() ? "" : ",") + std::to_string(Smallest(left));
  return "{" + numbers + "}";
}

Drawing Draw(const Game& game) {
  return {DrawCounting("numbers", 1, game.max), {"total", {std::to_string(game.total)}}};
}

const Problem<CanIWin> kProblem({
    .name = "can-i-win",
    .summary = "Two players in turn add an unused number from 1 to max to a sum. Whoever reaches "
               "the total wins. Can the first player force a win?",
    .size_means = "numbers to choose from",
    .example = "5 12\n",
    .usual_limit = 20,
    .max_size = kMaskWidth,
    .read = Read,
    .write = Write,
    .print = Print,
    .size = [](const Game& game) { return game.max; },
    .items = [](const Game&) -> std::int64_t { return 2; },
    .shapes =
        {
            {.name = "hard", .summary = "the total is 0.7 of the whole sum", .generate = Hard},
            {.name = "early", .summary = "the total is twice max", .generate = Early},
        },
    .arbitrary = Arbitrary,
    .small_inputs = SmallGames,
    .shrink = Shrink,
    .trace_legend = "A state is the set of unused numbers. Its value is whether the player to"
                    " move wins.",
    .name_state = NameSet,
    .call_name = "wins",
    .cell_name = "wins",
    .draw = Draw,
});

}  // namespace

Refusal DeclineWideMask(const Game& game) {
  if (game.max <= kMaskWidth || Foregone(game).has_value()) return std::nullopt;
  return "a set of numbers is one word, so max must be at most " + std::to_string(kMaskWidth);
}

Refusal DeclineHugeTable(const Game& game) {
  if (game.max <= kMaxTabled || Foregone(game).has_value()) return std::nullopt;
  return "a table of 2^max sets cannot be addressed once max is past " + std::to_string(kMaxTabled);
}

}  // namespace ladder::can_i_win
