// A series of measured cases, be it ours, any benchmark's, or a table's.

#ifndef BENCH_RESULTS_SERIES_H_
#define BENCH_RESULTS_SERIES_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "bench/results/metric.h"
#include "bench/support/arguments.h"

namespace ladder::bench {

// Only a suite has a problem and a shape. What another source calls a series is in `approach`.
struct SeriesId {
  std::string problem{};
  std::string approach;
  std::string shape{};  // For a user's own input, the stem of its file: any text without a '/'.

  // "problem/approach/shape"
  std::string Name() const;

  auto operator<=>(const SeriesId&) const = default;
};

// A case of a suite.
struct CaseId {
  std::string problem;
  std::string approach;
  std::string shape;
  Arguments size{};

  SeriesId series() const { return {problem, approach, shape}; }
  // What it shares with its rivals.
  CaseId input() const { return {problem, "", shape, size}; }

  // "problem/approach/shape/size"
  std::string Name() const;
  static std::optional<CaseId> FromName(const std::string& name);

  auto operator<=>(const CaseId&) const = default;
};

struct Parameter {
  std::string name = "n";
  std::size_t place = 0;  // Among the series' `name_parts`, if it has those.
  // Where its values are not all whole numbers, they stand here, and an argument is an index.
  std::vector<double> levels{};
  bool is_setting = false;  // It tells series apart, and is never taken for the size.

  double ValueOf(std::int64_t argument) const {
    return levels.empty() ? argument : levels[argument];
  }

  bool operator==(const Parameter&) const = default;
};

struct Point {
  Arguments at{};
  Values values{};
  // Where a file holds only aggregates, the one sample of time is their middle, and this is the
  // standard error of its logarithm.
  std::optional<double> standard_error{};
  // Where its time would lie in another run, among its rivals'. Only `run` knows that.
  std::optional<Interval> interval{};

  std::int64_t iterations = 1;  // Calls in each sample of time.
  std::int64_t items = 1;       // Values in the input: n, or n^2 for a board.
  bool threads = false;  // Others take part. Their heap and work are counted, but not their stacks.

  std::optional<Clock> clock{};  // If the case asks for one.
  std::string input_hash{};
  std::string answer_hash{};
  std::string checked_against{};  // An approach that gave the same answer; empty if unchecked.

  std::int64_t size() const { return at.at(0); }
  // The median, of a point that has a time.
  double time() const { return values.Of(Metric::kTime).value(); }

  bool operator==(const Point&) const = default;
};

enum class StopReason { kTime, kMemory, kStack, kDeclined, kCrash, kWrong };

// "time", "memory", "stack", "declined", "crash" or "wrong".
std::string_view ReasonName(StopReason reason);
std::optional<StopReason> ReasonNamed(std::string_view name);

// A fault, and not a limit that was met.
constexpr bool IsFault(StopReason reason) {
  return reason == StopReason::kCrash || reason == StopReason::kWrong;
}

// What it was that failed, or came to its end.
enum class StopCause { kApproach, kGenerator, kBudget, kInterrupt };

// "approach", "generator", "budget" or "interrupt".
std::string_view CauseName(StopCause cause);
std::optional<StopCause> CauseNamed(std::string_view name);

// A case that has no point. A sweep tries no size that is larger in every parameter.
struct Stop {
  Arguments at{};
  StopReason reason = StopReason::kTime;
  std::string detail{};  // A phrase for people: "overflowed a stack of 256 MiB".
  StopCause cause = StopCause::kApproach;
  std::optional<double> limit_ns{};  // For one call, if that is the limit that it met.

  std::int64_t size() const { return at.at(0); }
  // The run ended there, and the series could have gone on.
  bool IsCutShort() const { return cause == StopCause::kBudget || cause == StopCause::kInterrupt; }

  bool operator==(const Stop&) const = default;
};

struct Series {
  SeriesId id;
  std::vector<Parameter> parameters{Parameter()};  // None for a case that has no size.
  std::vector<Point> points{};                     // By rising arguments.
  std::vector<Stop> stops{};                       // At arguments that no point has.

  // If the source names cases in its own way: what stands between the slashes of a name, without
  // the arguments.
  std::vector<std::string> name_parts{};
  std::set<Metric> without_unit{};  // A table need not say what its numbers count.
  bool starts_process = false;      // Its time and memory include those of starting a program.

  Unit UnitFor(Metric metric) const {
    return without_unit.contains(metric) ? Unit::kCount : UnitOf(metric);
  }
  std::string CaseName(const Arguments& at) const;

  // Of a series with one parameter. Null if that size was not measured.
  const Point* At(std::int64_t size) const;
  bool Has(Metric metric) const;
  std::set<std::string> CounterNames() const;

  // Of several, the first fault, else the first. Null if there is none.
  const Stop* stop() const;
  // Whether the approach crashed or answered wrongly.
  bool HasFault() const;

  bool operator==(const Series&) const = default;
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_SERIES_H_
