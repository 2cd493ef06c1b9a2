// What a harness offers: its problems, shapes, approaches and claims, as plain data.

#ifndef BENCH_RESULTS_CATALOGUE_H_
#define BENCH_RESULTS_CATALOGUE_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/results/line.h"
#include "bench/results/metric.h"
#include "bench/support/arguments.h"
#include "ladder/claim.h"
#include "ladder/formula.h"
#include "ladder/rung.h"

namespace ladder::bench {

// What an approach may make a claim about.
inline constexpr std::array kClaimedMetrics = {Metric::kTime, Metric::kHeap, Metric::kStack};
inline constexpr std::array kStructureMetrics = {Metric::kBuildTime, Metric::kQueryTime,
                                                 Metric::kKept};

// On a shape, they are in the parameters that the shape takes. A structure's claim of time is not
// its own, but follows from those of its build and its queries.
using Claims = std::map<Metric, Formula>;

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

  bool is_structure = false;
  std::string counter_example{};  // Why its technique does not pay, if it is there to show that.
  // Where the same code races under several compilers: which this is. The name then ends in it.
  std::string build{};
  bool recovers = false;  // It gives a solution, and not only the answer.

  // "tuned" for "tuned [g++ -O2]".
  std::string NameInSource() const {
    return build.empty() ? name : name.substr(0, name.rfind(" [" + build));
  }

  // Whether a time is so near the start-up that it shows no growth.
  bool IsMostlyStartup(double ns) const { return ns < 1.5 * startup_ns.value_or(0); }

  const Claims& ClaimsOn(const std::string& shape) const {
    const auto found = by_shape.find(shape);
    return found == by_shape.end() ? claims : found->second;
  }
  std::optional<Formula> ClaimOn(const std::string& shape, Metric metric) const;
  std::optional<Claim> ClaimAlong(const std::string& shape, Metric metric, const Line& line) const;

  // The claim of time at `size`, as a number of steps: on one shape, or on the worst.
  std::optional<double> StepsOn(const std::string& shape, const Arguments& size) const;
  std::optional<double> WorstSteps(const Arguments& size) const;

  bool operator==(const ApproachInfo&) const = default;
};

struct ShapeInfo {
  std::string name;
  std::string summary{};
  std::size_t parameters = 1;  // It takes all of its problem's, or only the first.

  bool operator==(const ShapeInfo&) const = default;
};

struct ParameterInfo {
  std::string name = "n";  // Empty where cases have no size. Their one argument is then 1.
  std::string means{};
  std::int64_t usual = 1;
  std::int64_t max = 1;
  std::optional<std::size_t> at_most{};  // An earlier one, which this one does not pass.
  std::int64_t least = 1;                // More only where a user's generator can make no less.

  bool operator==(const ParameterInfo&) const = default;
};

// See ProblemSpec in ladder/problem.h for what these mean.
struct ProblemInfo {
  std::string name;
  std::string summary{};
  std::string example{};
  std::vector<ParameterInfo> parameters{ParameterInfo()};
  std::vector<ShapeInfo> shapes{};
  std::vector<ApproachInfo> approaches{};  // From the lowest rung up.
  bool judged = false;                     // Answers may differ and still agree.
  bool guesses_size = false;
  std::string reference{};  // The approach that is right in a dispute, if there is one.
  // It was made up from the names in a file. Nothing says that its series do the same job.
  bool is_inferred = false;

  // `approach` must be one of `approaches`.
  int IndexOf(const ApproachInfo& approach) const {
    return static_cast<int>(&approach - approaches.data());
  }

  std::vector<std::string> ParameterNames() const;
  // How many numbers a size has on that shape. A user's own input is sized as the first shape is.
  std::size_t ParametersOn(const std::string& shape) const;
  Arguments UsualSize(const std::string& shape) const;
  // `size` for the first parameter, and each of the others as near to it as it may be.
  Arguments AllNear(std::int64_t size, std::size_t count) const;
  // `typed` as it is, unless it is a lone number, which stands for all that the shape takes.
  Arguments Widened(const std::string& shape, const Arguments& typed) const {
    return typed.size() == 1 ? AllNear(typed[0], ParametersOn(shape)) : typed;
  }
  // Why the shape cannot make that size, or "" if it can.
  std::string WhyNot(const std::string& shape, const Arguments& size) const;
  // "n = 100, W = 5,000"
  std::string Phrase(const Arguments& size) const;
  // "as n grows, at W = 5,000"; or "" where there is one parameter.
  std::string Phrase(const Line& line) const;

  bool operator==(const ProblemInfo&) const = default;
};

using Catalogue = std::vector<ProblemInfo>;

// The approaches that claim at most `max_steps` for this input. Of two with one claim, the higher
// rung comes first. Then come the suite's own that claim nothing, the latest first.
std::vector<const ApproachInfo*> CheapestFirst(const ProblemInfo& problem, const std::string& shape,
                                               const Arguments& size, double max_steps);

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
