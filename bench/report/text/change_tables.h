// Changes and their functions, laid out for a terminal or as Markdown.

#ifndef BENCH_REPORT_TEXT_CHANGE_TABLES_H_
#define BENCH_REPORT_TEXT_CHANGE_TABLES_H_

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "bench/results/comparison.h"

namespace ladder::bench {

// Empty if there are none.
std::string ChangesTable(const std::vector<const Change*>& changes);

std::string FunctionsTable(const Change& change);
std::string FunctionsMarkdown(const Change& change);

// GitHub takes comments of up to 65,536 characters.
inline constexpr std::size_t kMostMarkdownBytes = 55'000;

// The verdicts of those that fail the gate are bold.
std::string ChangesMarkdown(std::span<const Change* const> changes, bool strict);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_CHANGE_TABLES_H_
