#include "bench/worker/recorder.h"

#include <algorithm>
#include <utility>

namespace ladder::bench {
namespace {

// Deeper calls would be off the side of any screen.
constexpr std::int64_t kDeepestShown = 24;
constexpr std::size_t kMostBases = 8;

std::string LabelOfState(std::string_view name, const std::string& state) {
  const bool has_brackets = state.starts_with('[') || state.starts_with('{');
  return std::string(name) + (has_brackets ? state : '(' + state + ')');
}

}  // namespace

void Recorder::At(const char* file, int line, const char* call) {
  if (file_.empty()) file_ = file;
  line_ = file_.data() == file || file_ == file ? line : 0;
  call_ = call;
  table_name_ = "";
}

void Recorder::Enter(trace::State state) {
  const std::string_view function = call_.substr(0, call_.find('('));
  if (++trace_.calls == 1) trace_.function = function;
  const bool again = ++calls_on_[state] > 1;
  const bool parent_shown = depth_ == std::ssize(path_);
  trace_.max_depth = std::max(trace_.max_depth, ++depth_);
  if (parent_shown && trace_.tree.size() < shown_ && depth_ <= kDeepestShown) {
    path_.push_back(trace_.tree.size());
    shown_states_.emplace_back(state);
    const std::string name = problem_.NameState(state);
    const std::string_view given = problem_.facts().call_name;
    trace_.tree.push_back({.state = name,
                           .depth = static_cast<int>(depth_),
                           .label = LabelOfState(given.empty() ? function : given, name),
                           .again = again,
                           .line = line_});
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
  if (!InShownCall()) return;
  trace_.tree[path_.back()].hit = true;
  trace_.tree[path_.back()].return_line = line_;
}

void Recorder::Base() {
  if (!InShownCall()) return;
  trace_.tree[path_.back()].base = true;
  trace_.tree[path_.back()].return_line = line_;
}

void Recorder::Return() {
  if (InShownCall()) trace_.tree[path_.back()].return_line = line_;
}

void Recorder::Revisit(trace::State state) {
  if (trace_.way_back.size() < shown_) trace_.way_back.push_back(CellAt(state).label);
}

void Recorder::SetValue(std::string value) {
  if (InShownCall() && trace_.tree[path_.back()].value.empty())
    trace_.tree[path_.back()].value = std::move(value);
}

void Recorder::UseTable(const char* name) { table_name_ = name; }

TracedCell Recorder::CellAt(trace::State state) const {
  const std::string_view own =
      problem_.facts().cell_name.empty() ? "cell" : problem_.facts().cell_name;
  const std::string table(table_name_.empty() ? own : table_name_);
  const std::string name = table_name_.empty() ? problem_.NameState(state) : JoinState(state);
  return {.state = name, .place = state, .table = table, .label = LabelOfState(table, name)};
}

void Recorder::AddUnfilled(trace::State state) {
  if (trace_.unfilled.size() >= shown_) return;
  TracedCell cell = CellAt(state);
  if (std::ranges::count(trace_.unfilled, cell.label, &TracedCell::label) == 0)
    trace_.unfilled.push_back(std::move(cell));
}

void Recorder::Reserve(trace::State state) {
  ++trace_.room;
  AddUnfilled(state);
}

void Recorder::ReadCell(std::int64_t index) {
  ++cells_read_;
  if (trace_.table.size() < shown_ && std::ranges::count(next_.reads, index) == 0)
    next_.reads.push_back(static_cast<int>(index));
}

void Recorder::Read(trace::State state) {
  if (const auto cell = table().cell_of.find(state); cell != table().cell_of.end())
    return ReadCell(cell->second);
  // No table has a cell before its start. A hook that names one has left out the code's own test.
  const bool is_outside = std::ranges::any_of(state, [](std::int64_t part) { return part < 0; });
  if (is_outside || trace_.table.size() == shown_ || next_.bases.size() == kMostBases) return;
  AddUnfilled(state);
  if (const std::string label = CellAt(state).label; std::ranges::count(next_.bases, label) == 0)
    next_.bases.push_back(label);
}

void Recorder::ReadSlot(std::int64_t slot) {
  if (const auto cell = table().cell_in.find(slot); cell != table().cell_in.end())
    ReadCell(cell->second);
}

void Recorder::Fill(trace::State state, std::string value, std::optional<std::int64_t> slot) {
  if (slot) {
    Free(*slot);
    table().cell_in[*slot] = cells_;
  } else if (!table().held.emplace(state).second) {
    Drop(table().cell_of[state]);
  }
  table().cell_of[state] = cells_++;
  trace_.max_alive = std::max(trace_.max_alive, ++alive_);
  if (trace_.table.size() == shown_) return;
  TracedCell& cell = trace_.table.emplace_back(CellAt(state));
  cell.value = std::move(value);
  cell.reads = std::exchange(next_.reads, {});
  cell.bases = std::exchange(next_.bases, {});
  cell.reason = std::exchange(next_.reason, {});
  cell.line = line_;
}

void Recorder::Drop(std::int64_t index) {
  --alive_;
  if (trace_.table.size() < shown_) trace_.table[index].gone_at = static_cast<int>(cells_);
}

void Recorder::Free(std::int64_t slot) {
  if (const auto cell = table().cell_in.extract(slot)) Drop(cell.mapped());
}

void Recorder::KeepSlots(std::int64_t first, std::int64_t end) {
  absl::erase_if(table().cell_in, [&](const auto& entry) {
    const bool goes = entry.first < first || entry.first >= end;
    if (goes) Drop(entry.second);
    return goes;
  });
}

// An approach that has both kinds of hook is shown by its calls.
void Recorder::FinishTree() {
  trace_.table.clear();
  trace_.unfilled.clear();
  trace_.max_alive = 0;
  trace_.states = std::ssize(calls_on_);
  for (std::size_t i = 0; i < trace_.tree.size(); ++i) {
    TracedCall& call = trace_.tree[i];
    call.repeats = calls_on_[shown_states_[i]];
    const bool is_leaf =
        call.hidden == 0 && (i + 1 == trace_.tree.size() || trace_.tree[i + 1].depth <= call.depth);
    call.base |= is_leaf && !call.hit && trace_.max_depth > 1;
  }
}

Trace Recorder::Finish() && {
  trace_.legend = problem_.facts().trace_legend;
  trace_.file = file_.substr(file_.rfind('/') + 1);
  if (trace_.calls > 0) {
    FinishTree();
  } else if (cells_ > 0) {
    trace_.calls = cells_;
    trace_.cache_hits += cells_read_;
    for (const auto& [name, each] : tables_) trace_.states += std::ssize(each.cell_of);
    trace_.max_depth = 1;
    std::erase_if(trace_.unfilled, [&](const TracedCell& cell) {
      return std::ranges::count(trace_.table, cell.label, &TracedCell::label) > 0;
    });
  }
  return std::move(trace_);
}

}  // namespace ladder::bench
