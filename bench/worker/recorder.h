// Turns the hooks of ladder/trace.h into a Trace.

#ifndef BENCH_WORKER_RECORDER_H_
#define BENCH_WORKER_RECORDER_H_

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>

#include "bench/results/trace.h"
#include "ladder/any_problem.h"
#include "ladder/trace.h"

namespace ladder::bench {

class Recorder final : public trace::Tracer {
 public:
  // Keeps the first `shown` calls or cells, and counts all.
  Recorder(const AnyProblem& problem, std::size_t shown) : problem_(problem), shown_(shown) {}

  void Enter(trace::State state) override;
  void Leave() override;
  void Hit() override;
  void SetValue(std::string value) override;
  void Read(trace::State state) override;
  void ReadSlot(std::int64_t slot) override;
  void Fill(trace::State state, std::string value, std::optional<std::int64_t> slot) override;
  void Free(std::int64_t slot) override;

  Trace Finish() &&;

 private:
  using Key = absl::InlinedVector<std::int64_t, 2>;

  bool InShownCall() const { return depth_ > 0 && depth_ == std::ssize(path_); }
  void ReadCell(std::int64_t index);

  const AnyProblem& problem_;
  std::size_t shown_;
  Trace trace_;
  absl::flat_hash_map<Key, std::int64_t> calls_on_;
  std::vector<Key> shown_states_;
  std::vector<std::size_t> path_;  // The shown calls that have not returned.
  std::int64_t depth_ = 0;

  // Cells by their place in the order of filling.
  absl::flat_hash_map<Key, std::int64_t> cell_of_;
  absl::flat_hash_map<std::int64_t, std::int64_t> cell_in_;
  std::vector<int> reads_;
  std::int64_t cells_ = 0;
  std::int64_t alive_ = 0;
};

}  // namespace ladder::bench

#endif  // BENCH_WORKER_RECORDER_H_
