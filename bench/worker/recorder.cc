#include "bench/worker/recorder.h"

#include <algorithm>
#include <utility>

namespace ladder::bench {
namespace {

// Deeper calls would be off the side of any screen.
constexpr std::int64_t kDeepestShown = 24;

}  // namespace

void Recorder::Enter(trace::State state) {
  ++trace_.calls;
  ++calls_on_[state];
  const bool parent_shown = depth_ == std::ssize(path_);
  trace_.max_depth = std::max(trace_.max_depth, ++depth_);
  if (parent_shown && trace_.tree.size() < shown_ && depth_ <= kDeepestShown) {
    path_.push_back(trace_.tree.size());
    shown_states_.emplace_back(state);
    trace_.tree.push_back({.state = problem_.NameState(state), .depth = static_cast<int>(depth_)});
  } else if (!path_.empty()) {
    ++trace_.tree[path_.back()].hidden;
  }
}

void Recorder::Leave() {
  if (InShownCall()) path_.pop_back();
  --depth_;
}

void Recorder::Hit() {
  ++trace_.cache_hits;
  if (InShownCall()) trace_.tree[path_.back()].hit = true;
}

void Recorder::SetValue(std::string value) {
  if (InShownCall() && trace_.tree[path_.back()].value.empty())
    trace_.tree[path_.back()].value = std::move(value);
}

void Recorder::ReadCell(std::int64_t index) {
  ++trace_.cache_hits;
  if (trace_.table.size() < shown_ && std::ranges::count(reads_, index) == 0)
    reads_.push_back(static_cast<int>(index));
}

void Recorder::Read(trace::State state) {
  if (const auto cell = cell_of_.find(state); cell != cell_of_.end()) ReadCell(cell->second);
}

void Recorder::ReadSlot(std::int64_t slot) {
  if (const auto cell = cell_in_.find(slot); cell != cell_in_.end()) ReadCell(cell->second);
}

void Recorder::Fill(trace::State state, std::string value, std::optional<std::int64_t> slot) {
  if (slot) {
    Free(*slot);
    cell_in_[*slot] = cells_;
  }
  cell_of_[state] = cells_++;
  trace_.max_alive = std::max(trace_.max_alive, ++alive_);
  if (trace_.table.size() == shown_) return;
  trace_.table.push_back({.state = problem_.NameState(state),
                          .place = state,
                          .value = std::move(value),
                          .reads = std::exchange(reads_, {})});
}

void Recorder::Free(std::int64_t slot) {
  const auto cell = cell_in_.extract(slot);
  if (!cell) return;
  --alive_;
  if (trace_.table.size() < shown_) trace_.table[cell.mapped()].gone_at = static_cast<int>(cells_);
}

Trace Recorder::Finish() && {
  trace_.legend = problem_.facts().trace_legend;
  if (trace_.calls > 0) {  // An approach that has both kinds of hook is shown by its calls.
    trace_.table.clear();
    trace_.max_alive = 0;
    trace_.states = std::ssize(calls_on_);
    for (std::size_t i = 0; i < trace_.tree.size(); ++i)
      trace_.tree[i].repeats = calls_on_[shown_states_[i]];
  } else if (cells_ > 0) {
    trace_.calls = cells_;
    trace_.states = std::ssize(cell_of_);
    trace_.max_depth = 1;
  }
  return std::move(trace_);
}

}  // namespace ladder::bench
