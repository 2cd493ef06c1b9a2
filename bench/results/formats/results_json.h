// Results as Google Benchmark's JSON, with additions that its tools pass over. docs/formats.md
// describes it.

#ifndef BENCH_RESULTS_FORMATS_RESULTS_JSON_H_
#define BENCH_RESULTS_FORMATS_RESULTS_JSON_H_

#include <filesystem>
#include <string>

#include "bench/results/results.h"

namespace ladder::bench {

// A line a case, so that a diff of two files can be read.
std::string WriteResults(const Results& results);

// One of those lines, without its end.
std::string WriteRow(const Series& series, const Point& point);
std::string WriteRow(const Series& series, const Stop& stop);

// Both throw UsageError. `source` names the text in the message.
Results ParseResults(const std::string& text, const std::string& source);
Results LoadResults(const std::filesystem::path& path);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_RESULTS_JSON_H_
