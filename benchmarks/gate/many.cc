// A Google Benchmark program of 1,000 small cases. One, sum/617, does EXTRA_PERCENT more work.

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include "ladder/random.h"

namespace {

using List = std::vector<std::uint32_t>;

std::uint64_t Sum(const List& values) {
  return std::accumulate(values.begin(), values.end(), std::uint64_t{0});
}

std::uint64_t Chain(const List& values) {
  std::uint64_t bits = 0;
  for (const std::uint32_t value : values) bits = ladder::Mix(bits + value);
  return bits;
}

std::uint64_t Sort(const List& values) {
  List sorted = values;
  std::ranges::sort(sorted);
  return sorted.front();
}

std::uint64_t Spell(const List& values) {
  std::string text;
  for (const std::uint32_t value : values) text += std::to_string(value);
  return text.size();
}

template <std::uint64_t (*kernel)(const List&)>
void Run(benchmark::State& state) {
  const std::int64_t percent = kernel == Sum && state.range(0) == 617 ? 100 + EXTRA_PERCENT : 100;
  ladder::Random random(1);
  List values(state.range(0) * (kernel == Sum ? 10 : 1) * percent / 100);
  for (std::uint32_t& value : values) value = random.Next();
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(values.data());
    benchmark::DoNotOptimize(kernel(values));
  }
}

BENCHMARK(Run<Sum>)->Name("sum")->DenseRange(501, 750);
BENCHMARK(Run<Chain>)->Name("chain")->DenseRange(501, 750);
BENCHMARK(Run<Sort>)->Name("sort")->DenseRange(51, 300);
BENCHMARK(Run<Spell>)->Name("spell")->DenseRange(51, 300);

}  // namespace

BENCHMARK_MAIN();
