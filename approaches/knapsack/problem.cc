#include "approaches/knapsack/problem.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>

#include "ladder/drawing.h"
#include "ladder/input_error.h"
#include "ladder/problem.h"
#include "ladder/solution.h"
#include "ladder/value_reader.h"

namespace ladder::knapsack {
namespace {

using Numbers = std::vector<std::int64_t>;

constexpr const char* kUsage = "; the input is: n W, and then a line `weight value` for each item";

std::int64_t TakeAmount(ValueReader& reader) {
  return reader.Named("a weight or a value", 0, kMaxAmount);
}
Weight TakeCapacity(ValueReader& reader) { return reader.Named("the capacity", 0, kMaxCapacity); }

// Where a label or a heading first speaks of such a thing, as the judges word it.
std::size_t Mention(std::string_view words, std::initializer_list<const char*> stems) {
  const std::string lower = absl::AsciiStrToLower(std::string(words));
  std::size_t first = lower.npos;
  for (const char* const stem : stems) first = std::min(first, lower.find(stem));
  return first;
}
std::size_t OfWeights(std::string_view words) { return Mention(words, {"w", "price", "cost"}); }
std::size_t OfValues(std::string_view words) { return Mention(words, {"v", "profit", "page"}); }

Items Zipped(std::span<const Weight> weights, std::span<const Value> values) {
  if (weights.size() != values.size()) {
    throw InputError(
        absl::StrCat("the weights number ", weights.size(), ", and the values ", values.size()));
  }
  Items items(weights.size());
  for (std::size_t i = 0; i < items.size(); ++i) items[i] = {weights[i], values[i]};
  return items;
}

// `W = 8, weights = [3, 4], values = [30, 50]` in any order, or with `items = [[3, 30], [4, 50]]`.
Bag TakePasted(ValueReader& reader) {
  Numbers weights;
  Numbers values;
  std::optional<Weight> capacity;
  std::optional<std::int64_t> count;
  while (reader.HasMore()) {
    const std::string label = absl::AsciiStrToLower(std::string(reader.Label()));
    if (!reader.AtList()) {
      std::optional<std::int64_t>& number = label == "n" ? count : capacity;
      if (number) throw InputError("beside the lists there may be only W, and n if it is labelled");
      number = TakeCapacity(reader);
      continue;
    }
    reader.List([&] {
      if (reader.AtList()) {
        return reader.Group(/*starts_with_list=*/false, [&] {
          weights.push_back(TakeAmount(reader));
          values.push_back(TakeAmount(reader));
        });
      }
      if (OfWeights(label) == OfValues(label))
        throw InputError("it is not clear what a list holds; label it `weights =` or `values =`");
      (OfWeights(label) < OfValues(label) ? weights : values).push_back(TakeAmount(reader));
    });
  }
  if (!capacity) throw InputError("the capacity is missing");
  if (std::ssize(weights) > kMaxItems)
    throw InputError(absl::StrCat("there are more than ", kMaxItems, " items"));
  if (count && *count != std::ssize(weights))
    throw InputError(absl::StrCat("n is ", *count, ", but the weights number ", weights.size()));
  return {Zipped(weights, values), *capacity};
}

// `n W`, and then the items. CSES has a line of all the weights and one of all the values, which
// shows from three items on.
Bag TakeCounted(ValueReader& reader) {
  const std::size_t count = reader.Named("the number of items", 0, kMaxItems);
  const Weight capacity = TakeCapacity(reader);
  const std::string_view heading = reader.Headings();
  Numbers numbers;
  std::vector<std::size_t> line_ends;
  while (reader.HasMore()) {
    numbers.push_back(TakeAmount(reader));
    if (reader.AtLineEnd()) line_ends.push_back(numbers.size());
  }
  if (numbers.size() != 2 * count) {
    throw InputError(absl::StrCat("n is ", count, ", so ", 2 * count,
                                  " numbers must follow W, and not ", numbers.size(), kUsage));
  }
  if (count != 2 && line_ends == std::vector{count, 2 * count})
    return {Zipped(std::span(numbers).first(count), std::span(numbers).last(count)), capacity};
  if (std::ranges::any_of(line_ends, [](std::size_t end) { return end % 2 == 1; }))
    throw InputError(absl::StrCat("a line ends between a weight and its value", kUsage));
  const std::size_t value_first = OfValues(heading) < OfWeights(heading) ? 1 : 0;
  Items items(count);
  for (std::size_t i = 0; i < count; ++i)
    items[i] = {numbers[2 * i + value_first], numbers[2 * i + 1 - value_first]};
  return {std::move(items), capacity};
}

Bag Read(std::string_view text) {
  ValueReader reader(text);
  reader.Headings();
  Bag bag = text.find_first_of("[{(") == text.npos ? TakeCounted(reader) : TakePasted(reader);
  reader.Finish();
  return bag;
}

std::string Write(const Bag& bag) {
  std::string text = absl::StrCat(bag.first.size(), " ", bag.second, "\n");
  for (const auto& [weight, value] : bag.first) absl::StrAppend(&text, weight, " ", value, "\n");
  return text;
}

// Weights up to this come to about twice the capacity.
Weight Heaviest(std::int64_t count, Weight capacity) {
  return std::clamp<Weight>(4 * capacity / count, 1, capacity);
}

Bag Uncorrelated(std::int64_t count, Weight capacity, Random& random) {
  const Weight heaviest = Heaviest(count, capacity);
  Items items(count);
  for (Item& item : items) item = {random.Between(1, heaviest), random.Between(1, heaviest)};
  return {std::move(items), capacity};
}

Bag Correlated(std::int64_t count, Weight capacity, Random& random) {
  Bag bag = Uncorrelated(count, capacity, random);
  for (auto& [weight, value] : bag.first) value = weight + (Heaviest(count, capacity) + 9) / 10;
  return bag;
}

Bag FewLarge(std::int64_t count, Weight capacity, Random& random) {
  Items items(count);
  for (Item& item : items)
    item = {random.Between(capacity / 8 + 1, capacity / 2 + 1), random.Between(1, 20)};
  return {std::move(items), capacity};
}

// Items that weigh nothing, are worth nothing or do not fit; values in step with the weights, which
// leaves bounds nothing to cut; even weights with an odd capacity; and values past 32 bits.
Bag Arbitrary(std::int64_t count, Random& random) {
  constexpr std::array<Weight, 4> kHeaviest = {2, 9, 40, 300};
  const Weight heaviest = kHeaviest[random.Below(kHeaviest.size())];
  const Weight step = random.Between(1, 2);
  const std::uint64_t kind = random.Below(4);
  const Value scale = random.Below(4) == 0 ? 1'000'000'000 : 1;
  Items items(count);
  Weight total = 0;
  for (auto& [weight, value] : items) {
    total += weight = step * random.Between(0, heaviest);
    const std::array<Value, 4> values = {random.Between(0, heaviest), weight, weight + 3,
                                         std::max<Value>(0, weight - 3)};
    value = scale * values[kind];
  }
  return {std::move(items), random.Between(0, std::min<Weight>(total + 1, 3000))};
}

std::vector<Bag> SmallBags() {
  const Items kinds = {{0, 1}, {1, 0}, {1, 2}, {2, 3}, {3, 5}, {4, 4}};
  std::vector<Items> lists(1);
  for (std::size_t i = 0; lists[i].size() < 3; ++i) {
    for (const Item& item : kinds) lists.emplace_back(Items(lists[i])).push_back(item);
  }
  std::vector<Bag> bags;
  for (const Items& items : lists) {
    for (Weight capacity = 0; capacity <= 7; ++capacity) bags.emplace_back(items, capacity);
  }
  return bags;
}

bool IsValid(const Bag& bag) {
  return std::ranges::all_of(bag.first,
                             [](const Item& item) { return item.first >= 0 && item.second >= 0; });
}

Drawing Draw(const Bag& bag) {
  const Items& items = bag.first;
  const auto row = [&](const char* label, std::int64_t Item::* part) {
    return DrawBoxes(label, std::ssize(items),
                     [&](std::int64_t i) { return std::to_string(items[i].*part); });
  };
  return {DrawRuler(1, std::ssize(items)),
          row("weights", &Item::first),
          row("values", &Item::second),
          {"capacity", {std::to_string(bag.second)}}};
}

Value Evaluate(const Bag& bag, const Positions& taken) {
  const auto& [items, capacity] = bag;
  RequireRisingPositions(taken, items.size());
  Weight weight = 0;
  Value value = 0;
  for (const std::size_t i : taken) weight += items[i].first, value += items[i].second;
  if (weight <= capacity) return value;
  throw InvalidSolution(absl::StrCat("it weighs ", weight, ", and the capacity is ", capacity));
}

const Problem<Knapsack> kProblem({
    .name = "knapsack",
    .summary = "Each of n items has a weight and a value, and may be taken once. What is the "
               "greatest value that fits within the capacity W?",
    .example = "5 8\n3 30\n2 25\n1 5\n3 40\n5 60\n",
    .read = Read,
    .write = Write,
    .shapes =
        {
            {.name = "uncorrelated",
             .summary = "any weights and values up to 4W/n",
             .generate = Uncorrelated},
            {.name = "correlated",
             .summary =
                 "any weights up to 4W/n, and values that are the weight plus a tenth of that",
             .generate = Correlated},
            {.name = "few-large",
             .summary = "weights from W/8 to W/2, so that few fit at once, and values up to 20",
             .generate = FewLarge},
        },
    .arbitrary = Arbitrary,
    .small_inputs = SmallBags,
    .bytes = [](const Bag& bag) { return std::as_bytes(std::span(bag.first)); },
    .trace_legend = "A state is how many of the first items may be taken, and the room. Its "
                    "value is the best that fits.",
    .parameters = {{"n", "items", 100, kMaxItems}, {"W", "capacity", 10'000, 1'000'000'000}},
    .valid = IsValid,
    .call_name = "best",
    .cell_name = "best",
    .draw = Draw,
    .evaluate = Evaluate,
    .print_solution = PrintPositions,
});

}  // namespace

Refusal DeclineHugeTable(const Bag& bag) {
  if (bag.second <= kMaxTabled) return std::nullopt;
  return absl::StrCat("the table has a column for each weight, so W must be at most ", kMaxTabled);
}

}  // namespace ladder::knapsack
