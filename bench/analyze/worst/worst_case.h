// What a search for the worst input comes to.

#ifndef BENCH_ANALYZE_WORST_WORST_CASE_H_
#define BENCH_ANALYZE_WORST_WORST_CASE_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bench/analyze/growth/trend.h"
#include "bench/analyze/worst/judge.h"
#include "bench/results/finding.h"
#include "bench/results/metric.h"
#include "bench/support/arguments.h"

namespace ladder::bench {

struct WorstInput {
  Arguments size{0};
  std::optional<double> value{};  // Empty if it passed the limit of work.
  double gain = 1;                // Over the usual shape.
  std::string text{};
  std::string file{};
};

struct WorstCase {
  std::string problem;
  std::string approach;
  Metric metric = Metric::kWork;
  std::string parameter{};  // The name of the first, in which the classes are.
  std::string along{};      // How the others follow it, if there are any.

  std::string usual_shape{};
  Fit usual{};
  std::string claimed{};  // Empty if there is no claim.
  WorstGrowth worst{};
  std::string pattern{};  // Of the largest input, if it has a name.

  std::vector<WorstInput> inputs{};
  // One that passed the limit far sooner than the others foretold.
  std::optional<WorstInput> outlier{};
  std::vector<Finding> findings{};
  std::vector<std::string> notes{};
  std::int64_t tries = 0;
  std::int64_t compared = 0;  // Inputs on which another approach gave its answer too.
  int interrupted_by = 0;

  bool Fails() const { return worst.holds == false || !findings.empty(); }
};

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_WORST_WORST_CASE_H_
