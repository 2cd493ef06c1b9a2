// Users' text, made safe to show.

#ifndef BENCH_SUPPORT_QUOTING_H_
#define BENCH_SUPPORT_QUOTING_H_

#include <cstddef>
#include <string>
#include <string_view>

namespace ladder::bench {

// One word of a POSIX shell command that stands for exactly `text`.
std::string ShellWord(std::string_view text);

// A POSIX shell command, on one line, that prints exactly `text`.
std::string PrintCommand(std::string_view text);

// One field of a CSV file, which no spreadsheet takes for a formula.
std::string CsvText(std::string_view text);

// `text` on one line, with " / " between its lines and '?' for control characters. Past `limit`
// bytes it is cut short with "…".
std::string OneLine(std::string_view text, std::size_t limit);

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_QUOTING_H_
