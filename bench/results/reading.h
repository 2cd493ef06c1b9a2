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
  kSkipped,    // It chose not to run, or was not reached.
  kOverLimit,  // Of time, memory or stack.
  kFailed,     // An error, a crash or a wrong answer.
};

Outcome OutcomeOf(StopReason reason);

struct Reading {
  std::string name;
  Outcome outcome = Outcome::kMeasured;
  std::string trouble{};  // Why it was not measured.
  Point point{};
  KnownAnswer answer{};
};

// One for each point and each stop.
std::vector<Reading> ReadingsOf(const Results& results);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_READING_H_
