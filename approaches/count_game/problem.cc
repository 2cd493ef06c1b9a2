#include "approaches/count_game/problem.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "ladder/drawing.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/read.h"

namespace ladder::count_game {
namespace {

constexpr std::int64_t kMaxNumber = 1'000'000'000'000'000'000;
constexpr std::int64_t kMaxSize = 1'000'000'000;

Game Read(std::string_view text) {
  const std::vector<Field> fields = {
      {.name = "maxAdd", .aliases = {"max_add", "k"}, .min = 1, .max = kMaxNumber},
      {.name = "goal", .min = 1, .max = kMaxNumber},
      {.name = "next", .min = 1, .max = kMaxNumber},
  };
  const std::vector<std::int64_t> values = ReadFields(text, fields);
  const Game game = {.max_add = values[0], .goal = values[1], .next = values[2]};
  if (game.next > game.goal) {
    throw InputError("next is past the goal (" + std::to_string(game.next) + " > " +
                     std::to_string(game.goal) + "), so the game is already over");
  }
  return game;
}

std::string Write(const Game& game) {
  return std::to_string(game.max_add) + ' ' + std::to_string(game.goal) + ' ' +
         std::to_string(game.next) + '\n';
}

std::string Print(const Count& count) { return std::to_string(count); }

Game Turns(std::int64_t size, std::int64_t max_add, Random& /*random*/) {
  return {.max_add = max_add, .goal = size, .next = 1};
}

Game Narrow(std::int64_t size, Random& /*random*/) {
  return {.max_add = 8, .goal = size, .next = 1};
}

Game Wide(std::int64_t size, Random& /*random*/) {
  return {.max_add = std::max<std::int64_t>(1, size / 4), .goal = size, .next = 1};
}

Game Arbitrary(std::int64_t size, Random& random) {
  // Short turns, turns that may pass the goal, and turns near the width of a word.
  const std::vector<std::int64_t> turns = {random.Between(1, 8), random.Between(1, size + 2),
                                           random.Between(63, 65)};
  const std::int64_t max_add = turns[random.Below(turns.size())];
  const std::int64_t next = random.Below(2) == 0 ? 1 : random.Between(1, kMaxNumber - size + 1);
  return {.max_add = max_add, .goal = next + size - 1, .next = next};
}

std::vector<Game> SmallGames() {
  std::vector<Game> games;
  for (std::int64_t left = 1; left <= 14; ++left) {
    for (std::int64_t max_add = 1; max_add <= 15; ++max_add) {
      for (std::int64_t next = 1; next <= 4; ++next)
        games.push_back({max_add, next + left - 1, next});
    }
  }
  return games;
}

std::vector<Game> Shrink(const Game& game) {
  std::vector<Game> simpler;
  for (const std::int64_t next : ShrinkNumber(game.next, 1)) {
    simpler.push_back({game.max_add, next + Left(game) - 1, next});
  }
  for (const std::int64_t goal : ShrinkNumber(game.goal, game.next)) {
    simpler.push_back({game.max_add, goal, game.next});
  }
  for (const std::int64_t max_add : ShrinkNumber(game.max_add, 1)) {
    simpler.push_back({max_add, game.goal, game.next});
  }
  return simpler;
}

Drawing Draw(const Game& game) {
  return {DrawCounting("still to say", game.next, Left(game)),
          {"most in a turn", {std::to_string(game.max_add)}}};
}

const Problem<CountGame> kProblem({
    .name = "count-game",
    .summary = "Two players count aloud in turn, 1 to maxAdd numbers each, and whoever says the "
               "goal wins. How many numbers should you say?",
    .example = "2 6 1\n",
    .read = Read,
    .write = Write,
    .print = Print,
    .items = [](const Game&) -> std::int64_t { return 3; },
    .shapes =
        {
            {.name = "narrow", .summary = "up to 8 numbers a turn", .generate = Narrow},
            {.name = "wide",
             .summary = "up to n/4 numbers a turn",
             .generate = Wide,
             .ties = "k ~ n"},
            {.name = "turns", .summary = "up to k numbers a turn", .generate = Turns},
        },
    .arbitrary = Arbitrary,
    .small_inputs = SmallGames,
    .shrink = Shrink,
    .trace_legend = "A state is how many numbers are left. Its value is how many to say, or "
                    "-1 if it is lost.",
    .parameters =
        {
            {.name = "n",
             .means = "numbers left to say",
             .usual = 1'000,
             .max = kMaxSize,
             .of = Left},
            {.name = "k",
             .means = "numbers a turn",
             .usual = 100,
             .max = kMaxSize,
             .of = Reach,
             .at_most = "n"},
        },
    .call_name = "winning",
    .cell_name = "winning",
    .draw = Draw,
});

}  // namespace

Refusal DeclineLongGame(const Game& game) {
  if (Left(game) < std::int64_t{1} << 31) return std::nullopt;
  return "cells have 32 bits, so fewer than 2^31 numbers must be left";
}

Refusal DeclineLongReach(const Game& game) {
  if (Reach(game) <= std::int64_t{1} << 46) return std::nullopt;
  return "the last maxAdd outcomes cannot be addressed once maxAdd is past 2^46";
}

}  // namespace ladder::count_game
