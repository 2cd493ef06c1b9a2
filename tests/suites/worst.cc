// Approaches whose worst inputs, or faults, no shape shows.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <iterator>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ladder/ladder.h"
#include "tests/suites/sum.h"

namespace ladder::fixtures::worst {
namespace {

constexpr auto kRandom = [](std::int64_t size, Random& random) {
  return RandomList(size, 1, 1'000'000, random);
};

template <class Value>
std::vector<Value> Quicksort(std::vector<Value> values) {
  if (values.size() < 2) return values;
  std::array three = {values.front(), values[values.size() / 2], values.back()};
  std::ranges::sort(three);
  std::array<std::vector<Value>, 3> sides;
  for (Value& value : values)
    sides[(value > three[1]) + (value >= three[1])].push_back(std::move(value));
  values = Quicksort(std::move(sides[0]));
  std::ranges::copy(sides[1], std::back_inserter(values));
  std::ranges::copy(Quicksort(std::move(sides[2])), std::back_inserter(values));
  return values;
}

List LibrarySort(List values) {
  std::ranges::sort(values);
  return values;
}

struct Sorting {
  using Input = List;
  using Answer = List;
};
const Problem<Sorting> kSorting({.name = "sorting",
                                 .shapes = {{.name = "random", .generate = kRandom}}});
const Approach<Sorting> kQuick({.name = "median-of-three",
                                .time = "<= n log n",
                                .heap = "<= n",
                                .stack = "<= log n",
                                .solve = Quicksort<std::int32_t>});
const Approach<Sorting> kLibrary({.name = "library", .time = "<= n log n", .solve = LibrarySort});
const Approach<Sorting> kHonest({.name = "honest",
                                 .time = "<= n^2",
                                 .solve = Quicksort<std::int32_t>});
const Approach<Sorting> kPrebuilt({.name = "prebuilt", .solve = LibrarySort, .prebuilt = true});
const Approach<Sorting> kHybrid(
    {.name = "quick-when-small", .time = "<= n log n", .solve = [](List values) {
       return values.size() <= 512 ? Quicksort(std::move(values)) : LibrarySort(std::move(values));
     }});

struct Words {
  using Input = std::vector<std::string>;
  using Answer = Input;
};
const Problem<Words> kWords({.name = "sorting-words",
                             .shapes = {{.name = "random",
                                         .generate = [](std::int64_t size, Random& random) {
                                           Words::Input words(size);
                                           for (std::string& word : words)
                                             word = RandomText(4, "abcdefgh", random);
                                           return words;
                                         }}}});
const Approach<Words> kQuickWords({.name = "median-of-three",
                                   .time = "<= n log n",
                                   .solve = Quicksort<std::string>});

// Its approach aborts on any input that it should not have been given.
struct Permutation : Sorting {};
bool IsPermutation(const List& values) {
  const List sorted = LibrarySort(values);
  return !sorted.empty() && sorted.front() == 1 && sorted.back() == std::ssize(sorted) &&
         std::ranges::adjacent_find(sorted) == sorted.end();
}
const Problem<Permutation> kPermutation({.name = "permutation",
                                         .shapes = {{.name = "random",
                                                     .generate =
                                                         [](std::int64_t size, Random& random) {
                                                           List values(size);
                                                           std::iota(values.begin(), values.end(),
                                                                     1);
                                                           random.Shuffle(values);
                                                           return values;
                                                         }}},
                                         .valid = IsPermutation});
const Approach<Permutation> kChoosy({.name = "choosy",
                                     .time = "<= n log n",
                                     .solve =
                                         [](List values) {
                                           if (!IsPermutation(values) ||
                                               (values.size() > 2 && values.back() == 2))
                                             std::abort();
                                           return Quicksort(std::move(values));
                                         },
                                     .declines =
                                         [](const List& values) {
                                           return values.size() > 2 && values.back() == 2
                                                      ? Refusal("it ends in 2")
                                                      : std::nullopt;
                                         }});

// Each of these is right on random values.
struct Fragile : Sum {};
const Problem<Fragile> kFragile({.name = "fragile",
                                 .shapes = {{.name = "random", .generate = kRandom}}});

template <class Order>
bool IsLongAnd(const List& values, Order order) {
  return values.size() >= 24 &&
         std::ranges::adjacent_find(values, std::not_fn(order)) == values.end();
}

std::int64_t SumOfSuffixes(const List& values) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    for (std::size_t j = i; j < values.size() && values[j] == values[i]; ++j) Escape(&values[j]);
  }
  return Forward(values);
}

const Approach<Fragile> kForward(Linear<Fragile>("forward", Forward));
const Approach<Fragile> kBackward(Linear<Fragile>("backward", Backward));
const Approach<Fragile> kCrashes(Linear<Fragile>("crashes", [](const List& values) {
  if (IsLongAnd(values, std::less())) std::abort();
  return Forward(values);
}));
const Approach<Fragile> kHangs(Linear<Fragile>("hangs", [](const List& values) {
  if (IsLongAnd(values, std::equal_to())) Spin();
  return Forward(values);
}));
const Approach<Fragile> kWrong(Linear<Fragile>("wrong", [](const List& values) {
  return Forward(values) + IsLongAnd(values, std::greater());
}));
const Approach<Fragile> kModest({.name = "wrong-and-modest",
                                 .time = "<= 2^n",
                                 .solve = [](const List& values) {
                                   return Forward(values) + IsLongAnd(values, std::greater());
                                 }});
const Approach<Fragile> kTrusting(Linear<Fragile>("trusting", [](const List& values) {
  if (std::ranges::any_of(values, [](std::int32_t value) { return value < 0; })) std::abort();
  return SumOfSuffixes(values);
}));
const Approach<Fragile> kCliff(Linear<Fragile>("cliff", [](const List& values) {
  return values.size() > 2000 ? SumOfSuffixes(values) : Forward(values);
}));

const Approach<Fragile> kGreedy(Linear<Fragile>("greedy", [](const List& values) {
  if (values.size() > 2000 && IsLongAnd(values, std::equal_to()))
    Escape(std::vector<char>(std::size_t{1} << 36).data());
  return Forward(values);
}));
const Approach<Fragile> kLongOnly(
    {.name = "long-only", .time = "n", .solve = SumOfSuffixes, .declines = [](const List& values) {
       return values.size() < 16 ? Refusal("it is too short") : std::nullopt;
     }});

struct Prime {
  using Input = std::int64_t;
  using Answer = bool;
};
const Problem<Prime> kPrime(
    {.name = "prime",
     .max_size = 1'000'000'000,
     .shapes = {{.name = "even", .generate = [](std::int64_t size, Random&) { return size; }}}});
const Approach<Prime> kDivides({.name = "divides", .time = "<= log n", .solve = [](std::int64_t n) {
                                  for (std::int64_t divisor = 2; divisor * divisor <= n;
                                       ++divisor) {
                                    if (n % divisor == 0) return false;
                                  }
                                  return n > 1;
                                }});

struct Box {
  List values;
};
template <class P>
ProblemSpec<P> BoxProblem(std::string_view name, Box (*mutate)(const Box&, Random&)) {
  return {.name = name,
          .read = [](std::string_view text) { return Box{ReadList(text)}; },
          .write = [](const Box& box) { return WriteList(box.values); },
          .size = [](const Box& box) { return std::ssize(box.values); },
          .shapes = {{.name = "random",
                      .generate = [](std::int64_t size,
                                     Random& random) { return Box{kRandom(size, random)}; }}},
          .mutate = mutate};
}
Box Filled(const Box& box, Random& random) {
  Box changed = box;
  const auto rest = std::span(changed.values).subspan(random.Below(box.values.size()));
  std::ranges::fill(rest.first(random.Between(1, std::ssize(rest))), 7);
  return changed;
}
std::int64_t SumOfBox(const Box& box) { return SumOfSuffixes(box.values); }

struct Sealed {
  using Input = Box;
  using Answer = std::int64_t;
};
struct Mutable : Sealed {};
const Problem<Sealed> kSealed(BoxProblem<Sealed>("sealed", nullptr));
const Problem<Mutable> kMutable(BoxProblem<Mutable>("mutable", Filled));
const Approach<Sealed> kOfSealed(Linear<Sealed>("runs", SumOfBox));
const Approach<Mutable> kOfMutable(Linear<Mutable>("runs", SumOfBox));

}  // namespace
}  // namespace ladder::fixtures::worst
