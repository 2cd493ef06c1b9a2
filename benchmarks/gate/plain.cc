// The kernels as an ordinary Google Benchmark program.

#include <benchmark/benchmark.h>

#include "benchmarks/gate/kernels.h"

int main(int argc, char** argv) {
  const ladder::trials::List values = ladder::trials::MakeInput();
  for (const ladder::trials::Kernel& kernel : ladder::trials::Kernels()) {
    benchmark::RegisterBenchmark(kernel.name, [&values, kernel](benchmark::State& state) {
      while (state.KeepRunning()) benchmark::DoNotOptimize(kernel.run(values));
    });
  }
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
