// The tables of a trace as grids, with each cell in the order of its state.

#ifndef BENCH_REPORT_TRACE_TRACE_GRID_H_
#define BENCH_REPORT_TRACE_TRACE_GRID_H_

#include <cstddef>
#include <string>
#include <vector>

#include "bench/results/trace.h"

namespace ladder::bench {

struct GridPlace {
  std::size_t row = 0;  // From 0.
  std::size_t column = 0;
  std::vector<int> fills{};          // The cells that were filled there, by their index.
  const TracedCell* cell = nullptr;  // The latest of those, or else the one that was never filled.
  bool is_base = false;
};

struct TraceGrid {
  std::string name;
  bool is_list = false;  // Its states are single numbers, so its one row may wrap.
  std::vector<GridPlace> places{};
};

// They point into `trace`.
std::vector<TraceGrid> GridsOf(const Trace& trace);

bool IsBits(const std::string& value);

// An SVG file of those as they end up, with the way back.
std::string DrawTraceTables(const Trace& trace);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TRACE_TRACE_GRID_H_
