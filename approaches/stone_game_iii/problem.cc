#include "approaches/stone_game_iii/problem.h"

#include <limits>
#include <string>

#include "ladder/drawing.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/read.h"

namespace ladder::stone_game_iii {
namespace {

std::string Winner(const Margin& margin) {
  if (margin == 0) return "Tie";
  return margin > 0 ? "Alice" : "Bob";
}

std::string WinnerAndMargin(const Margin& margin) {
  return Winner(margin) + " (margin " + std::to_string(margin) + ")";
}

Row Mixed(std::int64_t size, Random& random) { return RandomList(size, -1000, 1000, random); }

Row Negative(std::int64_t size, Random& random) { return RandomList(size, -1000, -1, random); }

Row Wide(std::int64_t size, Random& random) {
  using Limits = std::numeric_limits<std::int32_t>;
  return RandomList(size, Limits::min(), Limits::max(), random);
}

std::vector<Row> SmallRows() { return AllLists({0, 1, -1, 3}, 5); }

Drawing Draw(const Row& stones) { return DrawList("stones", stones); }

const Problem<StoneGame> kProblem({
    .name = "stone-game-iii",
    .summary = "Two players in turn take the first 1, 2 or 3 stones of a row and score their "
               "values. Who wins?",
    .size_means = "stones",
    .example = "6\n4 2 1 2 3 7\n",
    .usual_limit = 50'000,
    .max_size = 100'000'000,
    .read = ReadList,
    .write = WriteList,
    .print = Winner,
    .detail = WinnerAndMargin,
    .size = ListSize,
    .shapes =
        {
            {.name = "random", .summary = "values from -1,000 to 1,000", .generate = Mixed},
            {.name = "negative", .summary = "values from -1,000 to -1", .generate = Negative},
            {.name = "wide", .summary = "any 32-bit values", .generate = Wide},
        },
    .arbitrary = ArbitraryList,
    .small_inputs = SmallRows,
    .shrink = ShrinkList,
    .bytes = ListBytes,
    .trace_legend =
        "A state is the first stone left, from 0. Its value is the margin of the player to move.",
    .call_name = "margin",
    .cell_name = "margin",
    .draw = Draw,
});

}  // namespace
}  // namespace ladder::stone_game_iii
