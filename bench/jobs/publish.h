#ifndef BENCH_JOBS_PUBLISH_H_
#define BENCH_JOBS_PUBLISH_H_

#include <filesystem>
#include <optional>
#include <string>

#include "bench/jobs/progress.h"
#include "bench/results/results.h"

namespace ladder::bench {

// The image that a gnuplot script draws. If there is none, a note says why.
std::optional<std::string> Draw(const std::string& script, const std::string& name,
                                Progress& progress);

// Writes results.csv, the charts and index.html. Without gnuplot, only the charts are missing.
void Publish(const Results& results, const std::filesystem::path& folder, Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_PUBLISH_H_
