// One side of a comparison: a suite, any Google Benchmark program, or saved results.

#ifndef BENCH_PROCESS_SIDES_SIDE_H_
#define BENCH_PROCESS_SIDES_SIDE_H_

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/process/subject.h"
#include "bench/results/catalogue.h"
#include "bench/results/profile.h"
#include "bench/results/reading.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"
#include "ladder/values.h"

namespace ladder::bench {

// What a first launch of a case shows.
struct TrialRun {
  Reading reading;
  std::int64_t calls = 1;  // That make one sample of a good length.
  int turns_per_launch = 1;
  double seconds = 0;  // To make its inputs and call it a few times.
  bool timed_out = false;
  bool may_be_pinned = true;  // False for a case that uses threads.
  double run_seconds = 0;     // If a run of its loop must be longer than usual, to stand for it.
  // Its first iterations are unlike the rest, so their counts say little.
  bool is_uneven = false;
  std::optional<double> steady_work{};  // Of a suite: what each timed call should do.
  std::optional<std::uint64_t>
      entry{};  // The address in the program from which all its code is reached.
};

struct SamplingPlan {
  std::int64_t calls = 1;
  std::optional<int> cpu{};
  std::uint64_t heap_offset = 0;
  double run_seconds = 0;
};

// The time of a call. For a case that times itself, both are what it says.
struct Sample {
  double cpu_ns = 0;
  double wall_ns = 0;
};

// Those that a point holds.
std::vector<Sample> SamplesOf(const Point& point);

// One fresh launch of one case. Throws CaseStopped if the case fails.
class Sampler {
 public:
  virtual ~Sampler() = default;
  // One sample, or several that repeat the same calls.
  virtual std::vector<Sample> TakeTurn(const Deadline& deadline) = 0;
  // After the last turn, if the answers of its calls can be had.
  virtual void CheckAnswers(const Deadline& /*deadline*/) {}
};

// What one process under valgrind counts.
struct CountPlan {
  std::vector<std::string> names;
  // If this is set, each case runs for about so long. That is quick for many, but how many
  // iterations are counted then hangs on the load.
  std::optional<double> run_seconds{};
  std::uint64_t heap_offset = 0;
};

struct CountedCases {
  std::map<std::string, CountedRuns> runs{};      // At least two for each.
  std::map<std::string, std::string> troubles{};  // Why a case cannot be counted.
  std::string trouble{};                          // Why none can.
};

class Side {
 public:
  virtual ~Side() = default;

  // Null unless the cases are those of a suite.
  virtual const Catalogue* catalogue() { return nullptr; }
  // Null unless it is a live suite.
  virtual Subject* suite() { return nullptr; }
  // Null unless it is saved results, which cannot be launched.
  virtual const Results* saved() const { return nullptr; }

  // Empty if it is saved results.
  virtual std::filesystem::path executable() const { return {}; }
  // The same side, from another link of the same code.
  virtual std::unique_ptr<Side> Relinked(const std::filesystem::path& /*executable*/) const {
    return nullptr;
  }

  // Empty for a live suite, which takes any size.
  virtual std::vector<std::string> Names() = 0;

  // Known once a case has been tried.
  virtual Platform platform() = 0;

  // Whether two judged answers to the case agree. Only a live suite is asked.
  virtual bool Agree(const std::string& /*name*/, const std::string& /*one*/,
                     const std::string& /*other*/) {
    return true;
  }

  // Empty if the name turns out to be no case. A failure is told in the reading.
  virtual std::optional<TrialRun> TryOnce(const std::string& name, const Deadline& deadline) = 0;

  // How many cases are worth a launch of TryTogether; 0 if it does nothing.
  virtual std::size_t CasesPerLaunch() const { return 0; }
  // Those of the cases that can be measured in one launch. Each may feel the ones before it.
  virtual std::map<std::string, TrialRun> TryTogether(const std::vector<std::string>& /*names*/,
                                                      const SamplingPlan& /*plan*/,
                                                      const Deadline& /*deadline*/) {
    return {};
  }
  // May be called from two threads at once. What the deadline cuts off is left out.
  virtual CountedCases Count(const CountPlan& /*plan*/, const Deadline& /*deadline*/) const {
    return {.trouble = "saved results cannot be run"};
  }
  // The counts of a trial run again, in a fresh process at other addresses. Empty if there are
  // none, or no other process is to be had.
  virtual std::optional<Reading> Recount(const std::string& /*name*/, std::uint64_t /*heap_offset*/,
                                         const Deadline& /*deadline*/) {
    return std::nullopt;
  }
  virtual std::unique_ptr<Sampler> Start(const std::string& name, const SamplingPlan& plan,
                                         const Deadline& deadline) = 0;
};

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_SIDES_SIDE_H_
