// One case as a comparison sees it, whether it was launched or read from a file.

#ifndef BENCH_RESULTS_READING_H_
#define BENCH_RESULTS_READING_H_

#include <string>
#include <vector>

#include "bench/results/results.h"
#include "bench/results/series.h"
#include "ladder/agreement.h"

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
  Point point{};
  KnownAnswer answer{};
};

// One for each point and each stop.
std::vector<Reading> ReadingsOf(const Results& results);

// The name of the `copy`th case, from 1, that a program calls `name`.
inline std::string NameOfCopy(const std::string& name, int copy) {
  return copy == 1 ? name : name + " #" + std::to_string(copy);
}

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_READING_H_
