#include "approaches/subset_sum/problem.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ladder/drawing.h"
#include "ladder/input_error.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/solution.h"
#include "ladder/value_reader.h"

namespace ladder::subset_sum {
namespace {

Sum TakeWeight(ValueReader& reader) { return reader.Named("a weight", 1, kMaxWeight); }
Sum TakeCapacity(ValueReader& reader) { return reader.Named("the capacity", 0, kMaxWeight); }

Weights TakeBracketed(ValueReader& reader) {
  Weights weights;
  reader.List([&] { weights.push_back(TakeWeight(reader)); });
  if (std::ssize(weights) > kMaxWeights)
    throw InputError("there are more than " + std::to_string(kMaxWeights) + " weights");
  return weights;
}

Sum HalfOfTotal(const Weights& weights) {
  Sum total = 0;
  for (const Sum weight : weights) {
    total += weight;
    if (total / 2 > kMaxWeight) {
      throw InputError("with no capacity given it is half of the total, and that is more than " +
                       std::to_string(kMaxWeight));
    }
  }
  return total / 2;
}

// `nums = [1,5,11,5]`, and perhaps a capacity after it.
Knapsack TakePasted(ValueReader& reader) {
  Weights weights = TakeBracketed(reader);
  const Sum capacity = reader.HasMore() ? TakeCapacity(reader) : HalfOfTotal(weights);
  return {std::move(weights), capacity};
}

// `n W`, and then the weights.
Knapsack TakeCounted(ValueReader& reader) {
  const std::int64_t count = reader.Named("the number of weights", 0, kMaxWeights);
  if (reader.AtList()) throw InputError("give the capacity after the list, or both n and W before");
  const Sum capacity = TakeCapacity(reader);
  Weights weights;
  if (reader.HasMore() && reader.AtList()) {
    weights = TakeBracketed(reader);
  } else {
    while (reader.HasMore()) weights.push_back(TakeWeight(reader));
  }
  if (std::ssize(weights) != count) {
    throw InputError("n is " + std::to_string(count) + " but " + std::to_string(weights.size()) +
                     (weights.size() == 1 ? " weight follows" : " weights follow") +
                     "; the input is: n W, and then the weights");
  }
  return {std::move(weights), capacity};
}

Knapsack Read(std::string_view text) {
  ValueReader reader(text);
  Knapsack knapsack = reader.AtList() ? TakePasted(reader) : TakeCounted(reader);
  reader.Finish();
  return knapsack;
}

std::string Write(const Knapsack& knapsack) {
  const auto& [weights, capacity] = knapsack;
  return std::to_string(weights.size()) + ' ' + std::to_string(capacity) + '\n' +
         JoinValues(weights) + '\n';
}

// Weights up to this come to about twice the capacity, so about half of all subsets fit.
Sum Heaviest(std::int64_t count, Sum capacity) {
  return std::clamp<Sum>(4 * capacity / count, 1, capacity);
}

// Every sum leaves 0 or the stray weight's remainder when divided by `step`, and the capacity
// leaves neither. The stray weight also keeps `step` from being a common factor.
Knapsack Unreachable(std::int64_t count, Sum capacity, Random& random) {
  Sum step = 3;
  while (capacity % step == 0) ++step;
  const Sum most_steps = std::max<Sum>(1, Heaviest(count, capacity) / step);
  Weights weights = RandomList<Sum>(count, 1, most_steps, random);
  for (Sum& weight : weights) weight *= step;
  weights[random.Below(count)] -= capacity % step == 1 ? 1 : step - 1;
  return {std::move(weights), capacity};
}

Knapsack Uniform(std::int64_t count, Sum capacity, Random& random) {
  return {RandomList<Sum>(count, 1, Heaviest(count, capacity), random), capacity};
}

Knapsack FewLarge(std::int64_t count, Sum capacity, Random& random) {
  return {RandomList<Sum>(count, capacity / 8 + 1, capacity / 2 + 1, random), capacity};
}

Knapsack Consecutive(std::int64_t count, Sum capacity, Random& /*random*/) {
  Weights weights(count);
  std::iota(weights.begin(), weights.end(), 1);
  return {std::move(weights), capacity};
}

// Repeats, common factors, shifts by whole words, and weights that do not fit; with a capacity that
// is anywhere, at the edge of a word, or within one of a subset's sum.
Knapsack Arbitrary(std::int64_t count, Random& random) {
  constexpr std::array<std::pair<Sum, Sum>, 8> kStepsAndMost = {
      {{1, 2}, {1, 9}, {1, 70}, {1, 300}, {2, 20}, {7, 9}, {32, 6}, {64, 3}}};
  constexpr Sum kMostCapacity = 3000;
  const auto [step, most] = kStepsAndMost[random.Below(kStepsAndMost.size())];
  Weights weights = RandomList<Sum>(count, 1, most, random);
  for (Sum& weight : weights) weight *= step;
  if (count > 0 && random.Below(2) == 0) weights[random.Below(count)] = random.Between(1, 500);

  Sum capacity = 0;
  const std::uint64_t quarters_taken = random.Between(1, 4);
  for (const Sum weight : weights) {
    if (random.Below(4) < quarters_taken && capacity < kMostCapacity) capacity += weight;
  }
  if (random.Below(3) == 0) capacity = random.Between(0, capacity);
  if (random.Below(4) == 0) capacity -= capacity % 64;
  return {std::move(weights), std::max<Sum>(0, capacity + random.Between(-1, 1))};
}

std::vector<Knapsack> SmallKnapsacks() {
  std::vector<Knapsack> knapsacks = {{{}, 0}, {{}, 1}};
  for (const Weights& weights : AllLists<Sum>({1, 2, 3, 5}, 4)) {
    for (Sum capacity = 0; capacity <= 10; ++capacity) knapsacks.emplace_back(weights, capacity);
  }
  return knapsacks;
}

bool IsValid(const Knapsack& knapsack) {
  return std::ranges::all_of(knapsack.first, [](Sum weight) { return weight > 0; });
}

Drawing Draw(const Knapsack& knapsack) {
  Drawing drawing = DrawList("weights", knapsack.first);
  drawing.push_back({"capacity", {std::to_string(knapsack.second)}});
  return drawing;
}

Sum Evaluate(const Knapsack& knapsack, const Positions& taken) {
  const auto& [weights, capacity] = knapsack;
  RequireRisingPositions(taken, weights.size());
  Sum sum = 0;
  for (const std::size_t i : taken) {
    sum += weights[i];
    if (sum > capacity)
      throw InvalidSolution("it weighs more than the capacity, " + std::to_string(capacity));
  }
  return sum;
}

const Problem<SubsetSum> kProblem({
    .name = "subset-sum",
    .summary = "Each of n weights may be taken once. What is the largest sum that is at most the "
               "capacity W?",
    .example = "4 10\n3 6 9 5\n",
    .read = Read,
    .write = Write,
    .shapes =
        {
            {.name = "unreachable",
             .summary = "weights up to 4W/n, of which no subset comes to W",
             .generate = Unreachable},
            {.name = "random", .summary = "any weights up to 4W/n", .generate = Uniform},
            {.name = "few-large",
             .summary = "weights from W/8 to W/2, so that few fit at once",
             .generate = FewLarge},
            {.name = "consecutive", .summary = "the weights 1 up to n", .generate = Consecutive},
        },
    .arbitrary = Arbitrary,
    .small_inputs = SmallKnapsacks,
    .trace_legend = "A cell's state is a number of weights and a sum. Its value is whether "
                    "some of those first weights make that sum.",
    .parameters = {{"n", "weights", 100, 10'000'000}, {"W", "capacity", 100'000, 1'000'000'000}},
    .valid = IsValid,
    .call_name = "best",
    .cell_name = "reachable",
    .draw = Draw,
    .evaluate = Evaluate,
    .print_solution = PrintPositions,
});

}  // namespace

Refusal DeclineHugeTable(const Knapsack& knapsack) {
  if (knapsack.second <= kMaxTabled) return std::nullopt;
  return "the table has a column for each sum, so W must be at most " + std::to_string(kMaxTabled);
}

}  // namespace ladder::subset_sum
