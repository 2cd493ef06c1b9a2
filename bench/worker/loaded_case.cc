#include "bench/worker/loaded_case.h"

#include <algorithm>
#include <optional>
#include <utility>

#include <absl/cleanup/cleanup.h>
#include <benchmark/benchmark.h>

#include "bench/results/protocol.h"
#include "bench/support/clock.h"
#include "bench/worker/confine.h"
#include "bench/worker/making_inputs.h"
#include "bench/worker/meters/heap_meter.h"
#include "bench/worker/meters/static_meter.h"
#include "bench/worker/meters/threads.h"

namespace ladder::bench {
namespace {

// More items than a branch predictor can learn, in few enough inputs to be made quickly.
constexpr std::int64_t kPoolItems = 128 << 10;
constexpr std::int64_t kMaxPoolInputs = 32 << 10;
// A slow generator gets a smaller pool, and not the time that is meant for the approach.
constexpr double kMostMakingSeconds = 0.5;
// Less may be a few variables, each on a page of its own.
constexpr std::int64_t kLeastStaticBytes = 128 << 10;

struct KeptBytes final : PhaseWatcher {
  explicit KeptBytes(const HeapMeter& heap) : meter(heap) {}

  void Began() override { others = meter.live_bytes(); }
  void Built(std::size_t own_bytes) override {
    others -= own_bytes;
    bytes = meter.live_bytes() - others;
  }
  // One that puts off its work would else seem to keep nothing.
  void Queried(std::size_t /*queries*/) override {
    bytes = std::max(*bytes, meter.live_bytes() - others);
  }

  const HeapMeter& meter;
  std::int64_t others = 0;
  std::optional<std::int64_t> bytes;
};

}  // namespace

LoadedCase::LoadedCase(const AnyProblem& problem, const AnyApproach& approach, InputSource source)
    : problem_(problem),
      approach_(approach),
      source_(std::move(source)),
      first_(problem.NewBatch(approach)),
      pool_(first_) {
  std::any input;
  HeapMeter meter;
  const Stopwatch watch;
  WhileMakingInputs([&] { meter.Record([&] { input = source_.make(0); }); });
  making_seconds_ = watch.Seconds();
  input_bytes_ = meter.live_bytes();
  if (const Refusal refusal = problem.Declines(approach, input)) {
    throw CaseStopped(StopReason::kDeclined, *refusal);
  }
  input_hash_ = problem.HashInput(input);
  items_ = std::max<std::int64_t>(1, problem.Items(input));
  full_pool_ = std::min((kPoolItems + items_ - 1) / items_, kMaxPoolInputs);
  if (approach.structure && source_.make_longer) {
    pool_ = problem.NewBatch(approach);
    pool_->AskInTurn(problem.Sizes(input).at(1));
  }
  first_->Add(std::move(input));
}

void LoadedCase::Watch(const std::function<void()>& call) {
  const std::int64_t touched = TouchedStaticBytes();
  uses_threads_ |= UsesThreads(call);
  static_bytes_ += TouchedStaticBytes() - touched;
}

LoadedCase::Call LoadedCase::CallOnce(CallStack& stack) {
  first_->Refill(0, 1);
  double seconds = 0;
  Watch([&] {
    const Stopwatch watch;
    stack.Run([&] { first_->SolveFirst(); });
    seconds = watch.Seconds();
  });
  std::any answer = first_->TakeAnswer();
  const std::uint64_t hash = problem_.HashAnswer(answer);
  return {.answer = std::move(answer), .answer_hash = hash, .seconds = seconds};
}

std::uint64_t LoadedCase::WithOneCall(CallStack& stack, const std::function<void(Batch&)>& around) {
  first_->Refill(0, 1);
  Watch([&] { stack.Run([&] { around(*first_); }); });
  return problem_.HashAnswer(first_->TakeAnswer());
}

// Stack and heap take a call each, since recording the heap uses stack.
Values LoadedCase::MeasureMemory(CallStack& stack) {
  const std::function<void()> call = [&] { first_->SolveFirst(); };
  first_->Refill(0, 1);
  Values use = {{Metric::kStack, stack.Measure(call)}};
  if (static_bytes_ >= kLeastStaticBytes) use.Add(Metric::kStatic, static_bytes_);
  first_->TakeAnswer();

  const MemoryLimitLifted lifted;
  HeapMeter meter;
  first_->Refill(0, 1);
  KeptBytes kept(meter);
  first_->Watch(&kept);
  const absl::Cleanup unwatch = [&] { first_->Watch(nullptr); };
  stack.Run([&] { meter.Record(call); });
  if (kept.bytes) use.Add(Metric::kKept, *kept.bytes);
  use.Add(Metric::kData, input_bytes_ + meter.live_bytes());
  const HeapMeter::Use heap = meter.WithoutWhatIsFreedBy([&] { first_->TakeAnswer(); });
  use.Add(Metric::kHeap, heap.peak_bytes);
  use.Add(Metric::kAllocations, heap.allocations);
  return use;
}

void LoadedCase::GrowPool(std::size_t calls) {
  const auto is_short = [&] { return pool_->size() < std::min(next_ + calls, full_pool_); };
  if (!is_short()) return;
  WhileMakingInputs([&] {
    const Deadline deadline(kMostMakingSeconds - making_seconds_);
    while (is_short() && (pool_->size() == 0 || !deadline.Passed())) {
      std::any input = (pool_ == first_ ? source_.make : source_.make_longer)(pool_->size());
      pool_->Add(problem_.Declines(approach_, input) ? source_.make(0) : std::move(input));
    }
    making_seconds_ = kMostMakingSeconds - deadline.SecondsLeft();
  });
  if (!is_short()) return;
  full_pool_ = pool_->size();
  next_ %= full_pool_;
}

void LoadedCase::TimeReading(benchmark::State& state) {
  GrowPool(state.max_iterations);
  while (state.KeepRunningBatch(state.max_iterations)) pool_->Skim(0, state.max_iterations);
}

void LoadedCase::Time(benchmark::State& state) {
  const auto calls = static_cast<std::size_t>(state.max_iterations);
  GrowPool(calls);
  while (state.KeepRunningBatch(state.max_iterations)) {
    for (std::size_t left = calls; left > 0;) {
      // Consumed inputs are refilled a pool at a time: pausing the clock costs more than a short
      // call.
      const std::size_t batch = approach_.consuming ? std::min(left, pool_->size() - next_) : left;
      if (approach_.consuming) {
        state.PauseTiming();
        pool_->Refill(next_, batch);
        state.ResumeTiming();
      }
      pool_->Run(next_, batch);
      next_ = (next_ + batch) % full_pool_;
      left -= batch;
    }
  }
}

}  // namespace ladder::bench
