#include "benchmarks/gate/kernels.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <unordered_map>

#include <benchmark/benchmark.h>

#include "ladder/random.h"

namespace ladder::trials {
namespace {

constexpr std::size_t kValues = 1 << 19;
constexpr std::size_t kPieces = 100;

// Bound by the latency of arithmetic.
[[gnu::noinline]] std::int64_t Chain(const std::int32_t* values) {
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < 512; ++i) bits = Mix(bits + values[i]);
  return static_cast<std::int32_t>(bits);
}

// By mispredicted branches.
[[gnu::noinline]] std::int64_t Sort(const std::int32_t* values) {
  std::array<std::int32_t, 100> sorted{};
  std::copy_n(values, sorted.size(), sorted.begin());
  std::ranges::sort(sorted);
  return sorted[sorted.size() / 2];
}

// By the caches.
[[gnu::noinline]] std::int64_t Stream(const std::int32_t* values) {
  std::uint32_t sum = 0;
  for (std::size_t i = 0; i < kValuesInPiece; ++i) sum += values[i];
  return sum;
}

// By the allocator.
[[gnu::noinline]] std::int64_t Tally(const std::int32_t* values) {
  std::unordered_map<std::int32_t, int> counts;
  for (std::size_t i = 0; i < 50; ++i) ++counts[values[i]];
  return std::ssize(counts);
}

template <Piece piece>
std::int64_t InPieces(const List& values) {
  std::int64_t total = 0;
  for (std::size_t i = 0; i < kPieces + EXTRA_PERCENT; ++i) {
    std::int64_t result = piece(&values[i * kValuesInPiece]);
    benchmark::DoNotOptimize(result);
    total += i < kPieces ? result : 0;
  }
  return total;
}

}  // namespace

List MakeInput() {
  Random random(1);
  List values(kValues);
  for (std::int32_t& value : values) value = static_cast<std::int32_t>(random.Next());
  return values;
}

std::array<Kernel, 4> Kernels() {
  return {{{"chain", InPieces<Chain>, Chain},
           {"sort", InPieces<Sort>, Sort},
           {"stream", InPieces<Stream>, Stream},
           {"tally", InPieces<Tally>, Tally}}};
}

}  // namespace ladder::trials
