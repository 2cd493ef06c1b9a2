// The gate's kernels as a Google Benchmark program, each with as many pieces as the commit says.

#include <cstddef>

#include <benchmark/benchmark.h>

#include "benchmarks/gate/kernels.h"

std::size_t PiecesOf(std::size_t kernel);

int main(int argc, char** argv) {
  namespace trials = ladder::trials;
  const trials::List values = trials::MakeInput();
  for (std::size_t place = 0; const trials::Kernel& kernel : trials::Kernels()) {
    const std::size_t pieces = PiecesOf(place++);
    benchmark::RegisterBenchmark(kernel.name, [&values, kernel, pieces](benchmark::State& state) {
      while (state.KeepRunning()) {
        for (std::size_t i = 0; i < pieces; ++i)
          benchmark::DoNotOptimize(kernel.piece(&values[i * trials::kValuesInPiece]));
      }
    });
  }
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
