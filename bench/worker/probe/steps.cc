#include "bench/worker/probe/steps.h"

#include <unistd.h>

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <limits>
#include <utility>

#include <absl/cleanup/cleanup.h>

#include "bench/results/protocol.h"
#include "bench/support/descriptor.h"

namespace ladder::bench {
namespace {

constexpr std::int64_t kNoLimit = std::numeric_limits<std::int64_t>::max();

// The thread that calls an approach counts down, which is the cheapest.
constinit thread_local bool is_caller = false;
constinit std::int64_t steps_left = kNoLimit;
constinit std::uintptr_t deepest_frame = 0;

// The others count up, each on a cache line of its own as far as these go.
struct alignas(64) ThreadTally {
  std::atomic<std::int64_t> steps = 0;
};
constinit std::array<ThreadTally, 64> tallies;
constinit std::atomic<std::size_t> tallies_given = 0;
constinit thread_local ThreadTally* own_tally = nullptr;

constinit std::atomic<std::int64_t> step_limit = kNoLimit;
constinit std::atomic<const std::string*> words_at_limit = nullptr;

[[gnu::noinline, gnu::cold]] void GiveUp() {
  const std::string* const words = words_at_limit.exchange(nullptr);
  if (!words) return;  // Another thread is saying them.
  WriteAll(kWorkerDescriptor, *words);
  _exit(EXIT_FAILURE);
}

[[gnu::noinline]] void ChargeOtherThread(std::int64_t steps) {
  if (step_limit == kNoLimit) return;
  if (!own_tally) own_tally = &tallies[tallies_given++ % tallies.size()];
  own_tally->steps += steps;
  if (own_tally->steps > step_limit) GiveUp();
}

std::int64_t StepsSoFar() {
  std::int64_t steps = step_limit - steps_left;
  for (const ThreadTally& tally : tallies) steps += tally.steps;
  return steps;
}

struct PhaseSteps final : PhaseWatcher {
  void Began() override { Lap(); }
  void Built(std::size_t /*own_bytes*/) override { steps.build = Lap(); }
  void Queried(std::size_t queries) override {
    if (queries > 0) steps.query = Lap() / queries;
  }

  double Lap() {
    const std::int64_t earlier = std::exchange(so_far, StepsSoFar());
    return so_far - earlier;
  }

  std::int64_t so_far = 0;
  Steps steps;
};

}  // namespace

void ChargeSteps(std::int64_t steps) {
  if (!is_caller) [[unlikely]]
    return ChargeOtherThread(steps);
  steps_left -= steps;
  if (steps_left < 0) GiveUp();
}

Steps CountWork(Batch& batch, std::int64_t limit, const std::string& last_words) {
  const auto top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  for (ThreadTally& tally : tallies) tally.steps = 0;
  words_at_limit = &last_words;
  deepest_frame = top;
  step_limit = steps_left = limit;
  is_caller = true;
  PhaseSteps phases;
  batch.Watch(&phases);
  const absl::Cleanup stop = [&] {
    batch.Watch(nullptr);
    step_limit = steps_left = kNoLimit;
  };
  batch.SolveFirst();
  for (const ThreadTally& tally : tallies) ChargeSteps(tally.steps);
  phases.steps.work = limit - steps_left;
  phases.steps.depth_bytes = static_cast<std::int64_t>(top - deepest_frame);
  return phases.steps;
}

// The compiler calls this in each basic block of the suite's sources.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" void __sanitizer_cov_trace_pc() {
  const auto frame = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  if (is_caller && frame < deepest_frame) [[unlikely]]
    deepest_frame = frame;
  ChargeSteps(1);
}

}  // namespace ladder::bench
