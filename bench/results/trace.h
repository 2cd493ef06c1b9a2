// What one approach did on one input: a tree of calls, or a table of cells.

#ifndef BENCH_RESULTS_TRACE_H_
#define BENCH_RESULTS_TRACE_H_

#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

namespace ladder::bench {

struct TracedCall {
  std::string state;
  std::string value{};
  int depth = 1;
  bool hit = false;          // The memo had the answer.
  std::int64_t repeats = 1;  // Calls on this state, in the whole run.
  std::int64_t hidden = 0;   // Calls under this one that are not shown, nor under one that is.
};

struct TracedCell {
  std::string state;
  std::vector<std::int64_t> place{};  // The last number is its column, and the others name its row.
  std::string value{};
  std::vector<int> reads{};      // Earlier cells, by their index.
  std::optional<int> gone_at{};  // The first cell that is filled without this one in memory.
};

struct Trace {
  std::string problem;
  std::string approach;
  std::string input{};
  std::string answer{};
  std::string legend{};  // What states and values stand for.

  // These are exact, however little is shown. In a table, a call is the filling of a cell, and a
  // hit is a read of one.
  std::int64_t calls = 0;
  std::int64_t states = 0;
  std::int64_t cache_hits = 0;
  std::int64_t max_depth = 0;
  std::int64_t max_alive = 0;  // Cells of a table in memory at once.

  // The part that is shown, in the order in which it began. At most one of these is filled.
  std::vector<TracedCall> tree{};
  std::vector<TracedCell> table{};

  bool IsTrimmed() const { return std::ssize(tree) + std::ssize(table) < calls; }
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_TRACE_H_
