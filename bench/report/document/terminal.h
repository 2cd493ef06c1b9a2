// Text laid out for a terminal. Any bytes are safe in it.

#ifndef BENCH_REPORT_DOCUMENT_TERMINAL_H_
#define BENCH_REPORT_DOCUMENT_TERMINAL_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bench/report/document/document.h"

namespace ladder::bench {

inline constexpr int kLineLength = 100;
inline constexpr int kWideLineLength = 140;

std::string ForTerminal(const Document& document);

// Begins with `lead`. Later lines are indented as far as the lead reaches.
std::string Paragraph(const std::string& lead, std::string_view text);

// If the rows do not fit, long names in the first column get lines of their own. If they still do
// not, the widest columns are elided.
std::string Grid(std::span<const Column> columns, std::vector<GridRow> rows,
                 int line_length = kLineLength);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_DOCUMENT_TERMINAL_H_
