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

KnownAnswer KnownAs(const AnyProblem& problem, const std::any& answer, std::uint64_t hash) {
  const bool judged = problem.facts().judged;
  return {.judged = judged,
          .hash = std::to_string(hash),
          .printed = judged ? std::optional(problem.Print(answer)) : std::nullopt};
}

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

void RequireSameInput(const AnyProblem& problem, const Batch& batch, std::uint64_t hash) {
  if (problem.HashInput(batch.InputAt(0)) == hash) return;
  throw CaseStopped(
      StopReason::kWrong,
      "changes its input, so later calls would get another. To work in place, take it by value");
}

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
  pool_hash_ = input_hash_ = problem.HashInput(input);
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
  first_->TakeAnswer();
  first_->Refill(0, 1);
  double seconds = 0;
  Watch([&] {
    const Stopwatch watch;
    stack.Run([&] { first_->SolveFirst(); });
    seconds = watch.Seconds();
  });
  RequireSameInput(problem_, *first_, input_hash_);
  const std::any answer = first_->LatestAnswer();
  const std::uint64_t hash = problem_.HashAnswer(answer);
  first_answer_ = KnownAs(problem_, answer, hash);
  first_fingerprint_ = first_->LatestFingerprint();
  return {.answer = answer, .answer_hash = hash, .seconds = seconds};
}

std::uint64_t LoadedCase::WithOneCall(CallStack& stack, const std::function<void(Batch&)>& around) {
  first_->Refill(0, 1);
  Watch([&] { stack.Run([&] { around(*first_); }); });
  return problem_.HashAnswer(first_->TakeAnswer());
}

// Stack and heap take a call each, since recording the heap uses stack.
Values LoadedCase::MeasureMemory(CallStack& stack) {
  const std::function<void()> call = [&] { first_->SolveFirst(); };
  first_->TakeAnswer();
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

void LoadedCase::AddToPool() {
  std::any input = (pool_ == first_ ? source_.make : source_.make_longer)(pool_->size());
  pool_->Add(problem_.Declines(approach_, input) ? source_.make(0) : std::move(input));
  if (pool_->size() == 1) pool_hash_ = problem_.HashInput(pool_->InputAt(0));
}

void LoadedCase::GrowPool(std::size_t calls) {
  const auto is_short = [&] { return pool_->size() < std::min(timed_calls_ + calls, full_pool_); };
  if (!is_short()) return;
  WhileMakingInputs([&] {
    const Deadline deadline(kMostMakingSeconds - making_seconds_);
    while (is_short() && (pool_->size() == 0 || !deadline.Passed())) AddToPool();
    making_seconds_ = kMostMakingSeconds - deadline.SecondsLeft();
  });
  if (is_short()) full_pool_ = pool_->size();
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
      const std::size_t next = timed_calls_ % pool_->size();
      const std::size_t batch = approach_.consuming ? std::min(left, pool_->size() - next) : left;
      if (approach_.consuming) {
        state.PauseTiming();
        pool_->Refill(next, batch);
        state.ResumeTiming();
      }
      checksum_ += pool_->Run(timed_calls_, batch);
      timed_calls_ += batch;
      left -= batch;
    }
  }
}

KnownAnswer LoadedCase::LatestAnswerOf(const Batch& batch) const {
  return KnownAs(problem_, batch.LatestAnswer(), problem_.HashAnswer(batch.LatestAnswer()));
}

void LoadedCase::RequireAgreement(const TimedAnswers& timed, const KnownAnswer& last,
                                  std::uint64_t checksum) const {
  const auto judge = [&](const std::string& one, const std::string& other) {
    return problem_.Agree(pool_->InputAt((timed.calls - 1) % timed.inputs), one, other);
  };
  if (AnswersAgree(timed.last, last, judge) == true && (last.judged || checksum == timed.checksum))
    return;
  throw CaseStopped(StopReason::kWrong, kTimedAnswersDiffer);
}

std::optional<TimedAnswers> LoadedCase::CheckTimedCalls() const {
  if (timed_calls_ == 0) return std::nullopt;
  RequireSameInput(problem_, *pool_, pool_hash_);
  TimedAnswers timed = {timed_calls_, std::min(timed_calls_, pool_->size()), checksum_,
                        LatestAnswerOf(*pool_)};
  if (timed.inputs > 1 || pool_ != first_) return timed;
  RequireAgreement(timed, first_answer_, timed.calls * first_fingerprint_);
  return std::nullopt;
}

void LoadedCase::Confirm(const TimedAnswers& timed, CallStack& stack) {
  WhileMakingInputs([&] {
    while (pool_->size() < timed.inputs) AddToPool();
  });
  const std::size_t period = pool_->Period();
  std::uint64_t checksum = 0;
  KnownAnswer last;
  stack.Run([&] {
    for (std::size_t back = 0; back < std::min(timed.calls, period); ++back) {
      const std::size_t call = timed.calls - 1 - back;
      pool_->Refill(call % timed.inputs, 1);
      checksum += (1 + call / period) * pool_->Run(call, 1);
      if (back == 0) last = LatestAnswerOf(*pool_);
    }
  });
  RequireAgreement(timed, last, checksum);
}

}  // namespace ladder::bench
