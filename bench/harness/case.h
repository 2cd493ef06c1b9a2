// Which case is meant, and how its process is started.

#ifndef BENCH_HARNESS_CASE_H_
#define BENCH_HARNESS_CASE_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/results/protocol.h"
#include "bench/results/series.h"
#include "bench/support/arguments.h"

namespace ladder::bench {

struct TextInput {
  std::string text;
  Arguments size{0};
  int count = 1;  // Some text forms hold several inputs; `size` is then the largest.
  std::int64_t items = 1;
};

struct Case {
  CaseId id;  // Without a catalogue, its whole name is in `approach`.
  std::uint64_t seed = 0;
  std::shared_ptr<const TextInput> input{};  // A user's own, in place of the shape's.
  std::uint64_t layout = 0;                  // Says where its memory starts.
  bool wants_printed = false;                // Its answer, as printed or as words, beside the hash.
  bool wants_phases = false;  // Of a structure: the times of its build and its queries.
  bool one_input = false;     // Timed calls repeat the first, and take no pool.
  // Its time will be reported. So the answers of its timed calls are checked, and a count of its
  // work makes sure that it gains nothing from a repeated input.
  bool is_timed = false;

  std::string Name() const { return id.problem.empty() ? id.approach : id.Name(); }
};

inline constexpr int kManyLaunches = 1000;

struct LaunchOptions {
  MemoryLimits limits{};
  std::optional<int> pinned_cpu{};
  // So many launches may be forks of one process, which is quick but gives them all one layout.
  int launches_per_exec = 1;
  // Work is counted at the same addresses each time, where the system allows, unless this is set.
  bool scatter_counts = false;
  std::vector<std::string> wrapper{};  // A command that takes the worker's own after it.

  bool operator==(const LaunchOptions&) const = default;
};

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_CASE_H_
