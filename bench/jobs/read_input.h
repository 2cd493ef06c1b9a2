#ifndef BENCH_JOBS_READ_INPUT_H_
#define BENCH_JOBS_READ_INPUT_H_

#include <filesystem>

#include "bench/process/subject.h"

namespace ladder::bench {

// A user's input from a file, or from standard input for "-". Throws UsageError with the file, the
// place, the cause and an example.
TextInput ReadInput(Subject& subject, const ProblemInfo& problem,
                    const std::filesystem::path& path);

// For commands that give an answer and measure nothing: as much of the machine as is safe.
LaunchOptions RoomyLaunch();

}  // namespace ladder::bench

#endif  // BENCH_JOBS_READ_INPUT_H_
