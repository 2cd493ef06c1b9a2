#include "approaches/range_minimum/problem.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <numeric>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ladder/drawing.h"
#include "ladder/input_error.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/value_reader.h"

namespace ladder::range_minimum {
namespace {

using Input = RangeMinimum::Input;
using Ranges = std::vector<Range>;

constexpr Value kLowest = std::numeric_limits<Value>::min();
constexpr std::int64_t kLongestNarrow = 32;

Value ReadOneValue(ValueReader& reader) { return reader.Named("a value", kLowest, kHighest); }

Range ReadRange(ValueReader& reader, std::int64_t size) {
  Range range;
  reader.Group(/*starts_with_list=*/false, [&] {
    range.first = reader.Named("the start of a range, counted from 0,", 0, size - 1);
    range.second = reader.Named("the end of this half-open range", range.first + 1, size);
  });
  return range;
}

void CheckCount(std::int64_t count, const std::string& what, std::int64_t limit) {
  if (count == 0) throw InputError("there are no " + what);
  if (count > limit) {
    throw InputError("there are " + std::to_string(count) + " " + what + "; the limit is " +
                     std::to_string(limit));
  }
}

// The judge's form, or `nums = [2, 10, 1, 100], queries = [[0, 2], [1, 4]]`.
Input Read(std::string_view text) {
  ValueReader reader(text);
  Values values;
  Ranges ranges;
  const auto read_value = [&] { values.push_back(ReadOneValue(reader)); };
  const auto read_range = [&] { ranges.push_back(ReadRange(reader, std::ssize(values))); };
  if (reader.AtList()) {
    reader.List(read_value);
    CheckCount(std::ssize(values), "values", kMaxValues);
    reader.List(read_range);
    CheckCount(std::ssize(ranges), "ranges", kMaxQueries);
  } else {
    const std::int64_t size = reader.Named("the number of values", 1, kMaxValues);
    const std::int64_t queries = reader.Named("the number of ranges", 1, kMaxQueries);
    while (std::ssize(values) < size) read_value();
    while (std::ssize(ranges) < queries) read_range();
  }
  reader.Finish();
  return {std::move(values), std::move(ranges)};
}

std::string Write(const Input& input) {
  const auto& [values, ranges] = input;
  std::string text = std::to_string(values.size()) + ' ' + std::to_string(ranges.size()) + '\n' +
                     JoinValues(values) + '\n';
  for (const auto& [first, end] : ranges)
    text += std::to_string(first) + ' ' + std::to_string(end) + '\n';
  return text;
}

bool IsValid(const Input& input) {
  const auto is_inside = [&](const Range& range) {
    return range.first < range.second && range.second <= input.first.size();
  };
  return !input.second.empty() && std::ranges::all_of(input.second, is_inside);
}

Range WideRange(std::int64_t size, Random& random) {
  const Position one = random.Below(size);
  const Position other = random.Below(size);
  return {std::min(one, other), std::max(one, other) + 1};
}

Range RangeOfLength(std::int64_t length, std::int64_t size, Random& random) {
  const Position first = random.Between(0, size - length);
  return {first, first + length};
}

Range NarrowRange(std::int64_t size, Random& random) {
  return RangeOfLength(random.Between(1, std::min(size, kLongestNarrow)), size, random);
}

// Lengths next to a power of two, and ranges that touch either end of the values.
Range AwkwardRange(std::int64_t size, Random& random) {
  const std::int64_t near_power = (1 << random.Below(10)) + random.Between(-1, 1);
  switch (random.Below(5)) {
    case 0:
      return RangeOfLength(std::clamp<std::int64_t>(near_power, 1, size), size, random);
    case 1:
      return {0, random.Between(1, size)};
    case 2:
      return {random.Below(size), size};
    case 3:
      return NarrowRange(size, random);
    default:
      return WideRange(size, random);
  }
}

template <Range (*kDraw)(std::int64_t, Random&)>
Input WithRanges(std::int64_t size, std::int64_t queries, Random& random) {
  Input input(RandomList(size, kLowest, kHighest, random), Ranges(queries));
  for (Range& range : input.second) range = kDraw(size, random);
  return input;
}

Input Increasing(std::int64_t size, std::int64_t queries, Random& random) {
  Input input = WithRanges<WideRange>(size, queries, random);
  std::iota(input.first.begin(), input.first.end(), 1);
  return input;
}

// In sorted values every minimum is at an end of its range, where a slip of one place shows.
Input Arbitrary(std::int64_t size, Random& random) {
  Values values = ArbitraryList(size, random);
  if (random.Below(2) == 0) std::ranges::sort(values);
  if (random.Below(2) == 0) std::ranges::reverse(values);
  Ranges ranges(random.Between(1, std::min(2 * size, kMaxQueries)));
  for (Range& range : ranges) range = AwkwardRange(size, random);
  return {std::move(values), std::move(ranges)};
}

// Every range of every list of up to six values from three.
std::vector<Input> SmallInputs() {
  std::vector<Input> inputs;
  for (const Values& values : AllLists({0, 1, -1}, 6)) {
    Ranges& ranges = inputs.emplace_back(values, Ranges()).second;
    for (Position first = 0; first < values.size(); ++first) {
      for (Position end = first + 1; end <= values.size(); ++end) ranges.emplace_back(first, end);
    }
  }
  return inputs;
}

// Each range keeps those of its values that are left, and goes if none is.
Input WithoutValues(const Input& input, Position cut_first, Position cut_end) {
  const auto moved = [&](Position place) {
    return place - (std::clamp(place, cut_first, cut_end) - cut_first);
  };
  Input shorter(input.first, Ranges());
  shorter.first.erase(shorter.first.begin() + cut_first, shorter.first.begin() + cut_end);
  for (const auto& [first, end] : input.second) {
    if (moved(first) < moved(end)) shorter.second.emplace_back(moved(first), moved(end));
  }
  return shorter;
}

// IsValid weeds out those that are left with no range, or with an empty one.
std::vector<Input> Shrink(const Input& input) {
  const auto& [values, ranges] = input;
  std::vector<Input> simpler;
  for (const auto& [first, end] : CutsOf(ranges.size())) {
    Ranges& fewer = simpler.emplace_back(input).second;
    fewer.erase(fewer.begin() + first, fewer.begin() + end);
  }
  for (const auto& [first, end] : CutsOf(values.size()))
    simpler.push_back(WithoutValues(input, first, end));
  for (Values& nearer_zero : ShrinkList(values)) {
    if (nearer_zero.size() == values.size()) simpler.emplace_back(std::move(nearer_zero), ranges);
  }
  for (std::size_t i = 0; i < ranges.size() && ranges.size() <= kShortList; ++i) {
    for (Position step = (ranges[i].second - ranges[i].first) / 2; step > 0; step /= 2) {
      simpler.emplace_back(input).second[i].first += step;
      simpler.emplace_back(input).second[i].second -= step;
    }
  }
  return simpler;
}

std::string NameState(std::span<const std::int64_t> state) {
  if (state.size() == 1) return "#" + std::to_string(state[0]);
  const std::int64_t first = state.back();
  const std::int64_t end = first + state[state.size() - 2];
  return (state[0] == kQuery ? "?[" : "[") + std::to_string(first) + "," + std::to_string(end) +
         ")";
}

Drawing Draw(const Input& input) {
  const Ranges& ranges = input.second;
  Drawing drawing = DrawList("values", input.first);
  drawing.push_back(DrawBoxes("ranges", std::ssize(ranges), [&](std::int64_t i) {
    return "[" + std::to_string(ranges[i].first) + "," + std::to_string(ranges[i].second) + ")";
  }));
  return drawing;
}

const Problem<RangeMinimum> kProblem({
    .name = "range-minimum",
    .summary = "Given a list of values and many ranges of it, what is the minimum of each range?",
    .example = "4 2\n2 10 1 100\n0 2\n1 4\n",
    .read = Read,
    .write = Write,
    .print = JoinLines<Value>,
    .shapes =
        {
            {.name = "wide",
             .summary = "any 32-bit values, and ranges between two random places",
             .generate = WithRanges<WideRange>},
            {.name = "narrow",
             .summary = "any 32-bit values, and ranges of 1 to 32 of them",
             .generate = WithRanges<NarrowRange>},
            {.name = "increasing",
             .summary = "1 up to n, and ranges between two random places",
             .generate = Increasing},
        },
    .arbitrary = Arbitrary,
    .small_inputs = SmallInputs,
    .shrink = Shrink,
    .trace_legend = "A state is a half-open range of positions, from 0, and its value is the "
                    "minimum there. ? marks a query.",
    .name_state = NameState,
    .parameters = {{"n", "values", 500'000, kMaxValues}, {"q", "queries", 500'000, kMaxQueries}},
    .valid = IsValid,
    .call_name = "min",
    .cell_name = "min",
    .draw = Draw,
});

}  // namespace
}  // namespace ladder::range_minimum
