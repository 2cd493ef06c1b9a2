// Adds an approach to a source file that holds a problem and all its approaches, as `new` writes.

#ifndef BENCH_JOBS_NEW_ADD_TO_SOURCE_H_
#define BENCH_JOBS_NEW_ADD_TO_SOURCE_H_

#include <filesystem>
#include <optional>
#include <string>

namespace ladder::bench {

// The problem.cc that registers this problem and an approach, in a folder of the problem's name or
// from the current directory up.
std::optional<std::filesystem::path> FindWholeSource(const std::string& problem);

// `source` with a copy of the approach `from`, or else of its last, under the new name, and of that
// one's function. Throws UsageError if the name is taken.
std::string WithCopyOfApproach(const std::string& source, const std::string& name,
                               const std::string& from = "");

}  // namespace ladder::bench

#endif  // BENCH_JOBS_NEW_ADD_TO_SOURCE_H_
