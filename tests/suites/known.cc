// Approaches whose use of heap and stack is known in advance.

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <set>

#include "tests/suites/sum.h"

namespace ladder::fixtures::known {
namespace {

struct Known : Sum {};
const Problem<Known> kProblem(SumProblem<Known>("known"));

const Approach<Known> kNothing(Linear<Known>("nothing", Forward));

// 7n bytes at the peak, in three allocations.
const Approach<Known> kVectors(Linear<Known>(
    "vectors", +[](const List& values) {
      const std::vector<char> kept(3 * values.size());
      Escape(kept.data());
      Escape(std::vector<char>(4 * values.size()).data());
      Escape(std::vector<char>(values.size()).data());
      return Forward(values);
    }));

// 5n + 256 + 192 + 128 bytes at the peak, in five allocations.
const Approach<Known> kMalloc(Linear<Known>(
    "malloc", +[](const List& values) {
      struct alignas(64) Line {
        char bytes[128];
      };
      void* grown = std::calloc(values.size(), 2);
      Escape(grown);
      if (void* const moved = std::realloc(grown, 5 * values.size())) grown = moved;
      void* posix = nullptr;
      if (posix_memalign(&posix, 64, 192) != 0) std::abort();
      const auto line = std::make_unique<Line>();
      Escape(line.get());
      for (void* block : {grown, posix, std::aligned_alloc(128, 256)}) {
        Escape(block);
        std::free(block);
      }
      return Forward(values);
    }));

const Approach<Known> kFrames(Linear<Known>(
    "frames", +[](const List& values) {
      Descend(values.size());
      return Forward(values);
    }));

// Spoils its input, and would notice being given a spoiled one.
const Approach<Known> kConsuming(Linear<Known>(
    "consuming", +[](List values) {
      if (values.empty() || values[0] == 1000) std::abort();
      const std::int64_t sum = Forward(values);
      std::ranges::fill(values, 1000);
      Escape(values.data());
      return sum;
    }));

// Aborts if 1,000 calls on long inputs have shown it fewer than 100 different ones.
const Approach<Known> kWatchful(Linear<Known>(
    "watchful", +[](const List& values) {
      static std::set<const void*> inputs;
      static std::set<std::int64_t> sums;
      static int calls = 0;
      if (values.size() == 1000) {
        inputs.insert(values.data());
        sums.insert(Forward(values));
        if (++calls == 1000 && (inputs.size() < 100 || sums.size() < 100)) std::abort();
      }
      return Forward(values);
    }));

// The answer is a list: its bytes are not the approach's.
struct Echo {
  using Input = List;
  using Answer = List;
};

const Problem<Echo> kEcho({.name = "echo",
                           .example = "1\n1\n",
                           .usual_limit = 100,
                           .read = ReadList,
                           .write = WriteList,
                           .print = JoinValues,
                           .size = ListSize,
                           .shapes = SumProblem<Known>("").shapes});

const Approach<Echo> kCopy(Linear<Echo>("copy", +[](const List& values) { return values; }));

// n bytes, freed before the larger answer exists.
const Approach<Echo> kScratchFirst(Linear<Echo>(
    "scratch-first", +[](const List& values) {
      Escape(std::vector<char>(values.size()).data());
      return values;
    }));

}  // namespace
}  // namespace ladder::fixtures::known
