#include "approaches/divisor_game/problem.h"

#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/read.h"

namespace ladder::divisor_game {
namespace {

constexpr std::int64_t kMaxN = 1'000'000'000'000'000'000;

std::int64_t Read(std::string_view text) {
  return ReadFields(text, {{.name = "n", .min = 1, .max = kMaxN}})[0];
}

std::string Write(const std::int64_t& n) { return std::to_string(n) + '\n'; }

std::string Print(const bool& wins) { return wins ? "true" : "false"; }

std::int64_t Plain(std::int64_t size, Random& /*random*/) { return size; }

std::int64_t Arbitrary(std::int64_t size, Random& random) {
  return random.Between((size + 1) / 2, size);
}

std::vector<std::int64_t> SmallNumbers() {
  std::vector<std::int64_t> numbers(64);
  std::iota(numbers.begin(), numbers.end(), 1);
  return numbers;
}

std::vector<std::int64_t> Shrink(const std::int64_t& n) { return ShrinkNumber(n, 1); }

const Problem<DivisorGame> kProblem({
    .name = "divisor-game",
    .summary = "Two players in turn subtract from n one of its divisors other than itself. Whoever "
               "cannot move loses. Does the first player win?",
    .size_means = "starting number",
    .example = "9\n",
    .usual_limit = 1'000,
    .max_size = 1'000'000'000,
    .read = Read,
    .write = Write,
    .print = Print,
    .size = [](const std::int64_t& n) { return n; },
    .items = [](const std::int64_t&) -> std::int64_t { return 1; },
    .shapes = {{.name = "plain", .summary = "n itself", .generate = Plain}},
    .arbitrary = Arbitrary,
    .small_inputs = SmallNumbers,
    .shrink = Shrink,
    .trace_legend = "A state is the number in play. Its value is whether the player to move wins.",
    .call_name = "wins",
    .cell_name = "wins",
});

}  // namespace

Refusal DeclinePast31Bits(const std::int64_t& n) {
  if (n < std::int64_t{1} << 31) return std::nullopt;
  return "positions have 32 bits, so n must be below 2^31";
}

}  // namespace ladder::divisor_game
