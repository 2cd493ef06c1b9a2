// What a subject offers: its problems, shapes, approaches and claims, as plain data.

#ifndef BENCH_RESULTS_CATALOGUE_H_
#define BENCH_RESULTS_CATALOGUE_H_

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/results/metric.h"
#include "ladder/claim.h"
#include "ladder/rung.h"

namespace ladder::bench {

// What an approach may make a claim about.
inline constexpr std::array kClaimedMetrics = {Metric::kTime, Metric::kHeap, Metric::kStack};

using Claims = std::map<Metric, Claim>;

struct ApproachInfo {
  std::string name;
  std::optional<Rung> rung{};
  Claims claims{};
  std::map<std::string, Claims> by_shape{};
  bool prebuilt = false;
  std::string source_name{};  // Its file, from the root of the suite's sources. May be empty.
  std::string source{};       // The text of that file.

  // If each call starts a process: the time that this takes, which is a part of every time.
  std::optional<double> startup_ns{};

  // Whether a time is so near the start-up that it shows no growth.
  bool IsMostlyStartup(double ns) const { return ns < 1.5 * startup_ns.value_or(0); }

  const Claims& ClaimsOn(const std::string& shape) const {
    const auto found = by_shape.find(shape);
    return found == by_shape.end() ? claims : found->second;
  }
  std::optional<Claim> ClaimOn(const std::string& shape, Metric metric) const;

  // The claim of time at `size`, as a number of steps: on one shape, or on the worst.
  std::optional<double> StepsOn(const std::string& shape, std::int64_t size) const;
  std::optional<double> WorstSteps(std::int64_t size) const;

  bool operator==(const ApproachInfo&) const = default;
};

struct ShapeInfo {
  std::string name;
  std::string summary{};

  bool operator==(const ShapeInfo&) const = default;
};

// See ProblemSpec in ladder/problem.h for what these mean.
struct ProblemInfo {
  std::string name;
  std::string summary{};
  std::string size_means{};
  std::string example{};
  std::int64_t usual_limit = 1;
  std::int64_t max_size = 1;
  std::vector<ShapeInfo> shapes{};
  std::vector<ApproachInfo> approaches{};  // From the lowest rung up.
  bool judged = false;                     // Answers may differ and still agree.

  // `approach` must be one of `approaches`.
  int IndexOf(const ApproachInfo& approach) const {
    return static_cast<int>(&approach - approaches.data());
  }

  bool operator==(const ProblemInfo&) const = default;
};

using Catalogue = std::vector<ProblemInfo>;

// The approaches that claim at most `max_steps` for this input. Of two with one claim, the higher
// rung comes first.
std::vector<const ApproachInfo*> CheapestFirst(const ProblemInfo& problem, const std::string& shape,
                                               std::int64_t size, double max_steps);

// The problem, shape or approach of that name in `list`, or null.
template <class Info>
const Info* FindNamed(const std::vector<Info>& list, const std::string& name) {
  for (const Info& info : list) {
    if (info.name == name) return &info;
  }
  return nullptr;
}

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_CATALOGUE_H_
