// What the jobs see of a thing that can be measured: a suite, a Google Benchmark program, or a
// user's own programs.
//
// Any call on an approach that gives no answer throws CaseStopped. Text that cannot be read throws
// InputError, and a harness that misbehaves throws JobError.

#ifndef BENCH_HARNESS_HARNESS_H_
#define BENCH_HARNESS_HARNESS_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/harness/case.h"
#include "bench/harness/scorer.h"
#include "bench/harness/texts.h"
#include "bench/results/catalogue.h"
#include "bench/results/profile.h"
#include "bench/results/protocol.h"
#include "bench/results/reading.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"

namespace ladder::bench {

struct Description {
  Catalogue catalogue{};  // Empty unless its cases are approaches to problems, at any size.
  Platform platform{};
  std::vector<std::string> vector_targets{};  // That it can be made to run on, best first.
  std::vector<std::string> names{};           // Of its cases, if it has no catalogue.
  std::size_t cases_per_launch = 0;           // That are worth one call of TryTogether, if any.
  double start_seconds = 0;                   // Of a launch that runs no case.
  bool has_checker = false;                   // Whether a user's command judges its answers.
  bool is_of_whole_commands = false;  // A case's time and counts are those of all its processes.
  bool times_itself = false;          // So only what it prints is known of its cases.
};

// Short calls are repeated to fill a sample. It is this brief so that rivals meet the same noise.
inline constexpr double kSecondsOfASample = 0.00025;

// A flush or a rehash may come too seldom for a sample to hold one. A case is uneven if a long run
// makes its calls this much dearer.
inline constexpr double kSecondsOfALongRun = 0.02;
inline constexpr double kUnevenRatio = 1.8;

// What a first launch is to find out, beside the answer.
struct TrialPlan {
  LaunchOptions launch{.launches_per_exec = kManyLaunches};
  double call_seconds = kForever;  // The limit for one call.
  int samples = 0;
  double sample_seconds = kSecondsOfASample;
  double dear_seconds = kForever;  // A call that takes longer gets one sample at most.
  bool meters_memory = false;
  bool times_reading = false;

  int SamplesOf(double seconds) const {
    return seconds > dear_seconds ? std::min(samples, 1) : samples;
  }
};

// How a sample is taken.
struct Pace {
  std::int64_t calls = 1;  // Or repetitions, where the program chooses its own calls.
  bool warms_up = false;   // The same calls are made once before, since rivals have had the caches.
  double run_seconds = 0;  // If it must be longer than usual, to stand for the case.
};

// What a first launch shows of a case. Later launches go by it.
struct Trial {
  Reading reading{};
  Pace pace{};
  double first_call_seconds = 0;
  double launch_seconds = 0;  // To start it, make its input and call it once.
  double sample_seconds = 0;  // What it costs to take a sample.
  // The address in the program from which all its code is reached.
  std::optional<std::uint64_t> entry{};
  bool may_be_pinned = true;  // False if it has shown a sign of threads.
  bool is_uneven = false;     // Its first calls are unlike the rest, so their counts say little.
  std::string output{};       // Of a command: a hash of what it printed.
  bool output_varies = false;
};

// The times of one call. A harness that repeats its calls has a time for each repetition.
struct Sample {
  Values values;
  // False if the kernel says that it never waited for anything but a CPU.
  bool may_have_slept = true;
};

// One launch of one case.
class Runner {
 public:
  virtual ~Runner() = default;

  virtual Sample TakeSample(const Deadline& deadline) = 0;
  // Later samples are taken on that CPU, if the harness can see to it.
  virtual void MoveTo(int /*cpu*/) {}
  // After the last sample. Throws CaseStopped unless the timed calls left their input alone, and
  // answered as a first call does.
  virtual void CheckAnswers(const Deadline& /*deadline*/) {}
};

struct WorkCount {
  std::int64_t work = 0;
  // Of the counted code alone, with each level of recursion in a frame of its own. It shows growth
  // more cleanly than the real stack, and is not its size.
  std::int64_t depth_bytes = 0;
  std::int64_t items = 1;
  std::string input_hash{};
  std::string answer_hash{};
  Values phases{};  // The work of a structure's build, and of one of its queries.
  // If the case is timed: without what only a first call does.
  std::optional<double> steady_work{};
};

inline constexpr std::int64_t kAnyWork = std::int64_t{1} << 62;

// Whether no CPU could do so much counted work in that time. The widest vectors reach about 450
// steps a nanosecond, and the catalogue 64.
inline bool IsImpossible(double work, double cpu_ns) { return work > 500 * cpu_ns; }

// Cases that share one process. Each may feel those before it.
struct BatchPlan {
  std::vector<Case> cases;
  // About how long each runs. Without it, instructions are counted exactly, whatever the load.
  std::optional<double> run_seconds{};
  int repetitions = 1;
  std::optional<int> pinned_cpu{};
  std::uint64_t layout = 0;
  CountedPart counted = CountedPart::kTimedLoops;
};

inline constexpr const char* kNothingToCount = "the cases time themselves, out of valgrind's sight";

struct CountedCases {
  std::map<std::string, CountedRuns> runs{};      // At least two for each.
  std::map<std::string, std::string> troubles{};  // Why a case cannot be counted.
  std::string trouble{};                          // Why none can.
};

class Harness {
 public:
  virtual ~Harness() = default;

  virtual const Description& Describe() = 0;
  // Both start a fresh process, and give the first call `call_seconds`. The harness must outlive
  // what it returns.
  virtual Trial Try(const Case& c, const TrialPlan& plan, const Deadline& deadline) = 0;
  virtual std::unique_ptr<Runner> Launch(const Case& c, const Trial& trial,
                                         const LaunchOptions& options, double call_seconds,
                                         const Deadline& deadline) = 0;

  // A harness may lack any of the rest, and then returns nothing.

  // By name. A case that reports an error or skips itself has that in its reading.
  virtual std::map<std::string, Trial> TryTogether(const BatchPlan& /*plan*/,
                                                   const Deadline& /*deadline*/) {
    return {};
  }
  // The steps of one call. Past `limit` it throws CaseStopped, for time.
  virtual std::optional<WorkCount> CountWork(const Case& /*c*/, std::int64_t /*limit*/,
                                             const LaunchOptions& /*launch*/,
                                             const Deadline& /*deadline*/) {
    return std::nullopt;
  }
  // Under valgrind. Two threads may call it at once. What the deadline cuts off is left out.
  virtual CountedCases CountInstructions(const BatchPlan& /*plan*/,
                                         const Deadline& /*deadline*/) const {
    return {.trouble = kNothingToCount};
  }

  // A harness that has a catalogue has the first two.
  virtual std::unique_ptr<TextSession> OpenText(const LaunchOptions& /*options*/) {
    return nullptr;
  }
  virtual std::unique_ptr<Solver> OpenSolver(const LaunchOptions& /*options*/) { return nullptr; }
  virtual std::unique_ptr<Scorer> OpenScorer(const SeriesId& /*id*/, Metric /*metric*/) {
    return nullptr;
  }

  virtual std::filesystem::path executable() const { return {}; }
  // One with processes of its own: for another thread, or for another link of the same code.
  virtual std::unique_ptr<Harness> Twin(const std::filesystem::path& /*executable*/) const {
    return nullptr;
  }
};

// For a shape that has given two inputs where there should be one.
inline UsageError UnsteadyShape(const CaseId& id) {
  return UsageError(
      "the generator of " + id.problem + "/" + id.shape +
      " made two different inputs from one seed. It must take all its chance from the "
      "ladder::Random&, and draw one number a statement: compilers differ in the order of "
      "arguments");
}

// How long a generator may take over an input, where a call may take `call_seconds`.
inline double MakingSeconds(double call_seconds) { return std::max(3.0, 5 * call_seconds); }

// Time enough for so many calls at the limit. Past that, the approach has hung.
inline Deadline TimeForCalls(double calls, double call_seconds, const Deadline& deadline) {
  return deadline.Within(1 + calls * call_seconds);
}

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_HARNESS_H_
