// Results grouped as people compare them: by problem and shape, then by approach.

#ifndef BENCH_ANALYZE_RACE_RACE_H_
#define BENCH_ANALYZE_RACE_RACE_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bench/results/catalogue.h"
#include "bench/results/line.h"
#include "bench/results/metric.h"
#include "bench/results/results.h"
#include "bench/results/series.h"
#include "bench/support/arguments.h"
#include "ladder/claim.h"

namespace ladder::bench {

// A series along its race's line, with what the catalogue says of its approach. Its points and
// stops have one argument, which is their place on that line.
struct Entrant : Series {
  const ApproachInfo* approach = nullptr;
  const Series* whole = nullptr;  // With all its parameters.
  Line line{};
  Arguments stopped_at{};  // The whole size of stop(), which need not be on the line.

  const std::string& Name() const { return id.approach; }
  // A term of a sum may lead only past the sizes that were measured, so that is a mere bound.
  std::optional<Claim> ClaimOf(Metric metric) const;
};

// The approaches that were tried on one shape of one problem, along one line through its sizes.
struct Race {
  const ProblemInfo* problem = nullptr;
  std::string shape{};
  Line line{};
  bool leads = true;  // It is the first of its shape, and has what is said of the shape as a whole.
  std::vector<Entrant> entrants{};  // From the lowest rung up; not empty.

  const ParameterInfo& parameter() const { return problem->parameters[line.lead()]; }
  // "n = 100, W = 5,000"
  std::string Phrase(std::int64_t size) const { return problem->Phrase(line.At(size)); }
  // " at n = 100", or nothing if its cases have no size.
  std::string At(std::int64_t size) const {
    return parameter().name.empty() ? "" : " at " + Phrase(size);
  }
  bool Has(Metric metric) const;
  bool HasIntervals() const;  // As the times of our own runs do.
  // The first few, by name. They point into the entrants.
  std::vector<std::string_view> Counters() const;
  // The shape, and the line if it has several parameters: "random, as n grows, at W = 5,000".
  std::string Label() const;

  // Every size that some approach was measured at, rising.
  std::vector<std::int64_t> Sizes() const;
};

// In the catalogue's order, with a user's own inputs after a problem's shapes. The races point
// into `results`, which must outlive them.
std::vector<Race> RacesOf(const Results& results);
std::vector<Race> RacesOf(const Results&& results) = delete;

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_RACE_RACE_H_
