// Builds results for one problem, "game", a case at a time.

#ifndef TESTS_BENCH_ANALYZE_MADE_UP_RESULTS_H_
#define TESTS_BENCH_ANALYZE_MADE_UP_RESULTS_H_

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "bench/results/results.h"

namespace ladder::bench {

struct MadeUpResults {
  Results results{.catalogue = {{.name = "game", .usual_limit = 100, .shapes = {{"random"}}}}};
  std::string shape = "random";  // Of the cases added from now on.

  // Optional: an approach that is not declared is naive, and claims linear time.
  void Declare(const std::string& approach, Rung rung, const std::string& time = "n") {
    std::vector<ApproachInfo>& approaches = results.catalogue.front().approaches;
    if (FindNamed(approaches, approach) != nullptr) return;
    Claims claims;
    claims.time = ParseClaim(time);
    approaches.push_back({.name = approach, .rung = rung, .claims = claims});
  }

  Measurement& Measure(const std::string& approach, std::int64_t size, std::vector<double> samples,
                       MemoryUse memory = {}) {
    Declare(approach, Rung::kNaive);
    return results.measurements.emplace_back(Measurement{.id = {"game", approach, shape, size},
                                                         .samples = std::move(samples),
                                                         .items = size,
                                                         .memory = memory,
                                                         .checked_against = "other"});
  }

  void StopAt(const std::string& approach, std::int64_t size, StopReason reason,
              const std::string& detail = "") {
    Declare(approach, Rung::kNaive);
    results.stops.push_back(
        {.id = {"game", approach, shape, size}, .reason = reason, .detail = detail});
  }
};

}  // namespace ladder::bench

#endif  // TESTS_BENCH_ANALYZE_MADE_UP_RESULTS_H_
