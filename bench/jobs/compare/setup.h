// What all the cases of one comparison share.

#ifndef BENCH_JOBS_COMPARE_SETUP_H_
#define BENCH_JOBS_COMPARE_SETUP_H_

#include <sched.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/analyze/compare/paired.h"
#include "bench/harness/code/code_comparison.h"
#include "bench/jobs/compare/side.h"
#include "ladder/random.h"

namespace ladder::bench {

// Of the old side, and of the new.
template <class T>
using Both = std::array<T, 2>;

struct ComparisonSetup {
  Both<const ComparedSide*> sides;
  std::uint64_t seed;
  Metric metric;          // What decides: time, work or instructions.
  double threshold;       // For that metric.
  double time_threshold;  // For a case that goes by time, whether by choice or not.
  bool explains_all;      // See CompareOptions.
  std::size_t cases;
  double trial_seconds;    // How long a case may take before anything is known of it.
  bool has_time_for_each;  // Whether the budget allows every case a thorough trial of its own.
  std::optional<int> pinned_cpu;
  PairedTest test;
  Random random;
  CodeComparison code;
  std::size_t grown_cases = 0;  // Whose counts have been found to grow.
  std::string cannot_count{};   // Why valgrind can count no case, once that is known.
  // Whether other layouts of both sides are to be had; and those, once a case has needed them.
  bool can_relink = false;
  Both<std::vector<std::unique_ptr<Harness>>> layouts{};

  bool paired() const { return !sides[0]->saved && !sides[1]->saved; }
  bool IsOfWholeCommands() const {
    return paired() && sides[1]->harness->Describe().is_of_whole_commands;
  }

  Case CaseOn(std::size_t side, const std::string& name) const {
    return sides[side]->CaseNamed(name, seed);
  }
  Both<std::size_t> DrawOrder() {
    const std::size_t first = random.Below(2);
    return {first, 1 - first};
  }
  // Both sides get one CPU, and so one share of its noise. The one that this process is on is free.
  std::optional<int> CpuFor(bool may_be_pinned) const {
    return pinned_cpu || !may_be_pinned || sched_getcpu() < 0 ? pinned_cpu : sched_getcpu();
  }
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_SETUP_H_
