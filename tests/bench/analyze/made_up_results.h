// Builds results for one problem, "game", a case at a time.

#ifndef TESTS_BENCH_ANALYZE_MADE_UP_RESULTS_H_
#define TESTS_BENCH_ANALYZE_MADE_UP_RESULTS_H_

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/results/results.h"

namespace ladder::bench {

struct MadeUpResults {
  struct Counts {
    std::int64_t heap_bytes = 0;
    std::optional<std::int64_t> stack_bytes = 0;
    std::int64_t allocations = 0;
    std::int64_t data_bytes = 0;
    std::optional<std::int64_t> static_bytes{};
    std::optional<std::int64_t> work{};
  };

  Results results{
      .catalogue = {{.name = "game", .parameters = {{.usual = 100}}, .shapes = {{"random"}}}}};
  std::string shape = "random";  // Of the cases added from now on.

  // Optional: an approach that is not declared is naive, and claims constant memory.
  ApproachInfo& Declare(const std::string& approach, std::optional<Rung> rung,
                        const std::string& time = "n") {
    std::vector<ApproachInfo>& approaches = results.catalogue.front().approaches;
    const auto known = std::ranges::find(approaches, approach, &ApproachInfo::name);
    if (known != approaches.end()) return *known;
    const Claims claims = {
        {Metric::kTime, ParseClaim(time)}, {Metric::kHeap, {}}, {Metric::kStack, {}}};
    return approaches.emplace_back(ApproachInfo{.name = approach, .rung = rung, .claims = claims});
  }

  Point& Measure(const std::string& approach, std::int64_t size, std::vector<double> samples) {
    return Measure(approach, size, std::move(samples), Counts());
  }

  Point& Measure(const std::string& approach, std::int64_t size, std::vector<double> samples,
                 const Counts& counts) {
    Values values = {{Metric::kHeap, counts.heap_bytes},
                     {Metric::kAllocations, counts.allocations},
                     {Metric::kData, counts.data_bytes}};
    values.Set(Metric::kTime, std::move(samples));
    if (counts.stack_bytes) values.Add(Metric::kStack, *counts.stack_bytes);
    if (counts.static_bytes) values.Add(Metric::kStatic, *counts.static_bytes);
    if (counts.work) values.Add(Metric::kWork, *counts.work);
    std::vector<Point>& points = SeriesOf(approach).points;
    return *points.insert(
        std::ranges::upper_bound(points, size, {}, &Point::size),
        {.at = {size}, .values = std::move(values), .items = size, .checked_against = "other"});
  }

  Stop& StopAt(const std::string& approach, std::int64_t size, StopReason reason,
               const std::string& detail = "") {
    return SeriesOf(approach).stops.emplace_back(Stop{{size}, reason, detail});
  }

  Series& SeriesOf(const std::string& approach) {
    Declare(approach, Rung::kNaive);
    return results.SeriesOf({"game", approach, shape});
  }
};

}  // namespace ladder::bench

#endif  // TESTS_BENCH_ANALYZE_MADE_UP_RESULTS_H_
