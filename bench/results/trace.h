// What one approach did on one input: a tree of calls, or tables of cells.

#ifndef BENCH_RESULTS_TRACE_H_
#define BENCH_RESULTS_TRACE_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ladder/drawing.h"

namespace ladder::bench {

// A `line` is that of a hook in the trace's file, or 0.

struct TracedCall {
  std::string state;
  std::string value{};
  int depth = 1;
  bool hit = false;          // The memo had the answer.
  std::int64_t repeats = 1;  // Calls on this state, in the whole run.
  std::int64_t hidden = 0;   // Calls under this one that are not shown, nor under one that is.
  std::string label{};       // "margin(3)"
  bool base = false;         // It needed no further call, and no memo.
  bool again = false;        // An earlier call had this state.
  int line = 0;
  int return_line = 0;  // Of the hook before the return that it took.
};

struct TracedCell {
  std::string state;
  std::vector<std::int64_t> place{};  // The last number is its column, and the others name its row.
  std::string value{};
  std::vector<int> reads{};      // Earlier cells, by their index.
  std::optional<int> gone_at{};  // The first cell that is filled without this one in memory.
  std::string table{};
  std::string label{};
  std::vector<std::string>
      bases{};  // The labels of cells that it read, and that nothing had filled.
  std::string reason{};
  int line = 0;
};

struct Trace {
  std::string problem;
  std::string approach;
  std::string input{};
  std::string answer{};
  std::string legend{};  // What states and values stand for.
  Drawing drawing{};
  std::string file{};      // Of the first hook, without its folder.
  std::string function{};  // Of the first call.

  // These are exact, however little is shown. In a table, a call is the filling of a cell, and a
  // hit is a read of one.
  std::int64_t calls = 0;
  std::int64_t states = 0;
  std::int64_t cache_hits = 0;
  std::int64_t max_depth = 0;
  std::int64_t max_alive = 0;  // Cells in memory at once.
  std::int64_t room = 0;       // Cells that take memory, if the approach says.

  // The part that is shown, in the order in which it began. At most one of these is filled.
  std::vector<TracedCall> tree{};
  std::vector<TracedCell> table{};
  std::vector<TracedCell> unfilled{};  // Base cases, and spare room.
  std::vector<std::string>
      way_back{};  // The labels of the cells that a solution is read from, in order.

  std::vector<std::string> savings{};  // Sentences, against the lower rungs.

  bool IsTrimmed() const { return std::ssize(tree) + std::ssize(table) < calls; }
  bool IsOfTables() const { return max_alive > 0; }
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_TRACE_H_
