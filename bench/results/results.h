// The one model of results. Every table, chart and page is a function of it.

#ifndef BENCH_RESULTS_RESULTS_H_
#define BENCH_RESULTS_RESULTS_H_

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bench/results/catalogue.h"

namespace ladder::bench {

struct CaseId {
  std::string problem;
  std::string approach;
  std::string shape;  // For a user's own input, the stem of its file: any text without a '/'.
  std::int64_t size = 0;

  // "problem/approach/shape/size"
  std::string Name() const;
  std::string SeriesName() const;  // The same without the size.
  static std::optional<CaseId> FromName(const std::string& name);

  auto operator<=>(const CaseId&) const = default;
};

// Peaks during one call. The first three leave out the input and the answer.
struct MemoryUse {
  std::int64_t heap_bytes = 0;
  std::optional<std::int64_t> stack_bytes = 0;  // Unknown if other threads take part.
  std::int64_t allocations = 0;
  std::int64_t data_bytes = 0;    // The heap that the input and the answer take.
  std::int64_t static_bytes = 0;  // Of large static arrays, as far as the call touches them.

  // Heap, stack and static storage together.
  std::optional<double> Total() const {
    if (!stack_bytes) return std::nullopt;
    return 1.0 * heap_bytes + *stack_bytes + static_bytes;
  }

  bool operator==(const MemoryUse&) const = default;
};

struct Measurement {
  CaseId id;
  std::vector<double> samples{};  // Wall nanoseconds a call, one for each repetition. Not empty.
  double cpu_ns = 0;              // The median CPU time of the same repetitions.
  std::int64_t iterations = 1;    // Calls in each repetition.
  std::int64_t items = 1;         // Values in the input: n, or n^2 for a board.
  MemoryUse memory{};
  std::optional<std::int64_t> work{};  // Basic blocks in one call. Empty if they cannot be counted.
  std::optional<double> read_ns{};  // The time of merely reading the input, if that was measured.
  bool threads = false;  // Other threads take part. Their CPU time, heap and work are counted.
  std::string input_hash{};
  std::string answer_hash{};
  std::string checked_against{};  // An approach that gave the same answer; empty if unchecked.

  bool operator==(const Measurement&) const = default;
};

enum class StopReason { kTime, kMemory, kStack, kDeclined, kCrash, kWrong };

// "time", "memory", "stack", "declined", "crash" or "wrong".
std::string_view ReasonName(StopReason reason);
std::optional<StopReason> ReasonNamed(std::string_view name);

// A fault of the approach, and not a limit that it met.
constexpr bool IsFault(StopReason reason) {
  return reason == StopReason::kCrash || reason == StopReason::kWrong;
}

// The detail of a stop for time that says nothing of the approach itself.
inline constexpr const char* kBudgetRanOut = "the budget ran out";

// The case at which an approach's sweep of a shape ended early. That case has no measurement.
struct Stop {
  CaseId id;
  StopReason reason = StopReason::kTime;
  std::string detail{};              // A phrase for people: "overflowed a stack of 256 MiB".
  bool in_generator = false;         // It was making the input that failed, and not the approach.
  std::optional<double> limit_ns{};  // For one call, if that is the limit that it met.

  bool operator==(const Stop&) const = default;
};

struct Cache {
  std::string type;  // "Data", "Instruction" or "Unified".
  int level = 0;
  std::int64_t size = 0;
  int num_sharing = 0;

  bool operator==(const Cache&) const = default;
};

// How a subject was built, and what it runs on.
struct Platform {
  std::string commit{};  // With "-dirty" after uncommitted changes; empty outside git.
  std::string compiler{};
  std::string flags{};
  std::string library{};  // What Google Benchmark says of its own build, in a file that it wrote.
  std::string vector_target{};
  std::string counted_target{};  // The vector target that work was counted on.
  std::string cpu{};
  int num_cpus = 0;
  int mhz_per_cpu = 0;
  bool cpu_scaling_enabled = false;
  std::vector<Cache> caches{};
  std::vector<std::string> runs{};  // Of unlike runs that are overlaid: what each label stands for.

  bool operator==(const Platform&) const = default;
};

struct Context {
  std::string run_id{};
  std::string date{};  // ISO 8601, in UTC.
  Platform platform{};
  std::uint64_t seed = 0;
  std::vector<double> load_avg{};  // Over 1, 5 and 15 minutes, as the run began.
  std::optional<int> pinned_cpu{};

  bool operator==(const Context&) const = default;
};

// The problem and the approach of each case are in `catalogue`, and no case is there twice.
struct Results {
  Context context{};
  Catalogue catalogue{};
  std::vector<Measurement> measurements{};
  std::vector<Stop> stops{};

  bool operator==(const Results&) const = default;
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_RESULTS_H_
