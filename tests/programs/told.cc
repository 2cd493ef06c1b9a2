// A Google Benchmark program whose cases report the times in the variable TOLD: "a=100 b=250", in
// microseconds. A case with no time fails.

#include <cstdlib>
#include <sstream>
#include <string>

#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
  const char* const told = std::getenv("TOLD");
  std::istringstream words(told ? told : "");
  for (std::string word; words >> word;) {
    const std::string name = word.substr(0, word.rfind('='));
    const double seconds = std::strtod(word.c_str() + name.size() + 1, nullptr) / 1e6;
    benchmark::RegisterBenchmark(name.c_str(), [seconds](benchmark::State& state) {
      if (seconds == 0) state.SkipWithError("it has no time");
      while (state.KeepRunning()) state.SetIterationTime(seconds);
    })->UseManualTime();
  }
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
