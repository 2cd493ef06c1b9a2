// The least that any benchmark can tell of a case, be it ours or any Google Benchmark program's.

#ifndef BENCH_RESULTS_READING_H_
#define BENCH_RESULTS_READING_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bench/results/results.h"

namespace ladder::bench {

enum class Outcome {
  kMeasured,
  kSkipped,  // It chose not to run, or was not reached.
  kFailed,   // An error, a crash, a wrong answer, or a limit met.
};

struct Reading {
  std::string name;
  Outcome outcome = Outcome::kMeasured;
  std::string trouble{};  // Why it was not measured.

  // Nanoseconds an iteration, each above zero. Empty if only work was asked for.
  std::vector<double> samples{};
  // Where a file holds only aggregates, the one sample is their middle, and this is the standard
  // error of its logarithm.
  std::optional<double> standard_error{};

  // What only a suite of ladder gives.
  std::optional<MemoryUse> memory{};
  std::optional<std::int64_t> work{};
  std::string input_hash{};
  std::string answer_hash{};
  std::string
      judged_answer{};  // As printed, in place of its hash, where unequal answers may agree.
};

struct Readings {
  Platform platform{};
  std::string host{};
  std::optional<Results> ours{};  // The whole file, if ladder wrote it.
  // No name is here twice: a second case with the name N is called "N #2".
  std::vector<Reading> cases{};
};

// The name of the `copy`th case, from 1, that a program calls `name`.
inline std::string NameOfCopy(const std::string& name, int copy) {
  return copy == 1 ? name : name + " #" + std::to_string(copy);
}

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_READING_H_
