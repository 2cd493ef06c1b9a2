// One approach with its inputs, ready to be called and measured.

#ifndef BENCH_WORKER_LOADED_CASE_H_
#define BENCH_WORKER_LOADED_CASE_H_

#include <any>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "bench/results/metric.h"
#include "bench/worker/input_source.h"
#include "bench/worker/meters/call_stack.h"
#include "ladder/agreement.h"
#include "ladder/any_problem.h"
#include "ladder/approach.h"

namespace benchmark {
class State;
}

namespace ladder::bench {

// Throws CaseStopped unless the batch's first input still has that hash.
void RequireSameInput(const AnyProblem& problem, const Batch& batch, std::uint64_t hash);

// What the timed calls of one process have answered.
struct TimedAnswers {
  std::size_t calls = 0;
  std::size_t inputs = 0;      // That they went round.
  std::uint64_t checksum = 0;  // The sum of all their fingerprints.
  KnownAnswer last{};
};

class LoadedCase {
 public:
  // Makes the first input. Throws CaseStopped if the approach declines it.
  LoadedCase(const AnyProblem& problem, const AnyApproach& approach, InputSource source);

  std::uint64_t input_hash() const { return input_hash_; }
  std::int64_t items() const { return items_; }
  // In any call so far that was not timed.
  bool uses_threads() const { return uses_threads_; }

  struct Call {
    std::any answer;  // Points to it, until the next call.
    std::uint64_t answer_hash;
    double seconds;
  };
  Call CallOnce(CallStack& stack);

  // CallOnce must have run on the same stack. The stack that is measured is the calling thread's.
  Values MeasureMemory(CallStack& stack);
  // `use` without its stack, if other threads take part.
  Values AsFarAsKnown(Values use) const {
    if (uses_threads_) use.Set(Metric::kStack, {});
    return use;
  }

  // Runs `around`, which is given one call of the approach to make. Returns the answer's hash.
  std::uint64_t WithOneCall(CallStack& stack, const std::function<void(Batch&)>& around);

  void KeepToOneInput() {
    pool_ = first_;
    full_pool_ = 1;
  }
  // Makes the inputs for so many further calls.
  void GrowPool(std::size_t calls);

  // The body of a Google Benchmark. Each call takes the next input of a pool, since a branch
  // predictor learns a single one by heart. The pool grows before the clock starts.
  void Time(benchmark::State& state);
  // The same for merely reading the inputs. The problem must give their bytes.
  void TimeReading(benchmark::State& state);

  // Throws CaseStopped if the timed calls so far have changed their input, or have contradicted
  // CallOnce. If they took other inputs too, returns what another process must confirm.
  std::optional<TimedAnswers> CheckTimedCalls() const;
  // Is that process. It makes each of those calls once, from the last backwards, so that an answer
  // which hangs on earlier calls comes out otherwise. Throws CaseStopped if one does.
  void Confirm(const TimedAnswers& timed, CallStack& stack);

  // Of the timed calls on a structure. It may be null.
  void WatchPhases(PhaseWatcher* watcher) { pool_->Watch(watcher); }

  const AnyProblem& problem() const { return problem_; }
  const AnyApproach& approach() const { return approach_; }
  const InputSource& source() const { return source_; }
  std::int64_t size() const { return problem_.Size(first_->InputAt(0)); }

 private:
  void Watch(const std::function<void()>& call);
  void AddToPool();
  KnownAnswer LatestAnswerOf(const Batch& batch) const;
  // Of a judged problem, the checksums may differ.
  void RequireAgreement(const TimedAnswers& timed, const KnownAnswer& last,
                        std::uint64_t checksum) const;

  const AnyProblem& problem_;
  const AnyApproach& approach_;
  InputSource source_;
  std::shared_ptr<Batch> first_;
  std::shared_ptr<Batch> pool_;  // The same, unless the timed calls take longer inputs.
  std::uint64_t input_hash_ = 0;
  std::int64_t items_ = 0;
  std::int64_t input_bytes_ = 0;
  std::int64_t static_bytes_ = 0;
  double making_seconds_ = 0;
  bool uses_threads_ = false;
  std::size_t full_pool_ = 1;
  std::uint64_t pool_hash_ = 0;  // Of its first input.
  KnownAnswer first_answer_;
  std::uint64_t first_fingerprint_ = 0;
  std::size_t timed_calls_ = 0;
  std::uint64_t checksum_ = 0;
};

}  // namespace ladder::bench

#endif  // BENCH_WORKER_LOADED_CASE_H_
