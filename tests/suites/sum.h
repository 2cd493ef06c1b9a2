// A problem for testing the instrument: the sum of a list. Each tag type makes a problem of its
// own.

#ifndef TESTS_SUITES_SUM_H_
#define TESTS_SUITES_SUM_H_

#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include "ladder/approach.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/read.h"

namespace ladder::fixtures {

using List = std::vector<std::int32_t>;

struct Sum {
  using Input = List;
  using Answer = std::int64_t;
};

inline std::int64_t Forward(const List& values) {
  return std::accumulate(values.begin(), values.end(), std::int64_t{0});
}

inline std::int64_t Backward(const List& values) {
  return std::accumulate(values.rbegin(), values.rend(), std::int64_t{0});
}

template <class P>
ProblemSpec<P> SumProblem(std::string_view name) {
  return {
      .name = name,
      .example = "3\n1 2 3\n",
      .usual_limit = 100,
      .read = ReadList,
      .write = WriteList,
      .print = [](const std::int64_t& sum) { return std::to_string(sum); },
      .size = ListSize,
      .shapes = {{.name = "random",
                  .generate = [](std::int64_t size,
                                 Random& random) { return RandomList(size, -99, 99, random); }}},
      .arbitrary = ArbitraryList,
      .small_inputs = [] { return AllLists({0, 1, 2}, 3); },
      .shrink = ShrinkList};
}

template <class P>
ApproachSpec<P> Linear(std::string_view name, Solver<P> solve) {
  return {.name = name,
          .rung = Rung::kBottomUp,
          .time = "n",
          .heap = "1",
          .stack = "1",
          .solve = solve};
}

// Keeps the compiler from dropping an allocation or an array that nothing reads.
inline void Escape(const void* pointer) { asm volatile("" : : "r"(pointer) : "memory"); }

[[noreturn]] inline void Spin() {
  while (true) Escape(nullptr);
}

inline constexpr std::size_t kFrameBytes = 1024;

// Takes `depth` frames of a little over kFrameBytes each.
[[gnu::noinline]] inline void Descend(std::size_t depth) {
  char frame[kFrameBytes];
  frame[0] = 0;
  Escape(frame);
  if (depth > 1) Descend(depth - 1);
  Escape(frame);
}

}  // namespace ladder::fixtures

#endif  // TESTS_SUITES_SUM_H_
