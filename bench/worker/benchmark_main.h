#ifndef BENCH_WORKER_BENCHMARK_MAIN_H_
#define BENCH_WORKER_BENCHMARK_MAIN_H_

namespace ladder::bench {

// Runs the suite as an ordinary Google Benchmark program, in this process, and returns the exit
// code.
int BenchmarkMain(int argc, char** argv);

}  // namespace ladder::bench

#endif  // BENCH_WORKER_BENCHMARK_MAIN_H_
