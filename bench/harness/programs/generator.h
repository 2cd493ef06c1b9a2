// A user's command that prints an input.

#ifndef BENCH_HARNESS_PROGRAMS_GENERATOR_H_
#define BENCH_HARNESS_PROGRAMS_GENERATOR_H_

#include <cstdint>
#include <string>
#include <utility>

#include "bench/results/protocol.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"

namespace ladder::bench {

class Generator {
 public:
  // In `command`, which is for sh, {size} and {seed} are filled in.
  explicit Generator(std::string command) : command_(std::move(command)) {}

  const std::string& command() const { return command_; }
  bool takes_size() const;
  bool takes_seed() const;
  std::string CommandFor(std::int64_t size, std::uint64_t seed) const;

  // Throws CaseStopped, which names the generator as the cause.
  std::string Make(std::int64_t size, std::uint64_t seed, double seconds) const;
  // What to tell the user when that is a fault.
  UsageError Failure(const CaseStopped& stop, std::int64_t size, std::uint64_t seed) const;

  // Returns the least size that it can make: a graph may need two nodes. Throws UsageError if it
  // fails, hangs, or takes no notice of its seed.
  std::int64_t Examine(const Deadline& deadline) const;

 private:
  std::string command_;
};

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_PROGRAMS_GENERATOR_H_
