// One side of a comparison: a suite, any Google Benchmark program, or saved results.

#ifndef BENCH_PROCESS_SIDE_H_
#define BENCH_PROCESS_SIDE_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/results/catalogue.h"
#include "bench/results/reading.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"
#include "ladder/values.h"

namespace ladder::bench {

// What a first launch of a case shows.
struct TrialRun {
  Reading reading;
  std::int64_t calls = 1;  // That make one sample of a good length.
  int samples_per_launch = 1;
  bool timed_out = false;
  bool may_be_pinned = true;  // False for a case that uses threads.
};

struct SamplingPlan {
  std::int64_t calls = 1;
  std::optional<int> cpu{};
  std::uint64_t heap_offset = 0;
};

struct Sample {
  double ns = 0;       // A call's time on the CPU, or by whatever clock the case asks for.
  double wait_ns = 0;  // Wall time beyond that.
};

// One fresh launch of one case. Throws CaseStopped if the case fails.
class Sampler {
 public:
  virtual ~Sampler() = default;
  virtual Sample Take(const Deadline& deadline) = 0;
};

class Side {
 public:
  virtual ~Side() = default;

  // Null unless the cases are those of a suite.
  virtual const Catalogue* catalogue() { return nullptr; }
  // Null unless it is saved results, which cannot be launched.
  virtual const Results* saved() const { return nullptr; }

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

#endif  // BENCH_PROCESS_SIDE_H_
