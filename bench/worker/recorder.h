// Turns the hooks of ladder/trace.h into a Trace.

#ifndef BENCH_WORKER_RECORDER_H_
#define BENCH_WORKER_RECORDER_H_

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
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
  void At(const char* file, int line, const char* call) override;
  void Base() override;
  void UseTable(const char* name) override;
  void KeepSlots(std::int64_t first, std::int64_t end) override;
  void Reserve(trace::State state) override;
  void Explain(const std::string& reason) override { next_.reason = reason; }
  void Return() override;
  void Revisit(trace::State state) override;

  Trace Finish() &&;

 private:
  using Key = absl::InlinedVector<std::int64_t, 2>;

  bool InShownCall() const { return depth_ > 0 && depth_ == std::ssize(path_); }
  void ReadCell(std::int64_t index);
  void Drop(std::int64_t index);
  TracedCell CellAt(trace::State state) const;
  void AddUnfilled(trace::State state);
  void FinishTree();

  // Cells by their place in the order of filling.
  struct Table {
    absl::flat_hash_map<Key, std::int64_t> cell_of;
    absl::flat_hash_set<Key> held;  // The states whose latest cell has no slot.
    absl::flat_hash_map<std::int64_t, std::int64_t> cell_in;
  };
  Table& table() { return tables_[table_name_]; }

  const AnyProblem& problem_;
  std::size_t shown_;
  Trace trace_;

  // Of the hook that is running.
  std::string_view file_;
  int line_ = 0;
  std::string_view call_;
  std::string_view table_name_;  // Empty for the problem's own.
  absl::flat_hash_map<Key, std::int64_t> calls_on_;
  std::vector<Key> shown_states_;
  std::vector<std::size_t> path_;  // The shown calls that have not returned.
  std::int64_t depth_ = 0;

  absl::flat_hash_map<std::string_view, Table> tables_;
  TracedCell next_ = {""};  // What has been said of the next fill.
  std::int64_t cells_ = 0;
  std::int64_t cells_read_ = 0;
  std::int64_t alive_ = 0;
};

}  // namespace ladder::bench

#endif  // BENCH_WORKER_RECORDER_H_
