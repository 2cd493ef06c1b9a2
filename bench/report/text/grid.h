// Text laid out for a terminal. Any bytes are safe in it.

#ifndef BENCH_REPORT_TEXT_GRID_H_
#define BENCH_REPORT_TEXT_GRID_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ladder::bench {

inline constexpr int kLineLength = 100;
// For grids of long names that only their full length tells apart.
inline constexpr int kWideLineLength = 140;

// Begins with `lead`. Later lines are indented as far as the lead reaches.
std::string Paragraph(const std::string& lead, std::string_view text);

struct Column {
  std::string_view heading;
  bool numeric = false;
};

struct GridRow {
  std::vector<std::string> cells;
  std::string remark{};  // Follows the cells, or goes under them if there is no room.
};

// If the rows do not fit, long names in the first column get lines of their own. If they still do
// not, the widest columns are elided.
std::string Grid(std::span<const Column> columns, std::vector<GridRow> rows,
                 int line_length = kLineLength);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_GRID_H_
