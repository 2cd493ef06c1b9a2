#include "approaches/guess_number/problem.h"

#include <cstdint>
#include <numeric>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ladder/drawing.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/read.h"

namespace ladder::guess_number {
namespace {

constexpr std::int64_t kMaxN = 1'000'000'000;

std::int64_t Read(std::string_view text) {
  return ReadFields(text, {{.name = "n", .min = 1, .max = kMaxN}})[0];
}

std::string Write(const std::int64_t& n) { return std::to_string(n) + '\n'; }

std::string Print(const Cost& cost) { return std::to_string(cost); }

std::int64_t Plain(std::int64_t size, Random& /*random*/) { return size; }

std::int64_t Arbitrary(std::int64_t size, Random& random) {
  return random.Between((size + 1) / 2, size);
}

std::vector<std::int64_t> SmallNumbers() {
  std::vector<std::int64_t> numbers(13);
  std::iota(numbers.begin(), numbers.end(), 1);
  return numbers;
}

std::vector<std::int64_t> Shrink(const std::int64_t& n) { return ShrinkNumber(n, 1); }

std::string NameInterval(std::span<const std::int64_t> state) {
  return std::to_string(state[0]) + ".." + std::to_string(state[1]);
}

Drawing Draw(const std::int64_t& n) { return {DrawCounting("candidates", 1, n)}; }

const Problem<GuessNumber> kProblem({
    .name = "guess-number",
    .summary = "Find a number from 1 to n by guesses that each cost their own value and are "
               "answered higher or lower. What is the least cost that always suffices?",
    .size_means = "candidates",
    .example = "4\n",
    .usual_limit = 200,
    .max_size = kMaxN,
    .read = Read,
    .write = Write,
    .print = Print,
    .size = [](const std::int64_t& n) { return n; },
    .items = [](const std::int64_t&) -> std::int64_t { return 1; },
    .shapes = {{.name = "plain", .summary = "n itself", .generate = Plain}},
    .arbitrary = Arbitrary,
    .small_inputs = SmallNumbers,
    .shrink = Shrink,
    .trace_legend = "A state is the interval of candidates, which is empty if it runs backwards. "
                    "Its value is the least cost that always suffices.",
    .name_state = NameInterval,
    .call_name = "cost",
    .cell_name = "cost",
    .draw = Draw,
});

}  // namespace

Refusal DeclineHugeTable(const std::int64_t& n) {
  if (n <= std::int64_t{1} << 22) return std::nullopt;
  return "a table of all the intervals cannot be addressed once n is past 2^22";
}

}  // namespace ladder::guess_number
