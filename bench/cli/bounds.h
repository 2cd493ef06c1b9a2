// The flags by which `grade` and `verify` hold a whole program to bounds.

#ifndef BENCH_CLI_BOUNDS_H_
#define BENCH_CLI_BOUNDS_H_

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "bench/cli/command.h"
#include "bench/jobs/grade/assignment.h"
#include "bench/results/catalogue.h"
#include "bench/results/metric.h"

namespace ladder::bench {

class Bounds {
 public:
  // --time, --heap and --max-size.
  std::vector<Flag> Flags();

  bool HasAny() const { return !typed_.empty(); }
  // Throws UsageError.
  AssignmentOptions For(const ProblemInfo& problem, std::uint64_t seed) const;

 private:
  std::map<Metric, std::string> typed_;
  Arguments max_size_;
};

}  // namespace ladder::bench

#endif  // BENCH_CLI_BOUNDS_H_
